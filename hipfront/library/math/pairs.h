// A number held as the sum of two, for about twice the precision. The low part is small beside the high one,
// but only the results of the two sums and of exact_product have it under half a unit in the last place.
//: Pair
template <class T> struct Pair { T high, low; };
//: total
GENERIC T total(Pair<T> x) { return x.high + x.low; }
//: negated
GENERIC Pair<T> negated(Pair<T> x) { return {-x.high, -x.low}; }
//: ordered_sum
// Exact if `larger` is zero, or its exponent is no less than that of `smaller`.
GENERIC Pair<T> ordered_sum(T larger, T smaller) {
  T sum = larger + smaller;
  return {sum, smaller - (sum - larger)};
}
//: exact_sum
GENERIC Pair<T> exact_sum(T x, T y) {
  T sum = x + y, from_y = sum - x;
  return {sum, (x - (sum - from_y)) + (y - from_y)};
}
//: rounded_product
// For a product whose rounding error is accounted for apart. Under -ffp-contract=fast a plain one could be
// fused with a later sum, and the error would count twice.
#define rounded_product(x, y) fma(x, y, T(0))
//: exact_product
GENERIC Pair<T> exact_product(T x, T y) {
  T product = rounded_product(x, y);
  return {product, fma(x, y, -product)};
}
//: plus
GENERIC Pair<T> plus(Pair<T> x, T y) {
  Pair<T> sum = exact_sum(x.high, y);
  return {sum.high, sum.low + x.low};
}
GENERIC Pair<T> plus(Pair<T> x, Pair<T> y) { return plus(Pair<T>{x.high, x.low + y.low}, y.high); }
//: times
GENERIC Pair<T> times(Pair<T> x, T y) {
  Pair<T> product = exact_product(x.high, y);
  return {product.high, fma(x.low, y, product.low)};
}
GENERIC Pair<T> times(Pair<T> x, Pair<T> y) {
  Pair<T> product = times(x, y.high);
  return {product.high, fma(x.high, y.low, product.low)};
}
//: over
GENERIC Pair<T> over(Pair<T> x, Pair<T> y) {
  T inverse = reciprocal(y.high), quotient = rounded_product(x.high, inverse);
  return {quotient, fma(-quotient, y.low, fma(-quotient, y.high, x.high) + x.low) * inverse};
}
//: root
// The square root of zero or of a normal number.
GENERIC Pair<T> root(Pair<T> x) {
  T inverse = inverse_root(fmax(x.high, PICK(0x1p-126f, 0x1p-1022)));
  T high = rounded_product(x.high, inverse);
  return {high, (fma(-high, high, x.high) + x.low) * (inverse / 2)};
}
// Adding a negative zero changes nothing, so it costs nothing.
GENERIC Pair<T> root(T x) { return root(Pair<T>{x, T(-0.0)}); }
