__device__ int real(_Complex int *whole) { return __real__ *whole; }
__device__ void step(_Complex float z) { ++z; }
__device__ void operand(_Complex float z) { asm("" : "+v"(z)); }
