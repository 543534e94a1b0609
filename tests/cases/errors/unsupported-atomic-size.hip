struct Rgb { char r, g, b; };
__device__ void load(Rgb *from, Rgb *to) { __atomic_load(from, to, __ATOMIC_RELAXED); }
