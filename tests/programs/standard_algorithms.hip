// FLAGS: --offload-arch=gfx942 -std=c++20
// EXPECT: same-output
// <algorithm> and <numeric>. Keys repeat, so the order of equivalent elements is compared too.
#include "check.h"

#include <algorithm>
#include <numeric>

// The key is the value over 64, and the rest tells equivalent values apart.
constexpr auto by_key = [](int a, int b) { return a / 64 < b / 64; };
constexpr auto same_key = [](int a, int b) { return a / 64 == b / 64; };
constexpr auto is_odd = [](int a) { return a / 64 % 2 != 0; };
constexpr auto mix = [](auto a, auto b) { return a * 3 - b; };
constexpr auto twice = [](auto a) { return a * 2; };

struct Forward {
  using iterator_category = std::forward_iterator_tag;
  using value_type = int;
  using difference_type = int;
  using pointer = int *;
  using reference = int &;
  int *at;
  constexpr int &operator*() const { return *at; }
  constexpr Forward &operator++() { return ++at, *this; }
  constexpr Forward operator++(int) { return {at++}; }
  constexpr bool operator==(const Forward &) const = default;
};

// Two sequences and room for results. `v` has `n` elements and ends at `e`; `w` has three.
struct Data {
  int v[48], w[3], o[52], n, *e;
  __device__ void reset(const unsigned *in, bool sorted) {
    n = *in % 48, e = v + n;
    for (int &x : o) x = 0;
    for (int i = 0; i < 48; i++) v[i] = (sorted ? i * (in[1] % 5) / 16 : in[i + 1] % 4) * 64 + (in[2] % 2 ? i : 0);
    for (int i = 0; i < 3; i++) w[i] = (sorted ? i * (in[3] % 3) : in[i + 60] % 4) * 64;
  }
  __device__ u64 digest(u64 all) {
    for (int x : v) all = all * 31 + x;
    for (int x : o) all = all * 31 + x;
    return all;
  }
};
#define ON(sorted, ...) [&] { d.reset(in + id, sorted); auto &[v, w, o, n, e] = d; int *m = v + n / 3; u64 result = (__VA_ARGS__); CHECK(d.digest(result)); }()
#define ANY(...) ON(false, __VA_ARGS__)
#define SORTED(...) ON(true, __VA_ARGS__)

static_assert([] { int a[] = {3, 1, 2}; std::sort(a, a + 3); return std::accumulate(a, a + 3, 0, mix); }() == -18 && std::gcd(-12, 18) == 6);

