__device__ void poll(volatile int *flag) {
  *flag |= 1;
}
