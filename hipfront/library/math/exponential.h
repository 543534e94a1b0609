// exp(x) is 2^k exp(r), where r = x - k log(2) is small.
//: LLVM_EXPANDS
// LLVM turns exponentials and logarithms of these types into AMD's instructions itself.
#ifdef __NVPTX__
#define LLVM_EXPANDS false
#else
#define LLVM_EXPANDS (sizeof(T) < 8)
#endif
//: EXP_LIMIT
// Past this, every result has long since overflowed or underflowed.
#define EXP_LIMIT PICK(200.0f, 1500.0)
//: ExpArgument reduce_for_exp
template <class T> struct ExpArgument { int power; Pair<T> rest; };
GENERIC ExpArgument<T> reduce_for_exp(T x) {
  Nearest<T> k = nearest(x, log2_e<T>);
  return {k.integer, {fma(-k.value, ln2<T>, x), -k.value * ln2_low<T>}};
}
//: beyond_linear
// exp(r) - 1 - r.high
GENERIC T beyond_linear(Pair<T> r) {
  T whole = total(r);
  return fma(whole * whole, exp_tail(whole), r.low);
}
//: exp_parts
// The mantissa is near 1. It is rounded only once, so a result that the type can hold comes out exact.
GENERIC Split<T> exp_parts(Pair<T> x) {
  ExpArgument<T> reduced = reduce_for_exp(clamp(x.high, EXP_LIMIT));
  reduced.rest.low += fabs(x.high) > EXP_LIMIT ? T(0) : x.low;
  Pair<T> linear = ordered_sum(T(1), reduced.rest.high);
  return {linear.high + (linear.low + beyond_linear(reduced.rest)), reduced.power};
}
//: times_exp
// factor * exp(x), which overflows or underflows only if the product does.
GENERIC T times_exp(T factor, Pair<T> x) {
  Split<T> parts = exp_parts(x);
  return ldexp(factor * parts.mantissa, parts.exponent);
}
//: moderate_exp
GENERIC T moderate_exp(T x) {
  ExpArgument<T> reduced = reduce_for_exp(x);
  T r = total(reduced.rest);
  return ldexp(fma(fma(exp_tail(r), r, T(1)), r, T(1)), reduced.power);
}
//: exp
GENERIC T exp(T x) {
  if constexpr (LLVM_EXPANDS) return __builtin_elementwise_exp(x);
  else return moderate_exp(clamp(x, EXP_LIMIT));
}
//: exp2
GENERIC T exp2(T x) {
  if constexpr (LLVM_EXPANDS) return __builtin_elementwise_exp2(x);
  else {
    x = clamp(x, EXP_LIMIT);
    Nearest<T> k = nearest(x, T(1));
    T r = x - k.value;
    return ldexp(fma(r, exp2_tail(r), T(1)), k.integer);
  }
}
//: exp10
GENERIC T exp10(T x) {
  if constexpr (LLVM_EXPANDS) return __builtin_elementwise_exp10(x);
  else return times_exp(T(1), times(Pair<T>{ln10<T>, ln10_low<T>}, x));
}
//: expm1
// Half of the result is found, because 2^k itself may overflow.
GENERIC T expm1(T x) {
  ExpArgument<T> reduced = reduce_for_exp(clamp(x, PICK(89, 710)));
  T scale = ldexp(T(0.5), reduced.power);
  T result = 2 * fma(scale, beyond_linear(reduced.rest), fma(scale, reduced.rest.high, scale - T(0.5)));
  return fabs(x) < T(0x1p-60) ? x : result;
}
