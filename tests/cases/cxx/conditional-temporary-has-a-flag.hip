struct Lock { int id; __device__ ~Lock(); __device__ bool held(); };
__device__ bool check(bool wanted) {
  return wanted && Lock().held();
}
