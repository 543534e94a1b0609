template <class X> __device__ X clip(X x) { return x; }
template <class X> X clip(const X &x) { return x; }
template <int N> __device__ void size();
template <class T> __device__ void run() {
  constexpr int plain = 5;
  constexpr T dependent = 6;
  auto a = [=] { return clip(plain); };
  auto b = [=] { return clip(dependent); };
  auto c = [=](auto) { return clip(plain); };
  auto d = [=](auto) { return clip(dependent); };
  size<sizeof(a)>(), size<sizeof(b)>(), size<sizeof(c)>(), size<sizeof(d)>();
}
__device__ void use() { run<int>(); }
