__device__ int skip() {
  goto end;
  int n = 1;
end:
  return n;
}
