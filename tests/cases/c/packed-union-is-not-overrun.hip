// FLAGS: -target-cpu gfx942 -O3 -disable-llvm-passes
union __attribute__((packed)) Narrow { long bits : 21; };
__device__ int take(const int &);
__device__ void set(Narrow *u, int n) { u->bits = take(int((n++, 3))); }
