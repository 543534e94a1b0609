// Exact remainders, by long division with many bits in each step.
//: long_division
// For magnitudes. `quotient` gets the low bits of the quotient.
GENERIC T long_division(T x, T y, uint &quotient) {
  quotient = 0;
  if (!(x < INFINITY && y > 0)) return NAN;
  if (x < y) return x;
  Split<T> dividend = split(x), divisor = split(y);
  // A step is short enough for its digit to be within 1 of the truth, so that what is left is exact.
  constexpr int longest = IS_FLOAT ? 19 : 31;
  T left = dividend.mantissa, inverse = reciprocal(divisor.mantissa);
  int bits = dividend.exponent - divisor.exponent;
#pragma nounroll
  do {
    int shift = bits < longest ? bits : longest;
    left = ldexp(left, shift);
    Nearest<T> digit = nearest(left, inverse);
    left = fma(-digit.value, divisor.mantissa, left);
    quotient = (quotient << shift) + digit.integer;
    bits -= shift;
  } while (bits);
  if (left < 0) left += divisor.mantissa, --quotient;
  return ldexp(left, divisor.exponent);
}
//: fmod
GENERIC T fmod(T x, T y) {
  uint quotient;
  return copysign(long_division(fabs(x), fabs(y), quotient), x);
}
//: remquo
// As in OpenCL, seven bits of the quotient are kept.
GENERIC T remquo(T x, T y, int &low_bits) {
  uint quotient;
  T divisor = fabs(y), left = long_division(fabs(x), divisor, quotient), twice = left + left;
  if (twice > divisor || (twice == divisor && quotient % 2)) left -= divisor, ++quotient;
  low_bits = signbit(x) == signbit(y) ? int(quotient % 128) : -int(quotient % 128);
  return times_sign(left, x);
}
//: remainder
GENERIC T remainder(T x, T y) {
  int low_bits;
  return remquo(x, y, low_bits);
}
