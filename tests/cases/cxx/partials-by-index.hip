// FLAGS: -target-cpu gfx942 -std=c++17
// Partial specialisations that differ in which arguments are fixed, and those that deduction alone cannot decide.
template <class...> using void_t = void;
template <class T, class...> using first = T;
template <class...> struct List {};
template <int...> struct Numbers {};
struct Has { using type = int; };

template <class A, class B, int N> struct Table { static constexpr int value = 0; };
template <class B> struct Table<int, B, 1> { static constexpr int value = 1; };
template <class A> struct Table<A, int, 2> { static constexpr int value = 2; };
template <class A, int N> struct Table<A *, A *, N> { static constexpr int value = 3; };
template <class A> struct Table<A, void_t<typename A::type>, 4> { static constexpr int value = 4; };
template <class A> struct Table<A, first<A, typename A::type>, 5> { static constexpr int value = 5; };
template <class H, class... T, int... I> struct Table<List<H, T...>, Numbers<I...>, 6> {
  static constexpr int value = 10 * sizeof...(T) + (I + ... + 0);
};
template <class T, T V> struct Typed {};
template <class T, T V> struct Table<Typed<T, V>, T, 7> { static constexpr int value = V; };

static_assert(Table<int, int, 1>::value == 1 && Table<int, int, 2>::value == 2 && Table<int, int, 3>::value == 0);
static_assert(Table<int *, int *, 9>::value == 3 && Table<int *, char *, 9>::value == 0);
static_assert(Table<Has, void, 4>::value == 4 && Table<char, void, 4>::value == 0);
static_assert(Table<Has, Has, 5>::value == 5 && Table<char, char, 5>::value == 0);
static_assert(Table<List<int, int, int>, Numbers<1, 2>, 6>::value == 23 && Table<List<>, Numbers<>, 6>::value == 0);
static_assert(Table<const List<int>, Numbers<>, 6>::value == 0);
static_assert(Table<Typed<char, 7>, char, 7>::value == 7 && Table<Typed<char, 7>, int, 7>::value == 0);
__attribute__((global)) void kernel(int *out) { *out = Table<List<int, char>, Numbers<3>, 6>::value; }
