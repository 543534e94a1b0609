// FLAGS: -triple nvptx64-nvidia-cuda -target-cpu sm_90a -x cuda
struct Counter { int n; };
__device__ __forceinline__ int next(Counter c) { return ++c.n; }
__device__ int use(Counter c) { return next(c); }
