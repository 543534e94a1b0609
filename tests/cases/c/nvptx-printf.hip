// FLAGS: -triple nvptx64-nvidia-cuda -target-cpu sm_90a -x cuda
extern "C" __device__ int printf(const char *, ...);
__device__ void report(char c, float x) {
  printf("plain\n");
  printf("%c %f %s\n", c, x, "text");
}
