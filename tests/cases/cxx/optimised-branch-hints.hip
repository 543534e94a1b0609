// FLAGS: -O3 -disable-llvm-passes -std=c++20
__device__ void work();
__device__ void hints(int n) {
  if (n > 1 && n < 9) [[unlikely]] work();
  if (__builtin_expect(n, 0)) work();
  switch (n) {
  [[likely]] case 1: work();
  case 2: break;
  }
}
