__device__ int use() {
  constexpr int table[2] = {1, 6};
  return [&table](auto) {
    auto inner = [=](auto i) { return i + (table[1] + 0); };
    return sizeof(inner);
  }(1);
}
