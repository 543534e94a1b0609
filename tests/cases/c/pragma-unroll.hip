__device__ bool more();
__device__ void drain() {
#pragma unroll 4
  while (more()) {}
  _Pragma("nounroll") do {} while (more());
}
