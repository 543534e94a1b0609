// FLAGS: -std=c++20 -target-cpu gfx942
template <float Value> __device__ float constant() { return Value; }
__device__ float both() { return constant<0.0f>() + constant<-0.0f>(); }
