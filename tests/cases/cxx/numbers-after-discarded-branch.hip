template <class T> __device__ int pick() {
  if constexpr (sizeof(T) == 1) {
    __shared__ T tile[4], *edge;
    static int (*rows)[2];
    struct Local {};
    struct {} unnamed;
    [] { static int count; }();
  }
  __shared__ int tile;
  static int rows, count;
  struct Local { __device__ int f() { return 1; } };
  struct { __device__ int f() { return 2; } } unnamed;
  return tile + rows + count + Local().f() + unnamed.f();
}
template <class T> static __device__ int hidden() {
  if constexpr (sizeof(T) == 1) { static int count; }
  static int count;
  return count;
}
__device__ int use() { return pick<int>() + hidden<int>(); }
