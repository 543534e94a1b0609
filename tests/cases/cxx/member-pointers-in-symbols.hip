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
template <auto M> __device__ auto get(A &a) { return a.*M; }
template <int A::*M> __device__ int g2(A &a) { return a.*M; }
template <int (A::*F)(int)> __device__ int call(A &a) { return (a.*F)(1); }
template <class T, class K, T K::*M> struct H {};
template <auto> struct Q {};
__device__ void f(A &a, H<int, A, &A::a>, H<int, A, nullptr>, Q<&A::g>, Q<(int A::*)nullptr>, Q<&A::c2>) {
  get<&A::b>(a);
  g2<&A::a>(a);
  g2<nullptr>(a);
  call<&A::f>(a);
  call<&A::o>(a);
}
}
namespace case2 {
template <auto> struct Q {};
__device__ void f(Q<(int C::*)&A::a>) {}
struct P {
  int A::*m;
  int k;
};
__device__ void g(Q<P{&A::a, 1}>, Q<P{}>) {}
}
namespace case3 {
__device__ void f(int A::*, int A::*, int (A::*)(int), int (*)(int), int (A::*)(int), int (A::*)(int) const,
                  int (B::*)(int), void (A::*)() &&, void (A::*)() noexcept, int A::*const *, int A::*A::*,
                  int (A::*)[2], B *, B *) {}
template <class T, class K> __device__ auto g(T K::*m, K &k) -> decltype(k.*m) { return k.*m; }
template <class R, class K, class... X> __device__ auto c(R (K::*m)(X...), K *k) -> decltype((k->*m)(1)) {
  return 0;
}
template <class R, class K, class... X> __device__ void c(R (K::*m)(X...) const, K *k) {}
template <class T> __device__ auto has(int) -> decltype(&T::a) { return 0; }
template <class T> __device__ auto z(T t) -> decltype(t.*&A::a) { return t.a; }
__device__ void u(A &a) {
  g(&A::a, a);
  c(&A::f, &a);
  c(&A::g, &a);
  has<A>(0);
  z(a);
}
}
