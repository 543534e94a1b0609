__device__ void loop(int n) {
#pragma clang loop vectorize(enable)
  while (n--) {}
}
#pragma STDC FENV_ACCESS ON