extern "C" __global__ void run(unsigned *out, const unsigned *in) {
  unsigned id = rank_in_grid();
  Data d;
  ANY(std::for_each(v, e, [&](int &x) { x += n; }), std::for_each_n(v, n / 2, [](int &x) { x *= 2; }) - v);
  ANY(std::find(v, e, 128) - v), ANY(std::find_if(v, e, is_odd) - v), ANY(std::find_if_not(v, e, is_odd) - v);
  ANY(std::all_of(v, m, is_odd) + 2 * std::any_of(v, m, is_odd) + 4 * std::none_of(v, m, is_odd));
  ANY(std::count(v, e, 64) * 64 + std::count_if(v, e, is_odd)), ANY(std::mismatch(w, w + 3, v).second - v), ANY(std::mismatch(v, m, w, w + 3, same_key).first - v);
  ANY(std::equal(w, w + 1, Forward{v}) + 2 * std::equal(w, w + 2, v, same_key) + 4 * std::equal(v, m, Forward{w}, Forward{w + 1}) + 8 * std::equal(v, m, w, w + 1, same_key));
  ANY(std::lexicographical_compare(v, m, w, w + 3)), ANY(std::adjacent_find(v, e, same_key) - v), ANY(std::find_first_of(v, e, w, w + 2) - v);
  ANY(std::search(v, e, w, w + n % 3, same_key) - v), ANY(std::find_end(v, e, w, w + n % 3) - v), ANY(std::search_n(v, e, n % 4, 64, same_key) - v);
  ANY(std::is_permutation(w, w + 2, v) + 2 * std::is_permutation(w, w + 3, v, v + 3, same_key)), ANY(std::is_partitioned(v, m, is_odd));
  ANY(std::min_element(v, e, by_key) - v), ANY(std::max_element(v, e, by_key) - v), ANY(std::minmax({v[0], v[1], v[2]}, by_key).second);
  ANY(std::minmax_element(v, e, by_key).first - v + (std::minmax_element(v, e, by_key).second - v) * 64);
  ANY(std::is_sorted_until(v, e, by_key) - v + 64 * std::is_sorted(v, m)), ANY(std::is_heap_until(v, e, by_key) - v + 64 * std::is_heap(v, m));
  SORTED(std::lower_bound(v, e, 128, by_key) - v), SORTED(std::upper_bound(v, e, 128, by_key) - v), SORTED(std::equal_range(v, e, 64, by_key).second - v);
  SORTED(std::binary_search(v, e, 192) + 2 * std::includes(v, e, w, w + 3, by_key)), SORTED(std::partition_point(v, e, [](int x) { return x < 128; }) - v);

  ANY(std::copy(v, e, o) - o), ANY(std::copy_n(v, n - 2, o) - o), ANY(std::copy_if(v, e, o, is_odd) - o), ANY(std::copy_backward(v, m, e) - v);
  ANY(std::move(m, e, v) - v), ANY(std::move_backward(v, m, e) - v), ANY(std::fill(v, m, 7), std::fill_n(o, n, 9) - o);
  ANY(std::generate(v, m, [i = 0]() mutable { return i++; }), std::generate_n(o, n, [i = 5]() mutable { return i--; }) - o);
  ANY(std::transform(v, m, v, twice), std::transform(v, m, m, o, mix) - o), ANY(std::replace(v, e, 0, 1), std::replace_if(v, e, is_odd, 2), 0);
  ANY(std::replace_copy(v, e, o, 64, 1) - o), ANY(std::replace_copy_if(v, e, o, is_odd, 1) - o);
  ANY(std::remove(v, e, 64) - v), ANY(std::remove_if(v, e, is_odd) - v), ANY(std::remove_copy(v, e, o, 0) - o), ANY(std::remove_copy_if(v, e, o, is_odd) - o);
  ANY(std::unique(v, e, same_key) - v), ANY(std::unique_copy(v, e, o, same_key) - o), ANY(std::iter_swap(v, m), std::swap_ranges(v, m, o) - o);
  ANY(std::reverse(v, e), std::reverse_copy(v, m, o) - o), ANY(std::rotate(v, v + *w % (n + 1), e) - v), ANY(std::rotate_copy(v, m, e, o) - o);
  ANY(std::shift_left(v, e, *w / 32) - v), ANY(std::shift_right(v, e, *w / 32) - v), ANY(std::partition(v, e, is_odd) - v);
  ANY(std::partition(Forward{v}, Forward{e}, is_odd).at - v), ANY(std::partition_copy(v, m, o, o + 20, is_odd).second - o);

  ANY(std::sort(v, e, by_key), 0), ANY(std::sort(v, e), 0), SORTED(std::sort(v, e, by_key), 0), ANY(std::nth_element(v, m, e, by_key), 0);
  ANY(std::partial_sort(v, m, e, by_key), 0), ANY(std::partial_sort_copy(v, e, o, o + *w / 16, by_key) - o);
  ANY(std::make_heap(v, e, by_key), std::push_heap(v, e + 1, by_key), 0), ANY(std::make_heap(v, e + 1, by_key), std::pop_heap(v, e + 1, by_key), 0);
  ANY(std::make_heap(v, e, by_key), std::sort_heap(v, e, by_key), 0), SORTED(std::merge(v, e, w, w + 3, o, by_key) - o);
  SORTED(std::set_union(v, e, w, w + 3, o, by_key) - o), SORTED(std::set_intersection(v, e, w, w + 3, o, by_key) - o);
  SORTED(std::set_difference(v, e, w, w + 3, o, by_key) - o), SORTED(std::set_symmetric_difference(v, e, w, w + 3, o, by_key) - o);
  ANY(std::next_permutation(v, m, by_key)), ANY(std::prev_permutation(v, m));

  ANY(std::iota(v, e, -3), std::accumulate(v, m, 0ll, mix)), ANY(std::inner_product(v, m, m, 1)), ANY(std::partial_sum(v, e, o) - o);
  ANY(std::adjacent_difference(v, e, v) - v), ANY(std::reduce(v, e) + std::reduce(v, m, 1ll, mix)), ANY(std::transform_reduce(v, m, m, 0));
  ANY(std::transform_reduce(v, m, 2ll, mix, twice)), ANY(std::transform_reduce(v, m, m, 2ll, mix, mix)), ANY(std::reduce(Forward{v}, Forward{m}, 1ll, mix));
  ANY(std::inclusive_scan(v, e, o), std::inclusive_scan(v, m, v, mix, 1ll) - v), ANY(std::exclusive_scan(v, e, v, 5) - v);
  ANY(std::transform_inclusive_scan(v, e, o, std::plus<>(), twice) - o), ANY(std::transform_exclusive_scan(v, e, o, 1, std::plus<>(), twice) - o);
  int p = in[id], q = in[id + 1];
  CHECK(std::gcd(p >> 20, q >> 24)), CHECK(std::gcd(u64(in[id]) << 9, short(q))), CHECK(std::lcm(p >> 22, q >> 28)), CHECK(std::gcd(short(p), short(q % 2)));
  CHECK(std::midpoint(p, q)), CHECK(std::midpoint(in[id], in[id + 1])), CHECK(std::midpoint((signed char)p, (signed char)q)), CHECK(*std::midpoint(in + 9, in + id));
  CHECK(std::midpoint(__int_as_float(p), __int_as_float(q))), CHECK(std::lerp(float(p >> 24), float(q >> 24), id / 64.f));
}
