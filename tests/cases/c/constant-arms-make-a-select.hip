__device__ int sign(float x) {
  return x < 0 ? -1 : 1;
}
