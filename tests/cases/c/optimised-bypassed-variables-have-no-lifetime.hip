// FLAGS: -O3 -disable-llvm-passes
__device__ void jumps(int n) {
  if (n) goto inside;
  int skipped;
inside:
  int reached;
  switch (n) {
    int unreached;
  case 1:
    unreached = skipped = reached = 1;
  }
}
