// Powers, roots and lengths.
//: magnitude_to
// |x|^y for a y that is not zero. If |x| is 1 then y must be finite.
template <class T, class Exponent> INLINE T magnitude_to(T x, Exponent y) {
  Pair<T> logarithm = precise_log(fabs(x));
  logarithm.high = log_or_special(fabs(x), logarithm.high);
  return times_exp(T(1), times(logarithm, y));
}
//: pow_from_magnitude
// The sign and the special cases of C's pow.
GENERIC T pow_from_magnitude(T x, T y, T magnitude) {
  bool is_whole = trunc(y) == y, is_odd = is_whole && trunc(y / 2) != y / 2;
  if (fabs(x) == 1) magnitude = 1;
  T result = copysign(magnitude, is_odd ? x : T(0));
  if (x < 0 && x > -INFINITY && !is_whole) result = NAN;
  return y == 0 ? T(1) : result;
}
//: pow
GENERIC T pow(T x, T y) { return pow_from_magnitude(x, y, magnitude_to(x, y)); }
//: powr
// exp(y log(x)), so 0^0, infinity^0 and 1^infinity are NaN.
GENERIC T powr(T x, T y) { return x < 0 ? NAN : magnitude_to(x, y); }
//: as_pair
// A float cannot hold every int.
GENERIC Pair<T> as_pair(int n) { return ordered_sum(T(n & -256), T(n & 255)); }
//: pown
GENERIC T pown(T x, int n) {
  T magnitude;
  if constexpr (IS_FLOAT) magnitude = magnitude_to(x, as_pair<T>(n));
  else magnitude = magnitude_to(x, T(n));
  return n == 0 ? T(1) : copysign(magnitude, n & 1 ? x : T(0));
}
//: rootn
GENERIC T rootn(T x, int n) {
  T magnitude = magnitude_to(x, over(Pair<T>{1, 0}, as_pair<T>(n)));
  return n == 0 || (x < 0 && !(n & 1)) ? NAN : copysign(magnitude, n & 1 ? x : T(0));
}
//: CubeArgument reduce_for_cube
// |x| is 8^power mantissa. `inverse` is the reciprocal of the mantissa's cube root, to about 21 bits.
template <class T> struct CubeArgument { int power; T mantissa, inverse; };
GENERIC CubeArgument<T> reduce_for_cube(T x) {
  int power = nearest(float(split(x).exponent), 1.0f / 3).integer;
  T mantissa = ldexp(fabs(x), -3 * power);
  return {power, mantissa, rough_exp2(rough_log2(float(mantissa)) * (-1.0f / 3))};
}
//: cbrt
GENERIC T cbrt(T x) {
  CubeArgument<T> reduced = reduce_for_cube(x);
  T slope = reduced.inverse * reduced.inverse, y = reduced.mantissa * slope;
  slope *= T(1.0 / 3);
  y = fma(fma(-y * y, y, reduced.mantissa), slope, y);
  if constexpr (!IS_FLOAT) y = fma(fma(-y * y, y, reduced.mantissa), slope, y);
  return x == 0 || isinf(x) ? x : copysign(ldexp(y, reduced.power), x);
}
//: rcbrt
GENERIC T rcbrt(T x) {
  CubeArgument<T> reduced = reduce_for_cube(x);
  T y = reduced.inverse, error = fma(-reduced.mantissa * y, y * y, T(1));
  y = fma(y * error, IS_FLOAT ? T(1.0 / 3) : fma(error, T(2.0 / 9), T(1.0 / 3)), y);
  return copysign(x == 0 ? INFINITY : isinf(x) ? T(0) : ldexp(y, -reduced.power), x);
}
//: rsqrt
GENERIC T rsqrt(T x) {
  if constexpr (IS_FLOAT) {
    bool is_tiny = x < 0x1p-126f;
    return rough_rsqrt(x * (is_tiny ? 0x1p24f : 1)) * (is_tiny ? 0x1p12f : 1);
  } else {
    T refined = inverse_root(x);
    return x == 0 || x == INFINITY ? rough_rsqrt(x) : refined;
  }
}
//: Squares sum_of_squares
// The sum is of the numbers divided by 2^exponent, so it neither overflows nor underflows.
// `largest` ignores NaNs, because an infinite side makes a length infinite whatever the others are.
template <class T> struct Squares { T largest, sum; int exponent; };
template <class T, class... Rest> INLINE Squares<T> sum_of_squares(T first, Rest... rest) {
  T largest = fabs(first);
  ((largest = fmax(largest, fabs(rest))), ...);
  int exponent = split(largest).exponent;
  T side = ldexp(first, -exponent), sum = side * side;
  ((side = ldexp(rest, -exponent), sum = fma(side, side, sum)), ...);
  return {largest, sum, exponent};
}
//: length_of
GENERIC T length_of(Squares<T> squares) {
  return isinf(squares.largest) ? INFINITY : ldexp(total(root(squares.sum)), squares.exponent);
}
//: inverse_length_of
GENERIC T inverse_length_of(Squares<T> squares) {
  T inverse = IS_FLOAT ? rough_rsqrt(squares.sum) : rsqrt(squares.sum);
  return isinf(squares.largest) ? T(0) : ldexp(inverse, -squares.exponent);
}
//: length
template <class... Sides> INLINE auto length(Sides... sides) { return length_of(sum_of_squares(sides...)); }
//: inverse_length
template <class... Sides> INLINE auto inverse_length(Sides... sides) {
  return inverse_length_of(sum_of_squares(sides...));
}
