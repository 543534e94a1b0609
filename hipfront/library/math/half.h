// Shorter ways to a half. Each takes and gives a float, and the 13 spare bits absorb the chip's estimates.
// Any function that is not here is computed as for a float, and rounded.
//: half_exp
INLINE float half_exp(float x) { return rough_exp2(x * log2_e<float>); }
//: half_exp10
INLINE float half_exp10(float x) { return rough_exp2(x * log2_10<float>); }
//: half_expm1
INLINE float half_expm1(float x) { return fabs(x) < 0x1p-7f ? x * fma(x, 0.5f, 1.0f) : half_exp(x) - 1; }
//: half_log
INLINE float half_log(float x) { return rough_log2(x) * ln2<float>; }
//: half_log10
INLINE float half_log10(float x) { return rough_log2(x) * log10_2<float>; }
//: half_log1p
INLINE float half_log1p(float x) { return fabs(x) < 0x1p-13f ? x : half_log(1 + x); }
//: half_sinh
INLINE float half_sinh(float x) { return fabs(x) < 0x1p-6f ? x : (half_exp(x) - half_exp(-x)) / 2; }
//: half_cosh
INLINE float half_cosh(float x) { return (half_exp(x) + half_exp(-x)) / 2; }
//: half_tanh
INLINE float half_tanh(float x) {
  return fabs(x) < 0x1p-6f ? x : fma(-2.0f, rough_reciprocal(rough_exp2(x * (2 * log2_e<float>)) + 1), 1.0f);
}
//: half_asinh
INLINE float half_asinh(float x) {
  return fabs(x) < 0x1p-6f ? x : copysign(half_log(fabs(x) + rough_sqrt(fma(x, x, 1.0f))), x);
}
//: half_acosh
INLINE float half_acosh(float x) { return half_log(x + rough_sqrt(x - 1) * rough_sqrt(x + 1)); }
//: half_atanh
INLINE float half_atanh(float x) {
  return fabs(x) < 0x1p-6f ? x : (rough_log2(1 + x) - rough_log2(1 - x)) * (ln2<float> / 2);
}
//: half_cbrt
INLINE float half_cbrt(float x) { return copysign(rough_exp2(rough_log2(fabs(x)) * (1.0f / 3)), x); }
//: half_rcbrt
INLINE float half_rcbrt(float x) { return copysign(rough_exp2(rough_log2(fabs(x)) * (-1.0f / 3)), x); }
//: half_rsqrt
#define half_rsqrt rough_rsqrt
//: half_powr
INLINE float half_powr(float x, float y) { return rough_exp2(y * rough_log2(x)); }
//: half_pow
INLINE float half_pow(float x, float y) { return pow_from_magnitude(x, y, half_powr(fabs(x), y)); }
//: half_pown
INLINE float half_pown(float x, int n) { return n == 0 ? 1 : copysign(half_powr(fabs(x), n), n & 1 ? x : 0); }
//: half_rootn
INLINE float half_rootn(float x, int n) {
  float magnitude = half_powr(n & 1 ? fabs(x) : x, rough_reciprocal(float(n)));
  return n == 0 ? __builtin_nanf("") : copysign(magnitude, n & 1 ? x : 0);
}
//: half_squares
template <class... Sides> INLINE float half_squares(Sides... sides) {
  float sum = -0.0f;
  ((sum = fma(sides, sides, sum)), ...);
  return (isinf(sides) || ...) ? __builtin_inff() : sum;
}
//: half_length
template <class... Sides> INLINE float half_length(Sides... sides) {
  return rough_sqrt(half_squares(sides...));
}
//: half_inverse_length
template <class... Sides> INLINE float half_inverse_length(Sides... sides) {
  return rough_rsqrt(half_squares(sides...));
}
//: half_sine
// The sine of x, after `turned` more right angles.
INLINE float half_sine(float x, uint turned) {
  Nearest<float> k = nearest(x, two_over_pi<float>);
  float r = fma(-k.value, half_pi_low<float>, fma(-k.value, half_pi<float>, x)), square = r * r;
  float sine = fma(r * square, sin_tail(square), r);
  float cosine = fma(square, fma(square, cos_tail(square), -0.5f), 1.0f);
  uint quadrant = k.integer + turned;
  float result = quadrant & 1 ? cosine : sine;
  return quadrant & 2 ? -result : result;
}
//: half_sin
INLINE float half_sin(float x) { return times_sign(half_sine(fabs(x), 0), x); }
//: half_cos
INLINE float half_cos(float x) { return half_sine(fabs(x), 1); }
//: half_tan
INLINE float half_tan(float x) { return half_sin(x) * rough_reciprocal(half_cos(x)); }
//: half_sincos
INLINE float half_sincos(float x, float &cosine) { return cosine = half_cos(x), half_sin(x); }
