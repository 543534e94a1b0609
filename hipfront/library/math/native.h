// AMD's `native_` roots and reciprocal: the chip's estimates, with a float scaled so that denormals count.
//: native_sqrt
GENERIC T native_sqrt(T x) {
  if constexpr (IS_FLOAT) {
    int shift = x < 0x1p-126f ? 12 : 0;
    return ldexp(rough_sqrt(ldexp(x, 2 * shift)), -shift);
  } else return sqrt(x);
}
//: native_rsqrt
GENERIC T native_rsqrt(T x) { return IS_FLOAT ? rsqrt(x) : rough_rsqrt(x); }
//: native_recip
GENERIC T native_recip(T x) {
  Split<T> parts = split(x);
  return IS_FLOAT ? ldexp(rough_reciprocal(parts.mantissa), -parts.exponent) : rough_reciprocal(x);
}
