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
namespace case1 {
__device__ void f() { new int[-1]; }
}
namespace case2 {
__device__ void f(int n) { delete n; }
}
namespace case3 {
__device__ void f() { new (1, 2) int; }
}
namespace case4 {
__device__ void f() { new int[1]{1, 2}; }
}
namespace case5 {
struct I;
__device__ void f() { new I; }
}
namespace case6 {
__device__ void f() { new int[nullptr]; }
}
namespace case7 {
__device__ void f() { new int[]; }
}
namespace case8 {
class H {
  __device__ void operator delete(void *);
};
__device__ void f(H *h) { delete h; }
}
namespace case9 {
constexpr int *p = new int;
}
namespace case10 {
constexpr int g() {
  int *p = new int(1);
  delete p;
  return *p;
}
static_assert(g());
}
namespace case11 {
__device__ void f() {
  int (*p)(float) = [](auto x) { return x; };
}
}
namespace case12 {
__device__ void f(int n) { new int[2][n]; }
}
namespace case13 {
struct H {
  void *operator new(size_t);
};
__device__ void f() { new H; }
}
