template <int N> struct Tile { static_assert(N % 16 == 0, "whole tiles only"); };
template <int N> __device__ void load() { Tile<N> tile; }
template <int N> __device__ void gemm() { load<N / 2>(); }
__global__ void kernel() { gemm<48>(); }
