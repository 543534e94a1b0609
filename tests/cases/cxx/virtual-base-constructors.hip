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
  __device__ A(int = 0);
  __device__ ~A();
};
struct B : virtual A {
  int b;
  __device__ B() : A(1), b(a) {}
  __device__ B(int) : B() {}
  __device__ ~B() { b = a; }
};
struct C : virtual A, virtual Z {
  __device__ C(int);
  __device__ ~C();
};
struct E : B, C {
  __device__ E() : A(2), C(y) {}
};
struct G : virtual E, virtual C {
  __device__ G() : C(1) {}
};
__device__ void f() {
  E e;
  B b(1);
}
}
namespace case2 {
template <class... T> struct V : virtual T... {
  __device__ V() : T()... {}
};
template <class T> struct U : virtual V<T, Y> {
  __device__ virtual int f() { return this->x; }
};
template struct U<X>;
__device__ void f() { new U<X>[ 2 ]; }
__global__ void k(V<X> v, int *o) { *o = v.x; }
}
