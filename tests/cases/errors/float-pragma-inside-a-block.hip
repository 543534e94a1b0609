__device__ float f(float x) {
  x += 1;
#pragma clang fp contract(off)
  return x * x + x;
}
