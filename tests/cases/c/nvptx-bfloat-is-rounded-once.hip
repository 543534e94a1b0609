// FLAGS: -triple nvptx64-nvidia-cuda -target-cpu sm_90a -x cuda
__device__ bool above(__bf16 a, __bf16 b) {
  a += -b * b;
  return a * b + a > b;
}
