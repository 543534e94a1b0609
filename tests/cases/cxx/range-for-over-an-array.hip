__device__ int values[4];
__device__ void clear() {
  for (int &v : values) v = 0;
}
