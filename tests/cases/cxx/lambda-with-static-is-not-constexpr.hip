__device__ int use() { return [] { static constexpr int n = 8; return n; }() ? 1 : 2; }
