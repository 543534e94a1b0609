#pragma clang force_cuda_host_device begin
template <class T> struct Both { T get() { return 1; } };
#pragma clang force_cuda_host_device end
template <class T> struct Split { T get() { return 2; } __device__ T get(int = 0) { return 3; } };
#pragma clang force_cuda_host_device begin
__device__ int use() { return Both<int>().get() + Split<int>().get(); }
#pragma clang force_cuda_host_device end
