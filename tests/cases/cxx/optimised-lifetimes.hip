// FLAGS: -O3 -disable-llvm-passes
__device__ int read(const int &);
__device__ int scopes(int n) {
  const int &kept = ({ int inner = n; inner; }) + 1;
  for (int i = 0; i < n; i++) {
    int each = n && read(i + 1);
    if (each) return kept;
  }
  return 0;
}
