// FLAGS: -std=c++20
struct X {
  int x;
};
struct Y {
  int y;
};
struct Z : X, Y {};
namespace case1 {
struct A {
  int a;
};
struct B : virtual A {
  int b;
};
struct C : virtual public A {
  int c;
};
struct E : B, C {
  int d;
};
struct F final : E {};
__device__ int f(B *b, E &e, F *g) {
  A *a = b;
  A &r = e;
  a = g;
  E l;
  E m = l;
  m = l;
  B z{};
  return b->a + e.a + e.c + l.a + sizeof(E);
}
static_assert(!__is_polymorphic(B) && !__is_empty(B) && __is_base_of(A, E) && __is_convertible(E *, A *));
}
namespace case2 {
struct alignas(32) A {
  int a;
  __device__ int n();
  enum { k };
};
struct B : virtual A {
  char b;
  __device__ int n();
  __device__ B(int);
  __device__ B(const B &);
};
struct C : virtual A {};
struct E : B, C {
  using B::B;
};
__device__ B mk();
struct F : B {
  __device__ F() : B(mk()) {}
};
struct G : private virtual A, C {};
__device__ int f(B &b, G &g, int A::*m) {
  E e(1);
  F h;
  A &a = g;
  return b.b + e.n() + E::k + b.*m;
}
}
