// FLAGS: --offload-arch=gfx942 -std=c++20
// EXPECT: same-output
// <compare>
#include "check.h"

#include <compare>
#include <optional>
#include <string_view>

using std::partial_ordering, std::strong_ordering, std::weak_ordering;

__global__ void names(strong_ordering, weak_ordering, std::common_comparison_category_t<strong_ordering, partial_ordering>) {}
static_assert(std::is_void_v<std::common_comparison_category_t<int>> && std::is_same_v<std::common_comparison_category_t<>, strong_ordering>);

struct Old {
  int n;
  constexpr bool operator<(Old other) const { return n < other.n; }
};
struct Record {
  std::pair<int, float> key;
  std::optional<int> extra;
  auto operator<=>(const Record &) const = default;
};
static_assert(std::three_way_comparable<float> && !std::three_way_comparable<float, weak_ordering> && !std::three_way_comparable_with<Old, Old>);
static_assert(std::is_same_v<std::compare_three_way_result_t<std::tuple<int, Old>>, weak_ordering> && (std::string_view("a") <=> "b") < 0);

template <class Order> __device__ int tests(Order order) {
  int all = __builtin_bit_cast(signed char, order);
  for (bool holds : {order == 0, 0 != order, order < 0, order <= 0, order > 0, order >= 0, 0 < order, 0 <= order, 0 > order, 0 >= order,
                     std::is_eq(order), std::is_neq(order), std::is_lt(order), std::is_lteq(order), std::is_gt(order), std::is_gteq(order),
                     order == partial_ordering::less, (0 <=> order) < 0})
    all = all * 2 + holds;
  return all;
}

extern "C" __global__ void run(unsigned *out, const unsigned *in) {
  unsigned id = rank_in_grid();
  CHECK(tests(partial_ordering::unordered)), CHECK(tests(partial_ordering::less)), CHECK(tests(weak_ordering::equivalent));
  CHECK(tests(strong_ordering::equal)), CHECK(tests(strong_ordering::greater)), CHECK(tests<weak_ordering>(strong_ordering::less));
  int a = in[id] % 2, b = in[id + 1] % 2, c = in[id + 2] % 2, d = in[id + 3] % 2;
  float x = in[id + 4] % 3 ? a : NAN;
  std::optional<int> none, maybe = c ? none : d;
  CHECK(tests(std::pair(x, a) <=> std::pair(1.f, b))), CHECK(std::pair(x, a) < std::pair(1.f, b)), CHECK(std::array{x, 0.f} >= std::array{1.f, 1.f * b});
  CHECK(tests(std::tuple(a, Old{b}) <=> std::tuple(long(c), Old{d}))), CHECK(std::tuple(x, a) <= std::tuple(0, b)), CHECK(tests(std::compare_three_way()(x, b)));
  CHECK(tests(maybe <=> b)), CHECK(tests(std::nullopt <=> maybe)), CHECK(tests(Record{{a, x}, maybe} <=> Record{{b, 1}, 0}));
  float left[] = {x, 1}, right[] = {1.f * b, 1};
  CHECK(tests(std::lexicographical_compare_three_way(left, left + 1 + c, right, right + 1 + d)));
}
