struct Counter { __device__ Counter(); int count; };
struct Bias { __device__ Bias(float); float bias; };
struct Both : Counter, Bias { using Bias::Bias; };
__device__ void make() { Both both(1.0f); }
