struct Guard { int id; __device__ ~Guard(); };
__device__ bool done();
__device__ void work() {
  Guard outer;
  if (done()) return;
  Guard inner;
}
