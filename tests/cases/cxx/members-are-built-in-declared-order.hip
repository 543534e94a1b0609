struct Part { __device__ Part(int); };
struct Whole { Part a, b{2}; __device__ Whole(); };
__device__ Whole::Whole() : a(1) {}
