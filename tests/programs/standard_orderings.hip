// FLAGS: --offload-arch=gfx942 -std=c++20
// EXPECT: same-output
// <compare>
#include "check.h"

#include <compare>

using std::partial_ordering, std::strong_ordering, std::weak_ordering;

__global__ void names(strong_ordering, weak_ordering, std::common_comparison_category_t<strong_ordering, partial_ordering>) {}
static_assert(std::is_void_v<std::common_comparison_category_t<int>> && std::is_same_v<std::common_comparison_category_t<>, strong_ordering>);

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
}
