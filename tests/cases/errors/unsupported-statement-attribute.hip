__device__ void callee();
__device__ void caller() { [[clang::noinline]] callee(); }
