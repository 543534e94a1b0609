// FLAGS: --offload-arch=gfx942 -std=c++20
// EXPECT: same-output
// <utility>, <array>, <initializer_list>, <algorithm>, <functional>, <new> and <cstring>.
#include "check.h"

#include <algorithm>
#include <array>
#include <bit>
#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <functional>
#include <initializer_list>
#include <new>
#include <utility>

using Row = std::array<int, 3>;
using Pair = std::pair<int, float>;

__global__ void names(Row, Pair, std::make_index_sequence<3>, std::make_integer_sequence<char, 2>, std::index_sequence_for<int>,
                      std::plus<>, std::less<int>, std::initializer_list<int> *, std::tuple_element_t<1, const Pair> *) {}

static_assert(sizeof(Row) == 12 && sizeof(std::array<int, 0>) == 1 && std::array<int, 0>{}.empty() && sizeof(Pair) == 8);
static_assert(std::tuple_size_v<const Row> == 3 && std::tuple_size<Pair>::value == 2 && std::is_aggregate_v<Row>);
static_assert(std::is_same_v<decltype(std::array{1, 2, 3}), Row> && std::is_same_v<decltype(std::pair(1, 2.0f)), Pair>);
static_assert(std::is_same_v<decltype(std::get<0>(Row{})), int &&> && std::integer_sequence<int, 4, 5>::size() == 2);
static_assert(std::max({1, 7, 3}) == 7 && std::clamp(9, 1, 5) == 5 && Row{1, 2, 3}.back() == 3 && Pair(1, 2) < Pair(1, 3));

__device__ int kind(int &) { return 1; }
__device__ int kind(const int &) { return 2; }
__device__ int kind(int &&) { return 3; }
template <class T> __device__ int forwarded(T &&x) { return kind(std::forward<T>(x)); }
template <size_t... I> __device__ int weighted(const Row &row, std::index_sequence<I...>) { return (... + (std::get<I>(row) * int(I + 1))); }

__device__ int digits(std::initializer_list<int> items) {
  int all = items.size();
  for (int item : items) all = all * 10 + item;
  return items.size() ? all + 10000 * std::max(items) - 100000 * std::min(items) : all;
}

#define ORDER(a, b) CHECK((a == b) + 2 * (a != b) + 4 * (a < b) + 8 * (a <= b) + 16 * (a > b) + 32 * (a >= b))
#define BINARY(name) CHECK(std::name<int>()(a, b + 3)); CHECK(std::name<>{}(a, long(b + 3)))
#define UNARY(name) CHECK(std::name<int>()(a)); CHECK(std::name<>{}(long(a)))

extern "C" __global__ void run(unsigned *out, const unsigned *in) {
  const unsigned id = rank_in_grid();
  int a = in[id] % 5 - 2, b = in[id + 4000] % 5 - 2, c = in[id + 8000] % 5 - 2;
  const float x = a ? a : __builtin_nanf(""), y = b;
  const auto nearer = [](int p, int q) { return p * p < q * q; };

  CHECK(std::min(a, b)); CHECK(std::max(a, b)); CHECK(std::min(x, y)); CHECK(std::max(x, y)); CHECK(std::max<long>(a, 1));
  CHECK(&std::min(a, b) == &a); CHECK(&std::max(a, b) == &a); CHECK(std::min(a, b, nearer)); CHECK(std::max(a, b, nearer));
  CHECK(std::min({a, b, c})); CHECK(std::max({a, b, c})); CHECK(std::min({a, b, c}, nearer)); CHECK(std::max({a, b, c}, nearer));
  CHECK(std::clamp(a, -1, 1)); CHECK(std::clamp(x, -1.0f, 1.0f)); CHECK(std::clamp(a, 1, -1, std::greater<int>()));
  CHECK(std::minmax(a, b).first); CHECK(std::minmax(a, b, nearer).second);

  BINARY(plus); BINARY(minus); BINARY(multiplies); BINARY(divides); BINARY(modulus); BINARY(bit_and); BINARY(bit_or);
  BINARY(bit_xor); BINARY(equal_to); BINARY(not_equal_to); BINARY(less); BINARY(less_equal); BINARY(greater);
  BINARY(greater_equal); BINARY(logical_and); BINARY(logical_or); UNARY(negate); UNARY(bit_not); UNARY(logical_not);

  CHECK(kind(std::move(a))); CHECK(kind(std::as_const(a))); CHECK(forwarded(a)); CHECK(forwarded(4));
  CHECK(*std::addressof(a)); CHECK(std::bit_cast<unsigned>(y)); CHECK(digits({a, b, c})); CHECK(digits({}));
  std::swap(a, b);
  CHECK(std::exchange(c, a)); CHECK(digits({a, b, c}));

  Pair p = std::make_pair(a, b), q{b, y}, zero;
  ORDER(p, q);
  zero = p, std::get<0>(zero) += 1;
  const auto [first, second] = zero;
  CHECK(first); CHECK(second); CHECK(std::get<1>(q));

  Row row{a, b, 1}, other = {{b, a}};
  const std::array<float, 2> left{float(a), y}, right{y, float(c)};
  ORDER(left, right);
  CHECK(row[id % 3]); CHECK(row.front()); CHECK(row.back()); CHECK(row.data()[1]); CHECK(row.size()); CHECK(row.max_size());
  CHECK(row.end() - row.begin()); CHECK(row.cend() - row.cbegin()); CHECK(weighted(row, std::make_index_sequence<3>{}));
  CHECK(std::end(row) - std::begin(row)); CHECK(std::cend(row) - std::cbegin(row)); CHECK(std::size(row));
  for (Row::reverse_iterator i = row.rbegin(); i != row.rend(); i++) CHECK(*i * (row.rend() - i));
  CHECK(*row.rbegin()); CHECK(row.rend() - row.rbegin()); CHECK(row.crbegin()[1]); CHECK(*--row.crend());
  AGAINST(row.at(id % 3), row[id % 3]);
  other.fill(c), row.swap(other);
  auto &[r, s, t] = other;
  CHECK(digits({r, s, t, row[2]}));

  int plain[3] = {a, b, c}, copy[3];
  memset(copy, a, sizeof copy), memcpy(copy, plain, 5);
  std::swap(plain, copy);
  CHECK(plain[1]); CHECK(plain[2]); CHECK(std::end(plain) - std::begin(plain)); CHECK(std::size(plain));
  alignas(Pair) char room[sizeof(Pair)];
  CHECK((new (room) Pair(a, y))->second);
}
