template <class T> __device__ auto lanes(T v) -> decltype(__builtin_bit_cast(int, v));
__device__ void call() { lanes(1.0f); }
