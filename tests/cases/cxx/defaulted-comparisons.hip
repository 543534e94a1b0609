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
struct P {
  int a;
  long b;
  auto operator<=>(const P &) const = default;
};
struct Q : P {
  float f;
  int z[2][2];
  friend auto operator<=>(const Q &, const Q &) = default;
};
struct N {
  auto operator<=>(const N &) const = default;
};
__device__ bool f(P p, Q q, N n) { return p < p && p == p && q > q && q != q && n < n && n == n; }
static_assert(P{1, 2} < P{1, 3} && P{1, 2} == P{1, 2} && Q{{1, 2}, 3} > Q{{1, 2}, 2});
static_assert(noexcept(P{} == P{}));
}
namespace case2 {
struct O {
  __device__ bool operator==(const O &) const;
  __device__ bool operator<(const O &) const;
};
struct S {
  O o;
  int i;
  __device__ std::strong_ordering operator<=>(const S &) const = default;
  __device__ bool operator>=(const S &) const = default;
  __device__ bool operator!=(const S &) const = default;
};
struct T {
  O o;
  __device__ std::partial_ordering operator<=>(const T &) const = default;
};
__device__ bool f(S s, T t) { return s >= s && s != s && t < t; }
}
namespace case3 {
struct S {
  int i;
  __device__ std::strong_ordering operator<=>(const S &) const;
  __device__ friend bool operator==(S, S);
};
__device__ std::strong_ordering S::operator<=>(const S &) const = default;
__device__ bool operator==(S, S) = default;
template <class T> struct X {
  T t;
  auto operator<=>(const X &) const = default;
};
struct No {};
template <class T>
concept Lt = requires(T t) {
  t < t;
};
template <class T>
concept Eq = requires(T t) {
  t == t;
};
static_assert(Lt<X<int>> && !Lt<X<No>> && !Eq<X<No>> && !Lt<X<int &>>);
template <class T> __device__ auto c(T a) -> decltype(a <=> a) { return a <=> a; }
__device__ bool f(X<X<int>> x) {
  c(1);
  return x < x;
}
}
