__device__ void fold(int *n, float *x) {
  *n = __builtin_popcount(7);
  *x = __builtin_fabsf(-2);
  *x = __builtin_sqrtf(4);
  const bool early = __builtin_is_constant_evaluated();
}
