struct __attribute__((trivial_abi)) Moved { int value; };
__device__ int tail() { [[clang::musttail]] return tail(); }
__device__ void pass(Moved) {}
