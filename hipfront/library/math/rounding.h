// Arithmetic and conversions with a stated rounding. The chip's mode is left alone: each finds the nearest
// result and the sign of its error, and steps to the neighbour if that is the wrong side.
// A half or a float is worked on as a double, where nothing overflows or underflows.
enum Rounding { rte, rtn, rtp, rtz };  // to even, negative, positive and zero
#define ROUNDED template <Rounding mode, class T> INLINE
//: directed
// `missing` has the sign of the exact result less `result`. It is zero or a NaN if `result` is exact.
ROUNDED T directed(T result, double missing) {
  bool upward = mode == rtp || (mode == rtz && signbit(result));
  if (mode == rte || !(upward ? missing > 0 : missing < 0)) return result;
  return __builtin_elementwise_canonicalize(step(result, upward));
}
//: narrowed
// Rounding twice on the way to a half still gives one of the two neighbours.
ROUNDED T narrowed(Pair<double> exact) {
  T result = sizeof(T) == 8 ? T(exact.high) : T(float(exact.high));
  return directed<mode>(result, exact.high - double(result) + exact.low);
}
//: rounded_conversion
template <Rounding mode, class T, class From> INLINE T rounded_conversion(From x) {
  if constexpr (mode == rte) return T(x);
  else if constexpr (sizeof(From) == 4 || __is_same(From, double))
    return narrowed<mode, T>({double(x), -0.0});
  else return narrowed<mode, T>(ordered_sum(double(x >> 32) * 0x1p32, double(uint(x))));
}
//: fma_error
// It has the sign of x * y + z - result. The product is scaled to about 1, so that no error underflows.
INLINE double fma_error(double x, double y, double z, double result) {
  if (!isfinite(x) || !isfinite(y) || !isfinite(z) || x == 0 || y == 0) return 0;
  if (isinf(result)) return -result;
  Split<double> first = split(x), second = split(y), addend = split(z);
  Pair<double> product = exact_product(first.mantissa, second.mantissa);
  int exponent = first.exponent + second.exponent, gap = addend.exponent - exponent;
  if (z != 0 && gap > 200) return product.high;
  Pair<double> small = exact_sum(ldexp(addend.mantissa, gap < -200 ? -200 : gap), product.low);
  Pair<double> large = exact_sum(product.high, small.high);
  return large.high - ldexp(result, -exponent) + large.low + small.low;
}
//: rounded_fma
// Rounding down mirrors rounding up, which gives an exact zero its sign.
ROUNDED T rounded_fma(T x, T y, T z) {
  if constexpr (mode == rte) return fma(x, y, z);
  else if constexpr (mode == rtn) return -rounded_fma<rtp>(-x, y, -z);
  else if constexpr (sizeof(T) == 8) return directed<mode>(fma(x, y, z), fma_error(x, y, z, fma(x, y, z)));
  else {
    Pair<double> exact = exact_sum(double(x) * double(y), double(z));
    return narrowed<mode, T>(exact);
  }
}
//: rounded_add
ROUNDED T rounded_add(T x, T y) {
  if constexpr (mode == rte) return x + y;
  else if constexpr (mode == rtn) return -rounded_add<rtp>(-x, -y);
  else if constexpr (sizeof(T) < 8) return narrowed<mode, T>(exact_sum(double(x), double(y)));
  else {
    bool is_ordered = fabs(x) >= fabs(y);
    Pair<T> sum = ordered_sum(is_ordered ? x : y, is_ordered ? y : x);
    return directed<mode>(sum.high, sum.low);
  }
}
//: rounded_sub
ROUNDED T rounded_sub(T x, T y) { return rounded_add<mode>(x, -y); }
//: rounded_mul
ROUNDED T rounded_mul(T x, T y) {
  if constexpr (mode == rte) return x * y;
  else if constexpr (sizeof(T) < 8) return narrowed<mode, T>({double(x) * double(y), -0.0});
  else {
    Split<T> first = split(x), second = split(y);
    T scaled = ldexp(x * y, -first.exponent - second.exponent);
    return directed<mode>(x * y, fma(first.mantissa, second.mantissa, -scaled));
  }
}
//: rounded_div
// An inexact quotient or root of floats is never so near to a float that the nearest double is that float.
ROUNDED T rounded_div(T x, T y) {
  if constexpr (mode == rte) return x / y;
  else if constexpr (sizeof(T) < 8) return narrowed<mode, T>({double(x) / double(y), -0.0});
  else {
    Split<T> dividend = split(x), divisor = split(y);
    T scaled = ldexp(x / y, divisor.exponent - dividend.exponent);
    return directed<mode>(x / y, times_sign(fma(-scaled, divisor.mantissa, dividend.mantissa), y));
  }
}
//: rounded_sqrt
ROUNDED T rounded_sqrt(T x) {
  if constexpr (mode == rte) return sqrt(x);
  else if constexpr (sizeof(T) < 8) return narrowed<mode, T>({sqrt(double(x)), -0.0});
  else {
    int shift = x < 1 ? 128 : 0;
    T result = sqrt(x), scaled = ldexp(result, shift);
    return directed<mode>(result, fma(-scaled, scaled, ldexp(x, 2 * shift)));
  }
}
