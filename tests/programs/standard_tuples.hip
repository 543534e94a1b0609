// FLAGS: --offload-arch=gfx942 -std=c++20
// EXPECT: same-output
// <tuple>, <optional>, pair, and the call wrappers of <functional>.
#include "check.h"

#include <functional>
#include <memory>
#include <optional>
#include <tuple>

using std::get, std::optional, std::pair, std::tuple;
struct Empty {};
struct Final final {};
struct Explicit { constexpr explicit Explicit(int x) : n(x) {} int n; };
struct Unique {
  int n;
  constexpr Unique(int x = 0) : n(x) {}
  constexpr Unique(Unique &&other) : n(other.n) { other.n = -1; }
  constexpr Unique &operator=(Unique &&other) { return n = other.n, other.n = -1, *this; }
};
struct Account {
  int balance;
  constexpr int with(int more) const { return balance * 4 + more; }
};
// Writes a digit for each special member that runs.
struct Traced {
  u64 *log;
  constexpr void mark(int digit) const { *log = *log * 7 + digit; }
  constexpr Traced(u64 *to) : log(to) { mark(1); }
  constexpr Traced(const Traced &other) : log(other.log) { mark(2); }
  constexpr Traced(Traced &&other) : log(other.log) { mark(3); }
  constexpr Traced &operator=(const Traced &) { return mark(4), *this; }
  constexpr Traced &operator=(Traced &&) { return mark(5), *this; }
  constexpr ~Traced() { mark(6); }
};

__global__ void names(tuple<int, float>, tuple<>, optional<double>, std::nullopt_t, std::reference_wrapper<int>, std::identity, std::in_place_t,
                      std::in_place_type_t<int>, std::in_place_index_t<1>, std::piecewise_construct_t, decltype(std::ignore)) {}
template <class T> __global__ void dependent(T, std::tuple_element_t<0, T>, std::unwrap_ref_decay_t<T>, std::unwrap_reference_t<T>) {}
template __global__ void dependent(tuple<char, int>, char, tuple<char, int>, tuple<char, int>);

template <class T> struct Derived : T { char last; };
template <class T> __device__ u64 shape() {
  bool traits[] = {std::is_trivially_copyable_v<T>, std::is_trivially_copy_constructible_v<T>, std::is_trivially_move_constructible_v<T>,
                   std::is_trivially_destructible_v<T>, std::is_trivially_copy_assignable_v<T>, std::is_copy_constructible_v<T>,
                   std::is_move_constructible_v<T>, std::is_copy_assignable_v<T>, std::is_move_assignable_v<T>,
                   std::is_default_constructible_v<T>, std::is_empty_v<T>, std::is_standard_layout_v<T>};
  u64 all = (sizeof(T) * 256 + alignof(T)) * 256 + sizeof(Derived<T>);
  for (bool trait : traits) all = all * 2 + trait;
  return all;
}
template <class... T> __device__ u64 offsets() {
  tuple<T...> t;
  return std::apply([&](auto &...item) { u64 all = sizeof t; return ((all = all * 64 + ((char *)&item - (char *)&t)), ...); }, t);
}
template <class A, class B> __device__ int order(const A &a, const B &b) { return (a == b) + 2 * (a != b) + 4 * (a < b) + 8 * (a <= b) + 16 * (a > b) + 32 * (a >= b); }
__device__ tuple<int, int> divide(int a, int b) { return {a / b, a % b}; }
__device__ optional<int> halve(int n) { return n % 2 ? std::nullopt : optional(n / 2); }

static_assert(std::is_same_v<decltype(std::tuple_cat(tuple<int &>(std::declval<int &>()), pair(1, 'a'), std::array{1.f})), tuple<int &, int, char, float>>);
static_assert(std::is_same_v<decltype(tuple(pair(1, 2.f))), tuple<int, float>> && std::is_same_v<decltype(tuple(tuple(1))), tuple<int>>);
static_assert(std::is_same_v<decltype(get<0>(std::declval<const tuple<int &>>())), int &> && std::tuple_size_v<volatile tuple<int>> == 1);
static_assert(!std::is_convertible_v<int, tuple<Explicit>> && !std::is_convertible_v<int, optional<Explicit>> && !std::is_constructible_v<tuple<int, int>, int>);
static_assert(!std::is_convertible_v<pair<int, int>, pair<Explicit, int>> && std::is_constructible_v<pair<Explicit, int>, pair<int, int>>);
static_assert(std::is_same_v<std::invoke_result_t<int Account::*, Account>, int &&> && !std::is_invocable_v<int Account::*, int>);
static_assert(get<char>(tuple(1, 'a')) == 'a' && tuple(1, 2) < tuple(1, 3.5) && optional(3).value_or(4) == 3 && tuple() == tuple());
static_assert([] { optional<int> o; o = 4; o.emplace(*o + 1); return *o; }() == 5);

