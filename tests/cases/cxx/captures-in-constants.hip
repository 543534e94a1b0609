// A template argument or an array's size makes a lambda capture, unless an instance has no need to rebuild it.
#define DEVICE __attribute__((device))
template <int V> struct Constant {
  static constexpr int value = V;
  int member = V;
  DEVICE constexpr operator int() const { return V; }
};
template <int> struct Number {};
template <int> DEVICE void take() {}

template <class T> DEVICE void in_template(unsigned long *sizes, T parameter) {
  constexpr T dependent{};
  constexpr Constant<2> fixed{};
  auto a = [&] { Number<dependent.value> n; };
  auto b = [&] { Number<dependent.member> n; };
  auto c = [&] { Number<fixed.value> n; };
  auto d = [&](auto) { Number<fixed.value> n; };
  auto e = [&] { take<fixed.value>(); };
  auto f = [&] { int cells[dependent]; };
  auto g = [&] { int cells[fixed]; };
  auto h = [&] { Number<parameter.value> n; };
  auto i = [&] { Number<sizeof(dependent)> n; };
  auto j = [&] { switch (0) { case fixed.value:; } };
  *sizes = sizeof a + 10 * (sizeof b + 10 * (sizeof c + 10 * (sizeof d + 10 * sizeof e)));
  sizes[1] = sizeof f + 10 * (sizeof g + 10 * (sizeof h + 10 * (sizeof i + 10 * sizeof j)));
}

DEVICE void outside_templates(unsigned long *sizes) {
  constexpr Constant<2> fixed{};
  auto a = [&] { Number<fixed.value> n; };
  sizes[2] = sizeof a;
  in_template(sizes, fixed);
}
