__device__ void f(int (&a)[1 << 30]) { auto &[x, y] = a; }
