template <class T> __device__ int outer() {
  struct Local { __device__ int f() { return [](auto x) { return x; }(1); } };
  return Local().f();
}
__device__ int use() { return outer<int>(); }
