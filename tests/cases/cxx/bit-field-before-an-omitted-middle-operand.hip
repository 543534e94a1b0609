struct Flags { int low : 3, high : 5; int whole; };
__device__ int either(Flags &f) { return f.high ?: f.whole; }
