// FLAGS: -target-cpu gfx942 -std=c++17
#define DEVICE __attribute__((device))
template <class T> struct Outer {
  template <class U> DEVICE int inside(U, int extra = 10) { return 1 + extra; }
  template <class U> DEVICE int outside(U);
  template <class U> DEVICE int outside(U, U);
  template <class U> struct Inner { static constexpr int value = 1; };
  template <class U> struct Inner<U *> { static constexpr int value = 5; };
  template <class U> static constexpr int variable = 1;
};
template <class T> template <class U> DEVICE int Outer<T>::outside(U) { return 1; }
template <class T> template <class U> DEVICE int Outer<T>::outside(U, U) { return 3; }

template <> template <class V> DEVICE int Outer<int>::inside(V, int extra);
template <> template <class V> DEVICE int Outer<int>::inside(V, int extra) { return 2 + extra; }
template <> template <class U> DEVICE int Outer<int>::outside(U) { return 2; }
template <> template <class U> struct Outer<int>::Inner { static constexpr int value = 2; };
template <> template <class U> inline constexpr int Outer<int>::variable = 2;

static_assert(Outer<int>::Inner<int>::value == 2 && Outer<int>::Inner<int *>::value == 2);
static_assert(Outer<char>::Inner<int>::value == 1 && Outer<char>::Inner<int *>::value == 5);
static_assert(Outer<int>::variable<int> == 2 && Outer<char>::variable<int> == 1);
DEVICE int use(Outer<int> special, Outer<char> general) {
  return special.inside(0) + special.outside(0, 0) + special.outside(0) + general.inside(0) + general.outside(0);
}
