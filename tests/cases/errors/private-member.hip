class Counter { int n; };
__device__ int peek(Counter &c) { return c.n; }
