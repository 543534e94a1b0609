// FLAGS: -mprintf-kind=buffered
extern "C" __device__ int printf(const char *, ...);
__device__ int constant(int n, double x, const char *name) { return printf("%d %f %s %s\n", n, x, name, "fixed"); }
__device__ int varying(const char *format, long n) { return printf(format, n); }
