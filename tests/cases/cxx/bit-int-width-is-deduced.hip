template <int N> __device__ int width(_BitInt(N), unsigned _BitInt(N + 1)) { return N; }
__device__ int use(int number) {
  unsigned _BitInt(1) lowest = number;
  return width(_BitInt(7)(1), lowest);
}
