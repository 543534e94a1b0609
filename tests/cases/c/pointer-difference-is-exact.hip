__device__ long distance(double *begin, double *end) {
  return end - begin;
}
