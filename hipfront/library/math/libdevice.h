// What NVIDIA's libdevice has and AMD's library lacks, or has in another form.
//: correct_rsqrt
// The error of the double is too small ever to change the rounding.
INLINE float correct_rsqrt(float x) { return 1 / sqrt(double(x)); }
//: squares_of_array
GENERIC Squares<T> squares_of_array(int count, const T *sides) {
  T largest = 0, sum = 0;
  for (int index = 0; index < count; ++index) largest = fmax(largest, fabs(sides[index]));
  int exponent = split(largest).exponent;
  for (int index = 0; index < count; ++index) {
    T side = ldexp(sides[index], -exponent);
    sum = fma(side, side, sum);
  }
  return {largest, sum, exponent};
}
//: norm
GENERIC T norm(int count, const T *sides) { return length_of(squares_of_array(count, sides)); }
//: rnorm
GENERIC T rnorm(int count, const T *sides) { return inverse_length_of(squares_of_array(count, sides)); }
//: raise_order
// The recurrence that Bessel functions of both kinds obey, from orders 0 and 1.
GENERIC T raise_order(int order, T x, T below, T value) {
  for (int k = 1; k < order && isfinite(value); ++k) {
    T above = fma(2 * T(k) / x, value, -below);
    below = value, value = above;
  }
  return order ? value : below;
}
//: yn
GENERIC T yn(int order, T x) { return order < 0 ? NAN : raise_order(order, x, y0(x), y1(x)); }
//: jn
// Going up is unstable once the order passes x. There the ratios of neighbours are found by going down.
GENERIC T jn(int order, T x) {
  if (order < 0) return NAN;
  int stable = fabs(x) < order ? int(fabs(x)) : order;
  T value = raise_order(stable, x, j0(x), j1(x)), ratio = 0;
  if (stable == order) return value;
  for (slong k = slong(order) + 20 + int(10 * cbrt(float(order))); k > stable; --k) {
    ratio = x / fma(-x, ratio, 2 * T(k));
    if (k <= order) value *= ratio;
  }
  return value;
}
