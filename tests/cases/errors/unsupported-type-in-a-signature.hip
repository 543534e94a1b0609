using Mask = bool __attribute__((ext_vector_type(8)));
__device__ void unused(Mask);
__device__ void defined(Mask *) {}
