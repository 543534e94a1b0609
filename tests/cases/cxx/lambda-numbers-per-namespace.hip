namespace inner {
constexpr auto one = [] { return 1; };
}
constexpr auto two = [] { return 2; };
__device__ int use() { return inner::one() + two(); }
