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
__device__ void f(int n) {
  delete new int;
  new int();
  new float{1};
  new P;
  new P();
  new P{1, 2};
  delete new C;
  new C(n);
  new (C){};
  delete new A;
  new auto(n);
  new int *(nullptr);
  new const int(3);
  ::new (&n) int(2);
  new (int);
  new P(1, 2);
  operator delete(::operator new(4));
}
}
namespace case2 {
__device__ void f(int n, std::nothrow_t t) {
  new (t) int;
  new (t) int(1);
  new (t) C;
  new (t) C[n];
  new (t) int[n];
}
}
namespace case3 {
struct W : P, V {
  __device__ ~W() {}
};
struct F final : V {};
struct X : V {
  __device__ void *operator new(size_t);
  __device__ void operator delete(void *, size_t);
  __device__ ~X();
};
__device__ X::~X() {}
__device__ void f(V *v, F *g, X *x) {
  delete v;
  ::delete v;
  delete g;
  delete new W;
  delete x;
  new X;
  ::new X;
}
}
