// Bessel functions of orders 0 and 1: a series near zero, a table up to 8, then a modulus and a phase.
//: oscillation
// modulus * sin(x + phase / x + (turned - 1/2) pi/2) / sqrt(x)
GENERIC T oscillation(T x, T modulus, T phase, int turned) {
  Angle<T> angle = reduce_radians(x);
  Pair<T> rest = plus(angle.rest, phase * reciprocal(x));
  // Adding half a right angle, or taking it off, leaves a rest of at most that.
  bool adds = rest.high < 0;
  T half_angle = adds ? T(0.5) : T(-0.5);
  rest = plus(rest, Pair<T>{half_angle * half_pi<T>, half_angle * half_pi_low<T>});
  T sine = sine_of(Angle<T>{angle.quadrant, exact_sum(rest.high, rest.low)}, turned - adds);
  return x == INFINITY ? T(0) : modulus * inverse_root(x) * sine;
}
//: far_order0
GENERIC T far_order0(T x, int turned) {
  T inverse = reciprocal(x), square = inverse * inverse;
  return oscillation(x, modulus0(square), phase0(square), turned);
}
//: far_order1
GENERIC T far_order1(T x, int turned) {
  T inverse = reciprocal(x), square = inverse * inverse;
  return oscillation(x, modulus1(square), phase1(square), turned);
}
//: j0
GENERIC T j0(T x) {
  x = fabs(x);
  return x < T(0.5) ? j0_near(x * x) : x < 8 ? j0_pieces(x) : far_order0(x, 1);
}
//: j1
GENERIC T j1(T x) {
  T size = fabs(x);
  if (size < T(0.5)) return x * j1_near(x * x);
  return times_sign(size < 8 ? j1_pieces(size) : far_order1(size, 0), x);
}
//: y0
GENERIC T y0(T x) {
  if (x <= 0) return x == 0 ? -INFINITY : NAN;
  if (x < T(0.5)) return fma(finite_log(x), two_over_pi<T> * j0_near(x * x), y0_near(x * x));
  return x < 8 ? y0_pieces(x) : far_order0(x, 0);
}
//: y1
GENERIC T y1(T x) {
  if (x <= 0) return x == 0 ? -INFINITY : NAN;
  if (!(x < T(0.5))) return x < 8 ? y1_pieces(x) : far_order1(x, -1);
  return fma(x, fma(finite_log(x), two_over_pi<T> * j1_near(x * x), y1_near(x * x)), -two_over_pi<T> / x);
}
//: growth
// factor * exp(x) / sqrt(x)
GENERIC T growth(T x, T factor) { return times_exp(factor * inverse_root(x), Pair<T>{x, T(-0.0)}); }
//: i0
GENERIC T i0(T x) {
  T size = at_most(fabs(x), EXP_LIMIT);
  return size < 8 ? i0_near(x * x) : growth(size, i0_far(fma(T(16), reciprocal(size), T(-1))));
}
//: i1
GENERIC T i1(T x) {
  T size = at_most(fabs(x), EXP_LIMIT);
  if (size < 8) return x * i1_near(x * x);
  return copysign(growth(size, i1_far(fma(T(16), reciprocal(size), T(-1)))), x);
}
