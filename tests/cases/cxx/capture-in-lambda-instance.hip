__device__ int use() {
  const long step = 7;
  return [=](auto) {
    auto inner = [=](auto i) { return i + (step + 0); };
    return sizeof(inner);
  }(1);
}
