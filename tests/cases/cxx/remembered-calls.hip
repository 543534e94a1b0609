// FLAGS: -target-cpu gfx942 -std=c++17
// A call on empty classes can still depend on which objects they are.
#define DEVICE __attribute__((device))
struct Empty {};
constexpr bool same(const Empty &a, const Empty &b) { return &a == &b; }
constexpr bool through(const Empty &a, const Empty &b) { return same(a, b); }
constexpr const Empty &itself(const Empty &a) { return a; }
constexpr Empty one, two;
static_assert(through(one, one) && !through(one, two) && &itself(one) != &itself(two));

template <class Whole> struct Part {
  constexpr int value() const { return static_cast<const Whole &>(*this).held; }
};
struct Whole : Part<Whole> { int held; };
static_assert(Whole{{}, 1}.value() + Whole{{}, 2}.value() == 3);

struct Pair { int a, b; };
constexpr Pair make(int a) { return {a, 0}; }
constexpr int changed() {
  Pair first = make(1);
  first.b = 5;
  return first.b + make(1).b + make(2).a;
}
static_assert(changed() == 7 && changed() == 7);

constexpr int mode() { return __builtin_is_constant_evaluated() ? 1 : 2; }
constexpr int at_compile_time = mode();
DEVICE int modes() { return mode() == 2 ? at_compile_time : 0; }
