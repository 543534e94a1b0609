// FLAGS: -std=c++20
template <class T> concept Whole = __is_integral(T);
template <class T> concept Number = Whole<T> || __is_floating_point(T);
template <class T> concept Wide = sizeof(T) >= 4;
template <class T> concept WideWhole = Wide<T> && Whole<T>;

template <Number T> constexpr int rank(T) { return 1; }
template <Whole T> constexpr int rank(T) { return 2; }
template <class T> constexpr int rank(T) requires WideWhole<T> { return 3; }
static_assert(rank(1.0) == 1 && rank('a') == 2 && rank(1) == 3);

template <class A, class B> constexpr int pair = 0;
template <Wide A, class B> constexpr int pair<A, B> = 1;
template <Wide A, Wide B> constexpr int pair<A, B> = 2;
static_assert(pair<char, int> == 0 && pair<int, char> == 1 && pair<int, int> == 2);

template <class T> struct Holder {
  static constexpr int rank() requires Number<T> { return 1; }
  static constexpr int rank() requires Whole<T> { return 2; }
};
constexpr auto chosen = &Holder<int>::rank;
__device__ int ranks[] = {Holder<float>::rank(), Holder<int>::rank(), chosen()};
