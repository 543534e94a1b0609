// FLAGS: -std=c++20
consteval int log2(int n) { return n < 2 ? 0 : 1 + log2(n / 2); }
__device__ int shift() {
  return log2(64);
}
