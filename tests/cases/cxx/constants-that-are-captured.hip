__device__ int counter;
__device__ int clamp(int, int);
int clamp(const int &, const int &);
__device__ int use(int v) {
  int &alias = counter;
  constexpr int top = 9;
  auto through_reference = [=] { return alias; };
  auto by_the_hosts_overload = [=] { return clamp(v, top); };
  return through_reference() + by_the_hosts_overload();
}
