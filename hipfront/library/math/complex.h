// Complex functions, with the special values and branch cuts of C's annex G.
//: Complex
template <class T> struct Complex { T re, im; };
//: swapped
// A reflection in the diagonal. For an odd function f, it turns f(z) into -i f(iz).
GENERIC Complex<T> swapped(Complex<T> z) { return {z.im, z.re}; }
//: larger_part
GENERIC T larger_part(Complex<T> z) { return fmax(fabs(z.re), fabs(z.im)); }
//: times_two_to
GENERIC Complex<T> times_two_to(Complex<T> z, int exponent) {
  return {ldexp(z.re, exponent), ldexp(z.im, exponent)};
}
//: cabs
GENERIC T cabs(Complex<T> z) { return length(z.re, z.im); }
//: direction_of_infinity
GENERIC Complex<T> direction_of_infinity(Complex<T> z) {
  return {copysign(T(isinf(z.re) != 0), z.re), copysign(T(isinf(z.im) != 0), z.im)};
}
//: times_conjugate
GENERIC Complex<T> times_conjugate(Complex<T> z, Complex<T> w) {
  Pair<T> re = plus(exact_product(z.re, w.re), exact_product(z.im, w.im));
  Pair<T> im = plus(exact_product(z.im, w.re), exact_product(-z.re, w.im));
  return {total(re), total(im)};
}
//: cdiv
GENERIC Complex<T> cdiv(Complex<T> z, Complex<T> w) {
  bool is_over_infinity = isinf(larger_part(w)), is_of_infinity = isinf(larger_part(z));
  if (w.re == 0 && w.im == 0) return {z.re / w.re, z.im / w.re};
  if (is_over_infinity) w = direction_of_infinity(w);
  else if (is_of_infinity) z = direction_of_infinity(z);
  int above = split(larger_part(z)).exponent, below = split(larger_part(w)).exponent;
  w = times_two_to(w, -below);
  Complex<T> product = times_conjugate(times_two_to(z, -above), w);
  if (is_over_infinity) return {0 * product.re, 0 * product.im};
  if (is_of_infinity) return {INFINITY * product.re, INFINITY * product.im};
  T square = fma(w.re, w.re, w.im * w.im);
  return times_two_to(Complex<T>{product.re / square, product.im / square}, above - below);
}
//: csqrt
GENERIC Complex<T> csqrt(Complex<T> z) {
  if (isinf(z.im)) return {INFINITY, z.im};
  if (z.re == 0 && z.im == 0) return {0, z.im};
  int shift = split(larger_part(z)).exponent / 2;
  Complex<T> near_one = times_two_to(z, -2 * shift);
  T large = ldexp(sqrt((fabs(near_one.re) + cabs(near_one)) / 2), shift), small = fabs(z.im) / (2 * large);
  return {z.re < 0 ? small : large, copysign(z.re < 0 ? large : small, z.im)};
}
//: log_of_length
GENERIC T log_of_length(Complex<T> z) {
  if (isinf(larger_part(z))) return INFINITY;
  int exponent = split(larger_part(z)).exponent;
  z = times_two_to(z, -exponent);
  Pair<T> square = plus(exact_product(z.re, z.re), exact_product(z.im, z.im));
  return log_or_special(square.high, log_of_pair(ordered_sum(square.high, square.low), T(2 * exponent)) / 2);
}
//: clog
GENERIC Complex<T> clog(Complex<T> z) { return {log_of_length(z), atan2(z.im, z.re)}; }
//: times_real_exp
// factor * exp(x) * 2^shift, which is zero if the factor is. A tiny factor loses no bits.
GENERIC T times_real_exp(T factor, T x, int shift) {
  Split<T> first = split(factor), second = exp_parts(Pair<T>{x, 0});
  if (factor == 0) return factor;
  return ldexp(first.mantissa * second.mantissa, first.exponent + second.exponent + shift);
}
//: cexp
GENERIC Complex<T> cexp(Complex<T> z) {
  if (isinf(z.re) && !isfinite(z.im)) return z.re < 0 ? Complex<T>{0, 0} : Complex<T>{INFINITY, NAN};
  T cosine, sine = sincos(z.im, cosine);
  return {times_real_exp(cosine, z.re, 0), times_real_exp(sine, z.re, 0)};
}
//: times_cosh
GENERIC T times_cosh(T factor, T x) {
  return fabs(x) < 20 ? factor * cosh(x) : times_real_exp(factor, fabs(x), -1);
}
//: times_sinh
GENERIC T times_sinh(T factor, T x) {
  if (x == 0 && isnan(factor)) return x;
  return fabs(x) < 20 ? factor * sinh(x) : times_sign(times_real_exp(factor, fabs(x), -1), x);
}
//: ccosh
GENERIC Complex<T> ccosh(Complex<T> z) {
  if (isinf(z.re) && !isfinite(z.im)) return {INFINITY, NAN};
  T cosine, sine = sincos(z.im, cosine);
  return {times_cosh(cosine, z.re), times_sinh(sine, z.re)};
}
//: csinh
GENERIC Complex<T> csinh(Complex<T> z) {
  if (isinf(z.re) && !isfinite(z.im)) return {z.re, NAN};
  T cosine, sine = sincos(z.im, cosine);
  return {times_sinh(cosine, z.re), times_cosh(sine, z.re)};
}
//: ctanh
// With s = sinh(x) and t = tan(y), it is (s cosh(x) (1 + t^2) + it) / (1 + s^2 (1 + t^2)).
GENERIC Complex<T> ctanh(Complex<T> z) {
  if (isinf(z.re) && !isfinite(z.im)) return {copysign(T(1), z.re), 0};
  T tangent = tan(z.im), secant_squared = fma(tangent, tangent, T(1));
  if (fabs(z.re) > 20) {
    T im = times_real_exp(tangent / secant_squared, -2 * fabs(z.re), 2);
    return {isnan(tangent) ? NAN : copysign(T(1), z.re), im};
  }
  T sine = sinh(z.re), divisor = fma(sine * secant_squared, sine, T(1));
  return {z.re == 0 ? z.re : sine * secant_squared * cosh(z.re) / divisor,
          z.im == 0 ? z.im : tangent / divisor};
}
//: ccos
GENERIC Complex<T> ccos(Complex<T> z) { return ccosh(Complex<T>{-z.im, z.re}); }
//: csin
GENERIC Complex<T> csin(Complex<T> z) { return swapped(csinh(swapped(z))); }
//: ctan
GENERIC Complex<T> ctan(Complex<T> z) { return swapped(ctanh(swapped(z))); }
//: Arcs arcs_of
// The real parts of asin(z) and acos(z), and the imaginary part of the first. Kahan's formulas, from
// sqrt(1 - z) and sqrt(1 + z), add only terms of one sign.
template <class T> struct Arcs { T of_sine, of_cosine, im; };
GENERIC Arcs<T> arcs_of(Complex<T> z) {
  if (larger_part(z) > T(0x1p30))
    return {atan2(z.re, fabs(z.im)), atan2(fabs(z.im), z.re), copysign(log_of_length(z) + ln2<T>, z.im)};
  if (z.re == 0) return {z.re, half_pi<T>, asinh(z.im)};
  Complex<T> less = csqrt(Complex<T>{1 - z.re, -z.im}), more = csqrt(Complex<T>{1 + z.re, z.im});
  return {atan2(z.re, fma(less.re, more.re, -less.im * more.im)), 2 * atan2(less.re, more.re),
          asinh(fma(less.re, more.im, -less.im * more.re))};
}
//: casin
GENERIC Complex<T> casin(Complex<T> z) {
  Arcs<T> arcs = arcs_of(z);
  return {arcs.of_sine, arcs.im};
}
//: cacos
GENERIC Complex<T> cacos(Complex<T> z) {
  Arcs<T> arcs = arcs_of(z);
  return {arcs.of_cosine, -arcs.im};
}
//: casinh
GENERIC Complex<T> casinh(Complex<T> z) { return swapped(casin(swapped(z))); }
//: cacosh
GENERIC Complex<T> cacosh(Complex<T> z) {
  Arcs<T> arcs = arcs_of(z);
  return {fabs(arcs.im), copysign(arcs.of_cosine, z.im)};
}
//: catanh
// (log(1 + z) - log(1 - z)) / 2. Far from zero, its real part is that of 1 / z.
GENERIC Complex<T> catanh(Complex<T> z) {
  T x = fabs(z.re), y = z.im, re, im;
  if (larger_part(z) > T(0x1p30)) {
    T half_size = length(x / 2, y / 2);
    re = isinf(half_size) ? T(0) : x / 4 / half_size / half_size;
    im = isnan(y) || (isnan(x) && !isinf(y)) ? NAN : copysign(half_pi<T>, y);
  } else {
    if (x == 1 && fabs(y) < SMALL) re = (ln2<T> - log_or_special(fabs(y), finite_log(fabs(y)))) / 2;
    else re = x == 0 ? x : log1p(4 * x / fma(1 - x, 1 - x, y * y)) / 4;
    im = atan2(2 * y, fma(-y, y, (1 - x) * (1 + x))) / 2;
  }
  return {copysign(re, z.re), im};
}
//: catan
GENERIC Complex<T> catan(Complex<T> z) { return swapped(catanh(swapped(z))); }
