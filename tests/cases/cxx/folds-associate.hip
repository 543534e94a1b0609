template <int... N> constexpr int from_left = (... - N);
template <int... N> constexpr int from_right = (N - ...);
__device__ int results[] = {from_left<9, 4, 2>, from_right<9, 4, 2>};
