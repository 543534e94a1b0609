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
__device__ int f(A &a, A *p, C *c, int A::*m) {
  int A::*q = &A::a;
  q = nullptr;
  q = m;
  a.*q = 1;
  return p->*m + c->*m + (*c).*m + A().*m;
}
__device__ char A::*g() { return &A::c2; }
__device__ bool h(int A::*m, int C::*n) {
  if (m)
    return !n;
  return m == n || m != nullptr || 0 == m;
}
__device__ int A::*i(int C::*n) {
  int C::*k = &A::a;
  const int C::*z = k;
  return static_cast<int A::*>(n);
}
__device__ float B::*j(int A::*m) { return reinterpret_cast<float B::*>(m); }
