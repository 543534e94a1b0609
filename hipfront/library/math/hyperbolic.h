// Hyperbolic functions and their inverses.
//: hyperbolic
// (exp(x) + sign * exp(-x)) / 2 for a magnitude. With x = k log(2) + r, that is 2^(k - 1) times
// exp(r) + weight * exp(-r), where weight = sign / 4^k.
GENERIC T hyperbolic(T x, T sign) {
  ExpArgument<T> reduced = reduce_for_exp(at_most(x, EXP_LIMIT));
  T r = total(reduced.rest), square = r * r, weight = ldexp(sign, -2 * reduced.power);
  Pair<T> of_even = ordered_sum(T(1), weight);
  T of_odd = 1 - weight, odd = fma(r * square, sinh_tail(square), reduced.rest.low);
  T small = fma(of_odd, odd, fma(of_even.high * square, cosh_tail(square), of_even.low));
  return ldexp(fma(of_odd, reduced.rest.high, of_even.high) + small, reduced.power - 1);
}
//: sinh
GENERIC T sinh(T x) { return copysign(hyperbolic(fabs(x), T(-1)), x); }
//: cosh
GENERIC T cosh(T x) { return hyperbolic(fabs(x), T(1)); }
//: tanh
GENERIC T tanh(T x) {
  T size = fabs(x), square = x * x;
  if (size < T(0.625)) return copysign(fma(size * square, tanh_tail(square), size), x);
  return copysign(fma(T(-2), reciprocal(moderate_exp(2 * at_most(size, T(20))) + 1), T(1)), x);
}
//: area
// log(x + sqrt(x^2 + offset)). For a large x that is log(2x).
GENERIC T area(T x, T offset) {
  bool is_large = x > PICK(0x1p13f, 0x1p28);
  Pair<T> square = plus(exact_product(x, x), offset);
  Pair<T> sum = plus(root(ordered_sum(square.high, square.low)), x);
  return log_of_pair(Pair<T>{is_large ? x : sum.high, is_large ? T(0) : sum.low}, T(is_large));
}
//: asinh
GENERIC T asinh(T x) { return fabs(x) < SMALL || isinf(x) ? x : copysign(area(fabs(x), T(1)), x); }
//: acosh
GENERIC T acosh(T x) { return x < 1 ? NAN : x == INFINITY ? x : area(x, T(-1)); }
//: atanh
GENERIC T atanh(T x) {
  T size = fabs(x), result = log_of_pair(over(ordered_sum(T(1), size), ordered_sum(T(1), -size))) / 2;
  return copysign(size < SMALL ? size : size < 1 ? result : size == 1 ? INFINITY : NAN, x);
}
