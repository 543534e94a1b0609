__device__ bool failed();
__device__ void insist() {
retry:
  if (failed()) goto retry;
}
