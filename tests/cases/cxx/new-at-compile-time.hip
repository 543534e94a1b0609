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
template <class T> __device__ auto mk(int) -> decltype(new T) { return new T; }
template <class T> __device__ auto m2(T t) -> decltype(::new ((void *)0) T(t), delete[] new T[1]{t}) {}
template <class T>
concept N = requires {
  new T;
};
struct Dl {
  void *operator new(size_t) = delete;
};
static_assert(N<int> && !N<Dl> && !N<void> && !N<int &>);
template <class T> struct G { __device__ G(T); };
__device__ void f() {
  mk<C>(0);
  m2(1);
  new G(1);
}
static_assert(!noexcept(new int) &&noexcept(delete (int *)0) &&noexcept(new ((void *)0) int));
}
namespace case2 {
struct B {
  int *n;
  constexpr B(int *n) : n(n) {}
  constexpr virtual ~B() { *n += 1; }
};
struct E : B {
  using B::B;
  constexpr ~E() { *n += 10; }
};
constexpr int g(int k) {
  int *p = new int[k]{5};
  int *q = new int(2);
  int r = p[0] + p[k - 1] + *q;
  delete[] p;
  delete q;
  B *b = new E(&r);
  delete b;
  return r;
}
static_assert(g(3) == 18);
}
