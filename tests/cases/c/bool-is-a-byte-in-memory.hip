__device__ bool toggle(bool *flag) {
  return *flag = !*flag;
}
