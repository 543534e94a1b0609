// Functions that take a number apart, or whose result needs at most one rounding. They serve half too.
//: fmuladd
GENERIC T fmuladd(T x, T y, T z) {
#pragma clang fp contract(on)
  return x * y + z;
}
//: fdim
GENERIC T fdim(T x, T y) { return x <= y ? T(0) : x - y; }
//: maxmag
GENERIC T maxmag(T x, T y) { return fabs(x) > fabs(y) ? x : fabs(y) > fabs(x) ? y : fmax(x, y); }
//: minmag
GENERIC T minmag(T x, T y) { return fabs(x) < fabs(y) ? x : fabs(y) < fabs(x) ? y : fmin(x, y); }
//: fpclassify
GENERIC int fpclassify(T x) { return __builtin_fpclassify(0, 1, 4, 3, 2, x); }
//: frexp
GENERIC T frexp(T x, int &exponent) {
  Split<T> parts = split(x);
  exponent = isfinite(x) ? parts.exponent : 0;
  return parts.mantissa;
}
//: ilogb
GENERIC int ilogb(T x) {
  constexpr int least = -__INT_MAX__ - 1;
#ifdef __NVPTX__
  if (isnan(x)) return least;
#endif
  return x == 0 ? least : isfinite(x) ? split(x).exponent - 1 : __INT_MAX__;
}
//: logb
GENERIC T logb(T x) { return x == 0 ? -INFINITY : isfinite(x) ? T(split(x).exponent - 1) : fabs(x); }
//: modf
GENERIC T modf(T x, T &whole) {
  whole = trunc(x);
  return copysign(isinf(x) ? T(0) : x - whole, x);
}
//: step
// The neighbour of a number that is not a NaN. Stepping outward from an infinity is not allowed.
GENERIC T step(T x, bool upward) {
  using Bits = decltype(bits_of(x));
  if (x == 0) x = upward ? T(0) : T(-0.0);
  return __builtin_bit_cast(T, Bits(bits_of(x) + (upward == signbit(x) ? -1 : 1)));
}
//: nextafter
GENERIC T nextafter(T x, T y) { return __builtin_isunordered(x, y) ? x + y : x == y ? y : step(x, y > x); }
//: succ
GENERIC T succ(T x) { return x < INFINITY ? step(x, true) : x; }
//: pred
GENERIC T pred(T x) { return -succ(-x); }
//: fract
// OpenCL's function, which is always under 1.
GENERIC T fract(T x, T &whole) {
  whole = floor(x);
  return isinf(x) ? T(0) : at_most(x - whole, step(T(1), false));
}
//: scalb
GENERIC T scalb(T x, T power) {
  if (!isfinite(power)) return x * (power < 0 ? T(0) : power);
  return ldexp(x, int(rint(clamp(power, T(4096)))));
}
//: nan
template <class T, class Bits> INLINE T nan(Bits payload) {
  Bits quiet = bits_of(NAN), below_quiet = (quiet & -quiet) - 1;
  return __builtin_bit_cast(T, Bits(quiet | (payload & below_quiet)));
}
