template <class... A> struct Zip {
  template <class... B> static __device__ auto add(A... a, B... b) -> decltype(((a + b) + ...));
};
__device__ int call() { return Zip<int>::add(1, 2); }
