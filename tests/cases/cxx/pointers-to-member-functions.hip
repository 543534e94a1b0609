// FLAGS: -std=c++20
struct A {
  int a;
  float b;
  __device__ int f(int);
  __device__ int g(int) const;
  __device__ int o(int);
  __device__ int o(float);
  __device__ static int st(int);
  template <class T> __device__ T t(T x) { return x; }
  union {
    int u;
    struct {
      char c1;
      char c2;
    };
  };
  __device__ void r() &&;
  __device__ void n() noexcept;
};
struct B {
  long x;
  __device__ virtual int v();
  __device__ virtual int w(int);
  __device__ int k();
};
struct C : B, A {
  int c;
  __device__ int h(int);
};
template <class T, class U> constexpr bool same = __is_same(T, U);
namespace case1 {
__device__ int f(A &a, C *c, int (A::*m)(int)) { return (a.*m)(1) + (c->*m)(2); }
__device__ auto g() { return &A::f; }
__device__ int h(B &b) {
  auto p = &B::w;
  int (B::*q)() = &B::v;
  return (b.*p)(1) + (b.*q)() + (b.*&B::k)();
}
}
namespace case2 {
using F = int (A::*)(int);
using G = int (C::*)(int);
__device__ G f(F m) { return m; }
__device__ bool e(F a, G b) { return a == b && a != nullptr && b && a != &A::f; }
__device__ void t(F, G, int);
__device__ void u() {
  t(&A::o, &A::t<int>, 1);
  t(nullptr, &A::t, 2);
  F x{};
  G y = &A::f;
  x = (F)y;
  x = (int(A::*)(int)) & A::o;
}
__device__ void many(F, F, F, F, F a) { many(a, a, a, a, a); }
__global__ void k(F f, int A::*m, A *a) { (a->*f)(a->*m); }
struct W {
  F f;
};
__device__ W w(W x) { return x; }
struct V {
  int A::*m;
};
__device__ V w(V x) { return x; }
}
