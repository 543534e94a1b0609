namespace open __attribute__((visibility("protected"))) { template <class T> __device__ void call() {} }
struct __attribute__((visibility("hidden"))) Hidden { __device__ void declared(); };
#pragma GCC visibility push(hidden)
template <class T> __device__ void pushed() {}
__global__ void kernel() {}
#pragma GCC visibility pop
__device__ void use(Hidden hidden) { open::call<int>(); open::call<Hidden>(); hidden.declared(); pushed<int>(); }
