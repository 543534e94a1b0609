// Arcs. Past 1/2, asin(x) is pi/2 - 2 asin(sqrt((1 - x) / 2)), and past 1, atan(x) is pi/2 - atan(1 / x).
//: short_arc
// For a magnitude: asin(x) if x is at most 1/2, and otherwise acos(x).
GENERIC Pair<T> short_arc(T x) {
  bool is_far = x > T(0.5);
  T square = is_far ? fma(x, T(-0.5), T(0.5)) : x * x, tail = square * asin_tail(square);
  Pair<T> chord = root(4 * square);
  T high = is_far ? chord.high : x;
  return {x > 1 ? NAN : high, fma(high, tail, is_far ? chord.low : T(0))};
}
//: right_angles_plus
GENERIC T right_angles_plus(T count, T sign, Pair<T> arc) {
  return fma(count, half_pi<T>, sign * arc.high) + fma(count, half_pi_low<T>, sign * arc.low);
}
//: asin
GENERIC T asin(T x) {
  Pair<T> arc = short_arc(fabs(x));
  return copysign(fabs(x) > T(0.5) ? right_angles_plus(T(1), T(-1), arc) : total(arc), x);
}
//: acos
GENERIC T acos(T x) {
  bool is_far = fabs(x) > T(0.5);
  T sign = copysign(T(1), x);
  return right_angles_plus(is_far ? 1 - sign : T(1), is_far ? sign : -sign, short_arc(fabs(x)));
}
//: arc_of_slope
// For a slope from 0 to 1.
GENERIC Pair<T> arc_of_slope(T slope) {
  T square = slope * slope;
  return {slope, slope * square * atan_tail(square)};
}
//: atan
GENERIC T atan(T x) {
  bool is_steep = fabs(x) > 1;
  Pair<T> arc = arc_of_slope(is_steep ? reciprocal(fmin(fabs(x), T(0x1p100))) : fabs(x));
  return copysign(is_steep ? right_angles_plus(T(1), T(-1), arc) : total(arc), x);
}
//: atan2
GENERIC T atan2(T y, T x) {
  bool is_steep = fabs(y) > fabs(x), is_left = signbit(x);
  T slope = fabs(is_steep ? x : y) / fabs(is_steep ? y : x);
  if (fabs(x) == fabs(y)) slope = x == 0 ? 0 : 1;
  T count = is_steep ? 1 : is_left ? 2 : 0;
  return copysign(right_angles_plus(count, is_steep == is_left ? T(1) : T(-1), arc_of_slope(slope)), y);
}
//: in_half_turns
GENERIC T in_half_turns(T radians) {
  return copysign(fma(radians, two_over_pi<T> / 2, radians * (two_over_pi_low<T> / 2)), radians);
}
//: asinpi
GENERIC T asinpi(T x) { return in_half_turns(asin(x)); }
//: acospi
GENERIC T acospi(T x) { return in_half_turns(acos(x)); }
//: atanpi
GENERIC T atanpi(T x) { return in_half_turns(atan(x)); }
//: atan2pi
GENERIC T atan2pi(T y, T x) { return in_half_turns(atan2(y, x)); }
