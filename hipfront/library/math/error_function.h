// The error function, the normal distribution, and their inverses. erfcx(x) is exp(x^2) erfc(x).
//: positive_erfcx
// For x from 0 to 2^60. (x + 1/2) erfcx(x) stays near 1/2, and x / (x + 3) maps the whole range to [0, 1).
GENERIC T positive_erfcx(Pair<T> x) {
  T s = divide(x.high, x.high + 3);
  return total(over(ordered_sum(T(0.5), s * erfcx_tail(fma(T(2), s, T(-1)))), plus(x, T(0.5))));
}
//: positive_erfc
GENERIC T positive_erfc(T x) {
  x = at_most(x, T(30));
  return times_exp(positive_erfcx(Pair<T>{x, T(-0.0)}), exact_product(-x, x));
}
//: erf
GENERIC T erf(T x) {
  if (fabs(x) < 1) return fma(x, erf_tail(x * x), x);
  T exponent = erf_exponent(at_most(fabs(x), PICK(4, 6)) - 1);
  if constexpr (IS_FLOAT) return copysign(1 - rough_exp2(exponent), x);
  else return copysign(1 - exp2(exponent), x);
}
//: erfc
GENERIC T erfc(T x) {
  T tail = positive_erfc(fabs(x));
  return x < 0 ? 2 - tail : tail;
}
//: erfcx
GENERIC T erfcx(T x) {
  if (x > T(0x1p60)) return inverse_root_pi<T> / x;
  T mirrored = positive_erfcx(Pair<T>{at_most(fabs(x), T(0x1p60)), T(-0.0)});
  return x < 0 ? times_exp(T(2), exact_product(x, x)) - mirrored : mirrored;
}
//: ncdf
GENERIC T ncdf(T x) {
  T size = at_most(fabs(x), T(40));
  T factor = positive_erfcx(times(Pair<T>{root_half<T>, root_half_low<T>}, size)) / 2;
  T tail = times_exp(factor, exact_product(size / -2, size));
  return x > 0 ? 1 - tail : tail;
}
//: inverse_erf
// `tail` is 1 - |x|. Whichever of the two is under 1/2 must be exact.
GENERIC T inverse_erf(T x, T tail) {
  if (tail >= T(0.5)) return copysign(fma(x, erfinv_tail(x * x), x), x);
  return copysign(tail > 0 ? erfcinv_pieces(-finite_log(tail)) : tail == 0 ? INFINITY : NAN, x);
}
//: erfinv
GENERIC T erfinv(T x) { return inverse_erf(x, 1 - fabs(x)); }
//: erfcinv
GENERIC T erfcinv(T x) { return inverse_erf(1 - x, x > 1 ? 2 - x : x); }
//: ncdfinv
GENERIC T ncdfinv(T x) {
  T scaled = erfcinv(2 * x);
  return isinf(scaled) ? -scaled : fma(scaled, -2 * root_half<T>, scaled * (-2 * root_half_low<T>)) + 0;
}
