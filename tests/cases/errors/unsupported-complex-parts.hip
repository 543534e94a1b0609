__device__ float real(float x) { return __real__ x; }
