// FLAGS: -ffast-math
__device__ float reciprocal(float x) {
  return 1 / x;
}
