// FLAGS: -std=c++20
using size_t = decltype(sizeof 0);
namespace std {
enum class align_val_t : size_t {};
struct nothrow_t {};
}
__device__ void *operator new(size_t, void *p) noexcept;
__device__ void *operator new[](size_t, void *p) noexcept;
__device__ void *operator new(size_t, const std::nothrow_t &) noexcept;
__device__ void *operator new[](size_t, const std::nothrow_t &) noexcept;
struct P {
  int a;
  float b;
};
struct C {
  int x;
  __device__ C();
  __device__ C(int);
  __device__ ~C();
};
struct alignas(64) A {
  int x;
  __device__ ~A();
};
struct V {
  __device__ virtual ~V();
};
template <class F> __device__ int ap(int (*p)(F), F f) { return p(f); }
__device__ void o(float (*)(float));
__device__ void o(int);
__device__ auto g() {
  int (*p)(int) = [](auto x) { return x; };
  void (*q)(int &, char) = [](auto &a, auto b) -> void { a = b; };
  o([]<class T>(T t) { return t; });
  long (*r)(int, long) = [](auto... a) { return (a + ...); };
  auto l = [](auto x) noexcept { return x; };
  p = l;
  p = l;
  constexpr int (*c)(int) = [](auto x) { return x + 1; };
  static_assert(c(1) == 2);
  return p;
}
inline __device__ auto h() {
  return static_cast<int (*)(P)>([](auto p) { return p.a; });
}
__device__ void k() { h(); }
