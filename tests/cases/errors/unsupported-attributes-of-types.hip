struct __attribute__((trivial_abi)) Moved {};
__device__ int tail() { [[clang::musttail]] return tail(); }
