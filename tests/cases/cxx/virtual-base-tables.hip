// FLAGS: -std=c++20
struct X {
  int x;
};
struct Y {
  int y;
};
struct Z : X, Y {};
namespace case1 {
struct I {
  __device__ virtual int f() = 0;
  __device__ virtual ~I() {}
};
struct J : virtual I {
  __device__ virtual int g() { return 1; }
};
struct K : virtual I {
  int k;
  __device__ int f() override { return k; }
};
struct L : J, K {
  __device__ int g() override { return 2; }
};
__device__ int u(L *p) {
  L l;
  I *i = &l;
  delete p;
  return i->f() + p->f() + p->g();
}
}
namespace case2 {
struct A {
  int a;
  __device__ virtual void f();
  __device__ virtual void g();
};
struct B : virtual A {
  __device__ void f() override;
  __device__ virtual void h();
};
struct C : virtual A {
  __device__ void g() override;
};
struct E : B, C {
  __device__ E();
  __device__ void h() override;
  __device__ void f() override;
};
__device__ void E::h() {}
__device__ void E::f() {}
__device__ E::E() {}
__device__ void B::f() {}
__device__ void u() { C c; }
}
