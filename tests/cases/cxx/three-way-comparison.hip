// FLAGS: -std=c++20
namespace std {
struct Z {
  consteval Z(Z *) {}
};
struct partial_ordering {
  signed char v;
  static const partial_ordering less, equivalent, greater, unordered;
  friend constexpr bool operator==(partial_ordering a, Z) { return a.v == 0; }
  friend constexpr bool operator<(partial_ordering a, Z) { return a.v == -1; }
  friend constexpr bool operator>(partial_ordering a, Z) { return a.v == 1; }
};
inline constexpr partial_ordering partial_ordering::less{-1}, partial_ordering::equivalent{0},
    partial_ordering::greater{1}, partial_ordering::unordered{2};
struct strong_ordering {
  signed char v;
  static const strong_ordering less, equal, equivalent, greater;
  constexpr operator partial_ordering() const { return {v}; }
  friend constexpr bool operator==(strong_ordering a, Z) { return a.v == 0; }
  friend constexpr bool operator<(strong_ordering a, Z) { return a.v < 0; }
  friend constexpr bool operator<(Z, strong_ordering a) { return a.v > 0; }
  friend constexpr bool operator>=(strong_ordering a, Z) { return a.v >= 0; }
  friend constexpr strong_ordering operator<=>(Z, strong_ordering a) { return {(signed char)-a.v}; }
};
inline constexpr strong_ordering strong_ordering::less{-1}, strong_ordering::equal{0},
    strong_ordering::equivalent{0}, strong_ordering::greater{1};
}
namespace case1 {
enum class E : char { a, b };
enum U { u };
struct C {
  __device__ operator int() const;
};
__device__ void f(int a, unsigned b, float c, int *p, const int *q, E e, bool t, long l, char h, U z, C k) {
  auto r = a <=> a;
  r = b <=> 1;
  r = b <=> l;
  r = p <=> q;
  r = e <=> E::a;
  r = t <=> t;
  r = h <=> h;
  r = z <=> 1u;
  r = u <=> 1;
  r = z <=> z;
  auto s = c <=> a;
  s = c <=> 1.0;
  a <=> 2;
  bool x = a <=> 1 < 0;
  r = k <=> 1;
  r = 1 <=> 2;
}
static_assert((1 <=> 2) < 0 && (2.0 <=> 2) == 0 && (__builtin_nan("") <=> 1).v == 2 &&
              (E::b <=> E::a).v == 1);
constexpr int arr[2]{};
static_assert((arr <=> arr + 1) < 0);
}
namespace case2 {
struct A {
  int x;
  __device__ std::strong_ordering operator<=>(int) const;
};
struct B {
  __device__ int operator<=>(const B &) const;
  __device__ bool operator>(const B &) const;
};
template <class T> struct W {
  T t;
  template <class U> friend __device__ auto operator<=>(W a, W<U> b) { return a.t <=> b.t; }
};
__device__ bool f(A a, B b, W<int> w, W<long> v) {
  auto r = 1 <=> a;
  return a < 1 && 1 < a && a >= 2 && b <= b && b > b && w < v;
}
}
