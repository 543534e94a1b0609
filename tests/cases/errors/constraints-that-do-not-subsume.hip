// FLAGS: -std=c++20
template <class T> concept Wide = sizeof(T) >= 4;
template <class T> concept WideWhole = Wide<T> && __is_integral(T);
template <Wide A, class B> __device__ void mapped(A, B);
template <class A, WideWhole B> __device__ void mapped(A, B);
template <class T> requires (sizeof(T) > 1) __device__ void repeated(T);
template <class T> requires (sizeof(T) > 1) && Wide<T> __device__ void repeated(T);
__device__ void use() {
  mapped(1, 1);
  repeated(1);
}
