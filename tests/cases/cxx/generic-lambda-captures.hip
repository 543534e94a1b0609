template <bool Bias> __device__ void sizes(int *out, int i, char tag, long bias) {
  constexpr double step = 2;
  auto read = [=](auto v) { double d = step; };
  auto mixed = [=](auto v) { return v + step; };
  auto converted = [=](auto v) { auto k = int(v); double d = k + step; };
  auto shadowed = [=](auto v) { for (int i = 0; i < v; ++i) v += tag; };
  auto discarded = [=](auto v) { if constexpr (Bias) v += bias; v += tag; };
  auto nested = [=](auto v) { [=](auto w) { return w + tag + i; }; };
  int all[] = {sizeof read, sizeof mixed, sizeof converted, sizeof shadowed, sizeof discarded, sizeof nested};
}
template __device__ void sizes<false>(int *, int, char, long);
