struct Tag {};
template <class T> struct Holder {
  template <class U> struct Member : Tag {};
  template <class U> using Number = int;
  template <class U = T, Number<U> = 0> __device__ Holder(U, U) {}
  __device__ Holder(T) {}
};
__device__ void use() { Holder holder(1.0f); }
