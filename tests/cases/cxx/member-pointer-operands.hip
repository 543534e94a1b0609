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
struct Ptr {
  A *p;
  __device__ int &operator->*(int A::*m) { return p->*m; }
};
struct Cv {
  __device__ operator A *();
};
__device__ int f(Ptr p, Cv c, bool b, int A::*m) {
  auto z = b ? m : nullptr;
  auto y = b ? m : &C::c;
  return p->*&A::a;
}
__device__ void o(bool);
__device__ void o(int C::*);
__device__ void o2(int A::*);
__device__ void o2(const int A::*);
__device__ void g() {
  o(&A::a);
  o2(&A::a);
}
template <class... M> __device__ int sum(A &a, M... m) { return (0 + ... + (a.*m)); }
__device__ int h(A &a) {
  return sum(a, &A::a, &A::u) + [&](auto m) { return a.*m; }(&A::a);
}
}
namespace case2 {
struct Cv {
  __device__ operator A *();
};
__device__ int f(Cv c) { return c->*&A::a; }
}
