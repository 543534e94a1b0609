struct Fragment { float v; };
__device__ void clear(Fragmnet *f) {}
