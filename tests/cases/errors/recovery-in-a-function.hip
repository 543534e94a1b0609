__device__ int three_mistakes(const int *p) {
  int a = 1
  int b = missing;
  *p = 2;
  return a + b;
}
