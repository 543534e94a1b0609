__device__ int difference(unsigned char a, short b) {
  return a - b;
}
