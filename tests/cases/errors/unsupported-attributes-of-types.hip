struct __attribute__((trivial_abi)) Moved { int value; };
struct __attribute__((ms_struct)) Unused { int value; };
__device__ void pass(Moved) {}
