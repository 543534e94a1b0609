__device__ void take(const float &);
__device__ void give(int &n) {
  take(n);
}
