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
__device__ void f(int a, unsigned b) { a <=> b; }
}
namespace case2 {
__device__ void f(int a, bool b) { a <=> b; }
}
namespace case3 {
__device__ void f(int *a) { a <=> nullptr; }
}
namespace case4 {
struct S {
  int operator<(const S &) const = default;
};
}
namespace case5 {
struct N {};
struct S {
  N n;
  auto operator<=>(const S &) const = default;
};
__device__ bool f(S s) { return s < s; }
}
namespace case6 {
struct S {
  auto operator<=>(const S &) = default;
};
}
namespace case7 {
struct S {
  __device__ int operator<=>(const S &) const;
};
__device__ bool f(S s) { return s == s; }
}
namespace case8 {
struct S {};
bool operator==(const S &, const S &) = default;
}
