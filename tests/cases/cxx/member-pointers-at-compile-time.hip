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
template <class> struct T { static constexpr int v = 0; };
template <class M, class K> struct T<M K::*> {
  static constexpr int v = 1;
  using m = M;
};
template <class R, class K, class... X> struct T<R (K::*)(X...)> { static constexpr int v = 2; };
template <class R, class K, class... X> struct T<R (K::*)(X...) const> { static constexpr int v = 3; };
static_assert(T<int>::v == 0 && T<int A::*>::v == 1 && T<decltype(&A::f)>::v == 2 &&
              T<decltype(&A::g)>::v == 3 && T<decltype(&A::r)>::v == 1 && T<decltype(&A::n)>::v == 1 &&
              T<int A::*const>::v == 0);
auto l = [](int) { return 1; };
static_assert(T<decltype(&decltype(l)::operator())>::v == 3);
static_assert(same<T<void (A::*)() &&>::m, void() &&>);
static_assert(same<decltype(&C::a), int A::*> && same<decltype(&A::st), int (*)(int)> &&
              sizeof(&A::f) == 16 && sizeof(int A::*) == 8 && __is_member_function_pointer(int(A::*)()) &&
              __is_member_object_pointer(int A::*) && __is_scalar(int A::*) && !__is_pointer(int A::*));
static_assert(__is_convertible(int A::*, const int C::*) && !__is_convertible(int C::*, int A::*) &&
              __is_convertible(void(A::*)() noexcept, void (A::*)()) &&
              !__is_convertible(void(A::*)(), void (A::*)() noexcept));
template <class K> char t(int K::*);
template <class K> long t(...);
static_assert(sizeof(t<A>(0)) == 1 && sizeof(t<int>(0)) == 8);
template <class K>
concept Ha = requires {
  &K::a;
};
static_assert(Ha<A> && !Ha<B>);
const A ca{};
static_assert(same<decltype(ca.*&A::a), const int &> && same<decltype(A{}.*&A::a), int &&>);
struct S {
  S (S::*p)();
  int i;
  __device__ int *q() { return &(S::i); }
  __device__ int S::*r() { return &S::i; }
  __device__ int *s() { return &S::z[0]; }
  int z[2];
  typedef void (S::*safe)();
  __device__ operator safe() const;
  __device__ operator int S::*();
  S(int S::*);
};
template <class X> struct O {
  struct I {
    int k;
  };
  int I::*a;
  typename X::type X::In::*b;
  static constexpr int O<X>::*c = nullptr;
};
struct X1 {
  using type = int;
  struct In;
};
O<X1> o;
int ::A::*gp;
static_assert(noexcept((A{}.*&A::n)()) && !noexcept((A{}.*&A::r)()));
}
namespace case2 {
struct P {
  int x, y;
  constexpr int s(int k) const { return x + y + k; }
  constexpr virtual int v() const { return 1; }
  constexpr P(int a, int b) : x(a), y(b) {}
};
struct E {
  int e = 7;
  virtual constexpr int q() const { return 0; }
};
struct R : E, P {
  int z = 9;
  constexpr R() : P(1, 2) {}
  constexpr int v() const override { return 5; }
};
constexpr R r;
constexpr int R::*m = &P::y;
static_assert(r.*m == 2 && (&r)->*&P::x == 1 && (r.*&P::s)(4) == 7 && (r.*&P::v)() == 5 && m && m != &P::x &&
              m == &P::y && m != nullptr);
constexpr auto d = static_cast<int P::*>(&R::z);
static_assert(static_cast<const P &>(r).*d == 9 && static_cast<int R::*>(d) == &R::z && !(int P::*)0);
constexpr int f() {
  P p(1, 2);
  for (auto k : (int P::*[2]){&P::x, &P::y})
    p.*k += 3;
  return p.x * p.y;
}
}
