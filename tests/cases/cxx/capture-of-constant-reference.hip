constexpr int limit = 3;
__device__ int use(int n, const int &unknown) {
  const int &bound = limit;
  auto late = [=] { return bound + n; };
  auto generic = [=](auto) { return bound; };
  if (((void)unknown, 7) + 0) return [=] { return [&bound] { return bound; }(); }();
  return sizeof(generic);
}
