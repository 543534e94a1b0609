template <int Cycles> __device__ void sleep() { __builtin_amdgcn_s_sleep(Cycles / 64); }
__device__ void call() {
  sleep<128>();
}
