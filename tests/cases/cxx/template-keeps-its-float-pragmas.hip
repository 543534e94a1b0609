__device__ float x, y;
#pragma clang fp contract(off)
template <class T> struct Exact {
  T preset = x * y + x;
  __device__ static T blend(T a, T weight = x * y + y) { return a * weight + a; }
};
template <class T> __device__ T twice(T a) { return [](auto v) { return v * v + v; }(a); }
#pragma clang fp contract(fast)
__device__ float use() { return Exact<float>{}.preset * Exact<float>::blend(x) + twice(y); }
