template <char... Digits> constexpr int operator""_digits() { return sizeof...(Digits); }
__device__ int count() { return 1024_digits; }
