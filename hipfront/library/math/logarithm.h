// log(x) is k log(2) + 2 atanh(s), where x = 2^k m with m near 1, and s = (m - 1) / (m + 1).
//: LogArgument reduce_for_log
template <class T> struct LogArgument { T power; Pair<T> s; };
GENERIC LogArgument<T> reduce_for_log(T x) {
  Split<T> parts = split(x);
  int is_low = parts.mantissa < root_half<T>;
  T excess = ldexp(parts.mantissa, is_low) - 1, inverse = reciprocal(excess + 2);
  T s = rounded_product(excess, inverse);
  return {T(parts.exponent - is_low), {s, fma(-s, excess, fma(T(-2), s, excess)) * inverse}};
}
//: log_of_mantissa
GENERIC Pair<T> log_of_mantissa(Pair<T> s) {
  T square = s.high * s.high;
  return {2 * s.high, fma(s.high * square, log_tail(square), 2 * s.low)};
}
//: log_plus
// log(2^shift x) + correction, for a positive and finite x.
GENERIC T log_plus(T x, T shift, T correction) {
  LogArgument<T> reduced = reduce_for_log(x);
  Pair<T> small = log_of_mantissa(reduced.s);
  T power = reduced.power + shift;
  return fma(power, ln2<T>, small.high + (small.low + fma(power, ln2_low<T>, correction)));
}
//: finite_log
GENERIC T finite_log(T x) { return log_plus(x, T(-0.0), T(-0.0)); }
//: log_of_pair
GENERIC T log_of_pair(Pair<T> x, T shift = T(-0.0)) {
  return log_plus(x.high, shift, x.low * reciprocal(x.high));
}
//: precise_log
// It has about 11 more bits than the type, for results that go on into an exponential.
GENERIC Pair<T> precise_log(T x) {
  LogArgument<T> reduced = reduce_for_log(x);
  Pair<T> s = ordered_sum(reduced.s.high, reduced.s.low), square = times(s, s);
  T series = fma(square.high, precise_log_tail(square.high), two_thirds_low<T>);
  Pair<T> factor = ordered_sum(two_thirds<T>, series);
  Pair<T> tail = times(times(square, s), factor), whole = times(Pair<T>{ln2<T>, ln2_low<T>}, reduced.power);
  Pair<T> small = ordered_sum(2 * s.high, tail.high), sum = ordered_sum(whole.high, small.high);
  return ordered_sum(sum.high, fma(T(2), s.low, tail.low) + small.low + sum.low + whole.low);
}
//: log_or_special
GENERIC T log_or_special(T x, T result) {
  return x == 0 ? -INFINITY : x < 0 ? NAN : x < INFINITY ? result : x;
}
//: log
GENERIC T log(T x) {
  if constexpr (LLVM_EXPANDS) return __builtin_elementwise_log(x);
  else return log_or_special(x, finite_log(x));
}
//: log2
GENERIC T log2(T x) {
  if constexpr (LLVM_EXPANDS) return __builtin_elementwise_log2(x);
  else {
    LogArgument<T> reduced = reduce_for_log(x);
    Pair<T> small = times(log_of_mantissa(reduced.s), Pair<T>{log2_e<T>, log2_e_low<T>});
    return log_or_special(x, reduced.power + total(small));
  }
}
//: log10
GENERIC T log10(T x) {
  if constexpr (LLVM_EXPANDS) return __builtin_elementwise_log10(x);
  else {
    LogArgument<T> reduced = reduce_for_log(x);
    Pair<T> small = times(log_of_mantissa(reduced.s), Pair<T>{log10_e<T>, log10_e_low<T>});
    T rest = small.high + fma(reduced.power, log10_2_low<T>, small.low);
    return log_or_special(x, fma(reduced.power, log10_2<T>, rest));
  }
}
//: SMALL
// The square of a smaller number is lost beside 1.
#define SMALL PICK(0x1p-12f, 0x1p-27)
//: log1p
GENERIC T log1p(T x) {
  Pair<T> sum = exact_sum(T(1), x);
  T series = fma(x * x, fma(x, T(1.0 / 3), T(-0.5)), x);
  return fabs(x) < SMALL ? series : log_or_special(sum.high, log_of_pair(sum));
}
