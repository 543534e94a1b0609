struct Empty {};
struct alignas(32) Wide {};
__device__ void take(Wide);
__device__ void f(Empty e) { Empty copy = e; take(Wide{}); }
