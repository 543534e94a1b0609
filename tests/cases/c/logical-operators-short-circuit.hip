__device__ bool a(), b(), c();
__device__ bool test() {
  return a() && (b() || !c());
}
