struct Box {
  __device__ int get(int a = [] { return 1; }(), int b = [] { return 2; }());
};
__device__ int unused(int = [] { return 3; }());
__device__ int plain(int = [] { return 4; }());
template <class T> __device__ int generic(T, int = [] { return 5; }());
__device__ int use(Box box) { return box.get() + plain() + generic(1); }
