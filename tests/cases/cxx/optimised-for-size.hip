// FLAGS: -Oz -disable-llvm-passes -relaxed-aliasing
template <class T> struct Box { static __device__ T get() { return 1; } };
extern template struct Box<int>;
__device__ inline int hinted() { return __OPTIMIZE_SIZE__; }
__device__ __forceinline__ int forced() { return 2; }
__device__ int sum() { return hinted() + forced() + Box<int>::get(); }
