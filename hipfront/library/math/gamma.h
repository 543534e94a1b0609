// The gamma function and its logarithm. From 4 up both use Stirling's series, and for a negative x,
// gamma(x) gamma(-x) is -pi / (x sin(pi x)).
//: stirling
GENERIC Pair<T> stirling(T x) {
  T inverse = reciprocal(x);
  T tail = fma(inverse, stirling_tail(inverse * inverse), stirling_constant_low<T>);
  Pair<T> small = ordered_sum(stirling_constant<T>, tail);
  return plus(times(plus(precise_log(x), T(-1)), x - T(0.5)), small);
}
//: small_gamma
// For |x| under 4: gamma(x + 1) = x gamma(x) leads to within 1/2 of 1, by factors that are all exact.
GENERIC T small_gamma(T x) {
  Nearest<T> whole = nearest(x, T(1));
  bool is_above = whole.integer > 0;
  T rest = x - whole.value, factor = is_above ? x - 1 : x;
  Pair<T> one = {1, 0}, product = one, inverse = ordered_sum(T(1), rest * gamma_tail(rest));
#pragma nounroll
  for (int count = is_above ? whole.integer - 1 : 1 - whole.integer; count > 0; --count) {
    product = times(product, factor);
    factor += is_above ? -1 : 1;
  }
  if (!is_above) inverse = times(inverse, product), product = one;
  return total(over(product, inverse));
}
//: tgamma
GENERIC T tgamma(T x) {
  T size = fabs(x);
  if (size < T(0x1p-60)) return 1 / x;
  if (x < 0 && trunc(x) == x) return NAN;
  if (size < 4) return small_gamma(x);
  Pair<T> logarithm = stirling(at_most(size, PICK(50, 200)));
  T factor = 1;
  if (x < 0) {
    factor = total(over(Pair<T>{2 * half_pi<T>, 2 * half_pi_low<T>}, exact_product(size, sinpi(x))));
    logarithm = negated(logarithm);
  }
  return times_exp(factor, logarithm);
}
//: lgamma_r
GENERIC T lgamma_r(T x, int &sign) {
  // Near zero, gamma(x) is gamma(1 + x) / x.
  bool is_near_zero = fabs(x) < T(0.5), reflects = x <= T(-0.5);
  T size = fabs(x), result;
  if (size < 4) {
    T from_one = is_near_zero ? x : size - 1;
    result = fma(from_one, from_one, -from_one) * lgamma_pieces(is_near_zero ? x + 1 : size);
  } else {
    Pair<T> logarithm = stirling(size);
    result = isinf(logarithm.high) ? INFINITY : total(logarithm);
  }
  T divisor = x;
  if (reflects) divisor = size * sinpi(x) * (two_over_pi<T> / 2), result = -result;
  if (is_near_zero || reflects) result -= finite_log(fabs(divisor));
  bool is_pole = x <= 0 && trunc(x) == x;
  sign = isnan(x) || (is_pole && x != 0) || !signbit(divisor) ? 1 : -1;
  return is_pole || x == INFINITY ? INFINITY : result;
}
//: lgamma
GENERIC T lgamma(T x) {
  int sign;
  return lgamma_r(x, sign);
}
