// Zeros are set, constants are copied, and the rest is stored.
__device__ void fill(int n) {
  int zeros[16] = {};
  int constants[3] = {1, 2, 3};
  int computed[2] = {n, 4};
}