extern "C" __global__ void run(unsigned *out, const unsigned *in) {
  unsigned id = rank_in_grid();
  int a = in[id] % 3, b = in[id + 1] % 3, c = in[id + 2] % 3, d = in[id + 3] % 3;
  CHECK(shape<tuple<int>>()), CHECK(shape<tuple<char, int>>()), CHECK(shape<tuple<>>()), CHECK(shape<tuple<Empty, Empty>>());
  CHECK(shape<tuple<int &>>()), CHECK(shape<tuple<const int, int>>()), CHECK(shape<tuple<Unique, int>>()), CHECK(shape<tuple<int &&>>());
  CHECK(shape<pair<int, char>>()), CHECK(shape<pair<int &, int>>()), CHECK(shape<pair<const int, int>>()), CHECK(shape<pair<Unique, int>>());
  CHECK(shape<optional<int>>()), CHECK(shape<optional<Empty>>()), CHECK(shape<optional<Unique>>()), CHECK(shape<optional<Traced>>());
  CHECK(shape<optional<pair<int, int>>>()), CHECK(shape<optional<tuple<int>>>());
  CHECK(offsets<char, double, short, int>()), CHECK(offsets<Empty, int, Empty, Final>()), CHECK(offsets<tuple<Empty>, Empty, tuple<>, char>());
  CHECK(offsets<char, tuple<char, int>, optional<short>, pair<int, char>>()), CHECK(offsets<std::plus<int>, std::minus<int>, std::less<>>());

  auto [quotient, remainder] = divide(in[id] >> 8, a + 5);
  CHECK(quotient), CHECK(remainder), CHECK(order(tuple(a, b), tuple(c, long(d)))), CHECK(order(pair(a, b), pair(c, d)));
  std::tie(quotient, std::ignore, remainder) = std::make_tuple(b, 1.5, c), CHECK(quotient * 4 + remainder);
  std::tie(quotient, remainder) = pair(d, a), CHECK(quotient * 4 + remainder);
  get<0>(std::make_tuple(std::ref(quotient))) += 5, std::make_pair(1, std::ref(remainder)).second += 7, CHECK(quotient), CHECK(remainder);
  tuple<long, float> wide = tuple(a, b), other(pair(c, d)), zero;
  std::swap(wide, other), CHECK(get<long>(wide)), CHECK(get<1>(other)), CHECK(get<0>(zero)), CHECK(get<float>(pair(a, 1.f * b)));
  CHECK(std::apply([](auto... x) { int all = 0; return ((all = all * 4 + x), ...); }, std::tuple_cat(tuple(a), pair(b, c), tuple(), std::array{d, a})));
  CHECK(std::make_from_tuple<Explicit>(tuple(a)).n), CHECK(pair<Explicit, Unique>(std::piecewise_construct, std::forward_as_tuple(b), tuple()).first.n);
  tuple<Unique, int> source(a, b), target(std::move(source));
  CHECK(get<0>(source).n), source = std::move(target), CHECK(get<0>(source).n), CHECK(get<0>(target).n), CHECK(get<0>(get<0>(tuple<tuple<int>>(tuple(a)))));

  optional<int> x = halve(a), y = halve(b);
  optional<long> z = x;
  CHECK(order(x, y)), CHECK(order(x, c)), CHECK(order(c, y)), CHECK(order(x, std::nullopt)), CHECK(order(std::nullopt, y)), CHECK(order(z, y));
  std::swap(x, y), CHECK(x.value_or(9)), CHECK(y ? *y : 9), z = y, CHECK(z.has_value()), x = {}, CHECK(bool(x)), x = d, CHECK(*x);
  CHECK(std::make_optional(a).value_or(1.5)), CHECK(std::make_optional<pair<int, int>>(a, b)->second), CHECK(optional<Explicit>(std::in_place, c)->n);
  u64 log = 0;
  {
    optional<Traced> p, q;
    if (a) p.emplace(&log);
    if (b) q = Traced(&log);
    optional<Traced> copy = p, moved = std::move(q);
    copy = q, moved = std::move(p), p.reset(), q = std::nullopt;
    tuple<Traced, int> t(&log, 1), u = t;
    u = std::move(t);
  }
  CHECK(log);
  alignas(Traced) char room[sizeof(Traced)];
  std::destroy_at(std::launder(std::construct_at((Traced *)room, &log))), CHECK(log), CHECK(*std::assume_aligned<4>(std::to_address(in + id)));

  auto weigh = [](int p, int q) { return p * 4 + q; };
  CHECK(std::invoke(weigh, a, b)), CHECK(std::cref(weigh)(c, d)), CHECK(std::bind_front(weigh, a)(d)), CHECK(std::not_fn(weigh)(a, b));
  Account account{a}, *pointer = &account;
  std::invoke(&Account::balance, pointer) += b, CHECK(std::invoke(&Account::balance, std::cref(account))), CHECK(std::invoke(&Account::with, account, c));
  CHECK(std::mem_fn(&Account::with)(pointer, d)), CHECK(std::apply(&Account::with, tuple(std::ref(account), a))), CHECK(std::mem_fn(&Account::balance)(Account{d}));
  CHECK(std::identity()(a)), CHECK(std::ref(a) + 1), CHECK(Unique(std::move_if_noexcept(get<0>(source))).n);
  CHECK(std::is_base_of_v<std::binary_function<int, int, bool>, std::less<int>>), CHECK(std::is_base_of_v<std::unary_function<int, int>, std::negate<int>>);
}
