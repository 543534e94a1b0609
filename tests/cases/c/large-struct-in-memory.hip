struct Matrix { float m[32]; };
__device__ Matrix same(Matrix a) {
  return a;
}
