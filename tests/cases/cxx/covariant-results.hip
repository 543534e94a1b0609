// FLAGS: -std=c++20
struct X {
  int x;
};
struct Y {
  int y;
};
struct Z : X, Y {};
struct M {
  __device__ virtual Y *f();
  __device__ virtual Y &r();
};
struct O {
  __device__ virtual void o();
};
struct N : O, M {
  __device__ Z *f();
  __device__ Z &r();
};
struct P : M {
  __device__ Z *f();
};
struct W : virtual Z {};
struct Q : P {
  __device__ W *f();
  __device__ W &r();
};
__device__ Z *N::f() { return 0; }
__device__ Z *P::f() { return 0; }
__device__ W *Q::f() { return 0; }
__device__ W &Q::r() { return *f(); }
__device__ Y *u(P *p, Q *q) {
  q->f();
  return p->f();
}
struct S {
  __device__ virtual S *self();
};
struct T : O, S {
  __device__ T *self() override;
};
__device__ T *T::self() { return this; }
struct CM {
  constexpr virtual const Y *g() const { return 0; }
};
struct CN : CM {
  Z z{{1}, {2}};
  constexpr const Z *g() const override { return &z; }
};
constexpr int c() {
  CN n;
  const CM &m = n;
  return m.g()->y;
}
static_assert(c() == 2);
