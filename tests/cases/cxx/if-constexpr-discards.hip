template <class T> __device__ int width() {
  if constexpr (__is_class(T)) return T::width;
  else return 1;
}
__device__ int call() { return width<float>(); }
