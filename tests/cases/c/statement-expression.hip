__device__ int next();
__device__ int square() {
  return ({ int n = next(); n * n; });
}
