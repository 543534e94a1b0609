__device__ void scale(short *p) {
  *p *= 1.5f;
}
