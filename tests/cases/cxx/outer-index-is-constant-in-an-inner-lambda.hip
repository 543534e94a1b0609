template <int N> struct Index { constexpr operator int() const { return N; } };
__device__ int area() {
  return [](auto row) {
    return [&](auto column) {
      constexpr int product = row * column;
      return product;
    }(Index<3>{});
  }(Index<2>{});
}
