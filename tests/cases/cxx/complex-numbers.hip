constexpr _Complex double one_two = {1, 2};
static_assert(one_two * (3 - 4.0i) == 11 + 2.0i && __imag__ ~one_two == -2);
__device__ _Complex float mix(_Complex float a, _Complex double b, float scale) {
  a += b;
  __imag__ a = scale;
  return a != scale ? a * a : scale - a;
}
__global__ void kernel(_Complex float a, float *real) { *real = __real__(a / 2); }
