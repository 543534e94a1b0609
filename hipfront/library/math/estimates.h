// The chip's approximate instructions, and quotients and roots built on them.
// On AMD an estimate of a float is within 1 ULP and flushes denormals, and one of a double has 23 good bits.
// NVIDIA's reciprocals and roots are less exact than that, so exact operations stand in for them.
//: rough_reciprocal
GENERIC T rough_reciprocal(T x) {
#ifdef __NVPTX__
  return 1 / x;
#else
  if constexpr (IS_FLOAT) return __builtin_amdgcn_rcpf(x);
  else return __builtin_amdgcn_rcp(x);
#endif
}
//: rough_rsqrt
GENERIC T rough_rsqrt(T x) {
#ifdef __NVPTX__
  return 1 / sqrt(x);
#else
  if constexpr (IS_FLOAT) return __builtin_amdgcn_rsqf(x);
  else return __builtin_amdgcn_rsq(x);
#endif
}
//: rough_sqrt
#define rough_sqrt __builtin_amdgcn_sqrtf
//: rough_exp2
#ifdef __NVPTX__
#define rough_exp2 __nvvm_ex2_approx_f
#else
#define rough_exp2 __builtin_amdgcn_exp2f
#endif
//: rough_log2
#ifdef __NVPTX__
#define rough_log2 __nvvm_lg2_approx_f
#else
#define rough_log2 __builtin_amdgcn_logf
#endif
//: reciprocal
// Within 1 ULP, for a normal number whose reciprocal is normal.
GENERIC T reciprocal(T x) {
  T estimate = rough_reciprocal(x);
  if constexpr (IS_FLOAT) return estimate;
  else {
    T error = fma(-x, estimate, T(1));
    return fma(estimate, fma(error, error, error), estimate);
  }
}
//: divide
// Almost correctly rounded, for a divisor that `reciprocal` takes.
GENERIC T divide(T x, T y) {
  T inverse = reciprocal(y), quotient = x * inverse;
  return fma(fma(-quotient, y, x), inverse, quotient);
}
//: inverse_root
// Within about 1 ULP, for a positive and finite number. A float must be normal.
GENERIC T inverse_root(T x) {
  T estimate = rough_rsqrt(x);
  if constexpr (IS_FLOAT) return estimate;
  else {
    T error = fma(-x * estimate, estimate, T(1));
    return fma(estimate * error, fma(error, T(0.375), T(0.5)), estimate);
  }
}
