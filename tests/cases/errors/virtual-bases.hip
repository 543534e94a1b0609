// FLAGS: -std=c++20
struct X {
  int x;
};
struct Y {
  int y;
};
struct Z : X, Y {};
namespace case1 {
struct B : virtual X {};
__device__ B *f(X *x) { return static_cast<B *>(x); }
}
namespace case2 {
struct A {
  __device__ virtual void f();
};
struct B : virtual A {
  __device__ void f();
};
struct C : virtual A {
  __device__ void f();
};
struct E : B, C {};
}
namespace case3 {
struct B : virtual X {};
__device__ int B::*m = &X::x;
}
namespace case4 {
struct B : virtual X {};
struct C : X {};
struct E : B, C {};
__device__ int f(E &e) { return e.x; }
}
namespace case5 {
struct B : virtual X {};
constexpr B b;
}
namespace case6 {
struct A {
  __device__ A(int);
};
struct B : virtual A {
  __device__ B() : A(1) {}
};
struct C : B {
  __device__ C() {}
};
}
namespace case7 {
struct B : virtual X {};
__device__ B b;
}
namespace case8 {
struct I {
  __device__ virtual void f() = 0;
};
struct B : virtual I {};
__device__ void f() { B b; }
}
namespace case9 {
struct B : virtual X {};
static_assert(__builtin_offsetof(B, x));
}
