template <int N> struct Count { static constexpr int value = Count<N + 1>::value; };
__device__ int n = Count<0>::value;
