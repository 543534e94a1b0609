template <class T> __device__ void clear(T t) { *t = 0; }
__device__ void f() { clear(1); missing(); }
