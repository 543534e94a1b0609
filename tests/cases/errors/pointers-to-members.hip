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
__device__ void f(A a) { auto x = a.*&A::f; }
}
namespace case2 {
__device__ void f(A a) { auto x = &(A::f); }
}
namespace case3 {
__device__ void f(A a) { auto x = &a.f; }
}
namespace case4 {
__device__ void f(const A a) { (a.*&A::f)(1); }
}
namespace case5 {
__device__ void f(B a) { a.*&A::a; }
}
namespace case6 {
__device__ void f(A a) { (a.*&A::r)(); }
}
namespace case7 {
__device__ void f(int A::*a) { a < a; }
}
namespace case8 {
__device__ void f(int A::*a) { (long)a; }
}
namespace case9 {
__device__ void f(int A::*a) { a + 1; }
}
namespace case10 {
int &A::*p;
}
namespace case11 {
namespace N {}
int N::*p;
}
namespace case12 {
__device__ void f(int A::*a) { *a; }
}
namespace case13 {
__device__ void f(A a) { int (A::*p)(int) = A::f; }
}
namespace case14 {
class P {
  int x;
};
__device__ void f() { &P::x; }
}
namespace case15 {
__device__ void f(A a) { a.*&A::f; }
}
