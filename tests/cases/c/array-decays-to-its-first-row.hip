__device__ float tile[4][8];
__device__ float *row(int i) {
  return tile[i];
}
