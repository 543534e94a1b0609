// _Float16 and __bf16 compute as themselves; __fp16 computes as float.
__device__ _Float16 a;
__device__ __bf16 b;
__device__ __fp16 c;
__device__ void square() { a = a * a, b = b * b, c = c * c; }
