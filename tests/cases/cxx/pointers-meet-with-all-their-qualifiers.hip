__device__ bool same(const char ***a, char **volatile *b) { return a == b; }
