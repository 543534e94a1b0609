// Only the signed addition is nsw.
__device__ unsigned sum(int a, unsigned b) {
  return a + 1 + b;
}
