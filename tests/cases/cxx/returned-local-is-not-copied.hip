struct Big { __device__ Big(); __device__ Big(const Big &); int n; };
__device__ Big make() {
  Big result;
  return result;
}
