// FLAGS: --offload-arch=gfx942 -std=c++20
// EXPECT: same-output
// <iterator>, <span>, <string_view>, <bit>, <ratio>, <numbers> and <concepts>.
#include "check.h"

#include <bit>
#include <concepts>
#include <iterator>
#include <numbers>
#include <ratio>
#include <span>
#include <string_view>

using namespace std::string_view_literals;
using std::span, std::string_view;

__global__ void names(span<float>, span<const int, 3>, span<int>::iterator, string_view, std::u16string_view, std::reverse_iterator<int *>,
                      std::move_iterator<int *>, std::milli, std::ratio_add<std::ratio<1, 6>, std::ratio<2, -3>>, std::endian,
                      std::contiguous_iterator_tag, std::default_sentinel_t) {}
template <std::integral T, class It> __global__ void constrained(T, It, typename std::iterator_traits<It>::value_type) {}
template __global__ void constrained(int, const float *, float);

struct Bidirectional : std::iterator<std::bidirectional_iterator_tag, int> {
  int *at;
  constexpr int &operator*() const { return *at; }
  constexpr Bidirectional &operator++() { return ++at, *this; }
  constexpr Bidirectional &operator--() { return --at, *this; }
  constexpr Bidirectional operator++(int) { return {{}, at++}; }
  constexpr Bidirectional operator--(int) { return {{}, at--}; }
  constexpr bool operator==(const Bidirectional &other) const { return at == other.at; }
};
struct Counting {
  using value_type = int;
  using difference_type = int;
  int operator*() const;
  Counting &operator++();
  Counting operator++(int);
  bool operator==(const Counting &) const;
};
struct Stack {
  using value_type = int;
  int all = 0;
  constexpr void push_back(int x) { all = all * 16 + x; }
};
struct Base {};
struct Pinned : Base { Pinned(Pinned &&) = delete; };
enum Colour { red };

template <class... B> constexpr u64 bits(B... holds) { u64 all = 1; return ((all = all * 2 + holds), ...); }
template <class T> constexpr u64 concepts() {
  using namespace std;
  return bits(integral<T>, signed_integral<T>, unsigned_integral<T>, floating_point<T>, destructible<T>, constructible_from<T, int>,
              default_initializable<T>, move_constructible<T>, copy_constructible<T>, swappable<T>, movable<T>, copyable<T>, semiregular<T>,
              regular<T>, equality_comparable<T>, totally_ordered<T>, same_as<T, int>, derived_from<T, Base>, convertible_to<T, long>,
              common_with<T, long>, common_reference_with<T, const int &>, assignable_from<T, int>, swappable_with<T, int &>,
              equality_comparable_with<T, long>, totally_ordered_with<T, long>, invocable<T, int, int>, regular_invocable<T>, predicate<T, int, int>,
              relation<T, int, int>, equivalence_relation<T, int, int>, strict_weak_order<T, int, int>, weakly_incrementable<T>, incrementable<T>,
              input_or_output_iterator<T>, indirectly_readable<T>, indirectly_writable<T, int>, sentinel_for<T, T>, sized_sentinel_for<T, T>,
              input_iterator<T>, output_iterator<T, int>, forward_iterator<T>, bidirectional_iterator<T>, random_access_iterator<T>,
              contiguous_iterator<T>, is_swappable_v<T>, is_nothrow_swappable_v<T>, is_swappable_with_v<T, T>, is_nothrow_swappable_with_v<T, T>,
              is_nothrow_invocable_v<T, int, int>, is_nothrow_invocable_r_v<long, T, int, int>, has_unique_object_representations_v<T>);
}
template <class T> __device__ u64 counts(T x, int n) {
  u64 all = 0;
  for (u64 part : {u64(std::rotl(x, n)), u64(std::rotr(x, n)), u64(std::countl_zero(x)), u64(std::countl_one(x)), u64(std::countr_zero(x)), u64(std::countr_one(x)),
                   u64(std::popcount(x)), u64(std::has_single_bit(x)), u64(std::bit_width(x)), u64(std::bit_floor(x)), u64(std::bit_ceil(T(x / 2)))})
    all = all * 131 + part;
  return all;
}
template <class S> __device__ u64 digest(S s) {
  u64 all = S::extent;
  for (auto x : s) all = all * 31 + x;
  return all + sizeof s + s.size_bytes() + s.empty();
}

template <class A, class B> constexpr bool same = std::is_same_v<A, B>;
static_assert(same<std::iterator_traits<Counting>::iterator_category, std::input_iterator_tag> && same<std::iterator_traits<Counting>::pointer, void>);
static_assert(same<std::iter_value_t<const int *>, int> && same<std::iter_reference_t<Counting>, int> && same<std::iter_difference_t<int *>, long>);
static_assert(same<std::common_reference_t<int &, const int &>, const int &> && same<std::common_reference_t<int &&, int &>, const int &>);
static_assert(same<std::common_reference_t<int, long &, char>, long> && same<std::common_reference_t<Pinned &, Base &>, Base &>);
static_assert(same<std::ratio_multiply<std::kilo, std::micro>, std::milli> && same<std::ratio_divide<std::exa, std::peta>, std::kilo>);
static_assert(std::ratio_subtract<std::deci, std::centi>::num == 9 && std::ratio_less_v<std::atto, std::femto> && std::ratio_greater_v<std::tera, std::giga>);
static_assert(std::ratio_less_equal_v<std::pico, std::nano> && std::ratio_greater_equal_v<std::mega, std::hecto> && std::ratio_not_equal_v<std::deca, std::deci>);
static_assert(std::ratio_equal<std::ratio<2, 4>, std::ratio<-1, -2>>::value && sizeof(std::aligned_union_t<3, char, double>) == 8);
static_assert(std::endian::native == std::endian::little && "abc"sv.substr(1) == "bc" && std::char_traits<char>::length("four") == 4);
static_assert(!std::is_convertible_v<span<int>, span<int, 2>> && !std::is_constructible_v<span<int>, span<const int>> && std::dynamic_extent + 1 == 0);
static_assert(std::to_array("ab")[1] == 'b' && !std::has_virtual_destructor_v<Base>);

extern "C" __global__ void run(unsigned *out, const unsigned *in) {
  unsigned id = rank_in_grid();
  int a[6], k = in[id] % 4;
  for (int i = 0; i < 6; i++) a[i] = in[id + i] % 16;
  CHECK(concepts<int>()), CHECK(concepts<int &>()), CHECK(concepts<const unsigned>()), CHECK(concepts<float>()), CHECK(concepts<Colour>());
  CHECK(concepts<int *>()), CHECK(concepts<const int *>()), CHECK(concepts<Pinned>()), CHECK(concepts<std::less<>>()), CHECK(concepts<Bidirectional>());
  CHECK(concepts<Counting>()), CHECK(concepts<span<int>::iterator>());

  Bidirectional first{{}, a}, last{{}, a + 6}, it = last;
  std::advance(it, -1 - k), CHECK(*it), CHECK(std::distance(first, it)), CHECK(*std::next(first, k)), CHECK(*std::prev(a + 6)), CHECK(*++std::make_reverse_iterator(last));
  CHECK(std::rbegin(a)[k]), CHECK(std::crend(a) - std::crbegin(a)), CHECK(std::rbegin(a) + k < std::rend(a) - 4), CHECK(*(k + std::make_move_iterator(a)));
  CHECK(std::ssize(a)), CHECK(std::data(a)[k]), CHECK(std::empty(a)), CHECK(std::empty(std::initializer_list<int>{1})), CHECK(*std::rbegin({1, k}));
  Stack stack;
  std::copy(a, a + k, std::back_inserter(stack)), CHECK(stack.all);

  std::array<int, 3> three{a[0], a[1], k};
  span all(a);
  span<const int> some(a + 1, k);
  CHECK(digest(all)), CHECK(digest(some)), CHECK(digest(span(three))), CHECK(digest(span(a, a + k))), CHECK(digest(span<int>(all))), CHECK(digest(span<int>()));
  CHECK(digest(all.first<2>())), CHECK(digest(all.last<2>())), CHECK(digest(all.subspan<1>())), CHECK(digest(all.subspan<1, 3>())), CHECK(digest(some.subspan<0>()));
  CHECK(digest(all.first(k))), CHECK(digest(all.last(k))), CHECK(digest(all.subspan(k))), CHECK(digest(all.subspan(k, 2))), CHECK(digest(span(all.begin() + k, all.end())));
  CHECK(all.front() + all.back() * 16 + all[k] * 256), CHECK(all.rbegin()[k]), CHECK(((u64 *)&some)[1]), CHECK(((u64 *)&(const string_view &)"abc"sv)[0]);
  AGAINST(std::as_bytes(all).extent + std::as_writable_bytes(all.first(k)).size(), 24 + 4 * size_t(k));

  // With `char`, libstdc++ calls C functions that the device lacks.
  char16_t letters[8] = {}, wanted[3] = {};
  for (int i = 0; i < 7; i++) letters[i] = 'a' + in[id + i] % 3;
  for (int i = 0; i < id % 3; i++) wanted[i] = 'a' + in[id + 9 + i] % 3;
  std::u16string_view text(letters, id % 8), part = wanted;
  CHECK(text.find(part)), CHECK(text.find(u'b', k)), CHECK(text.rfind(part)), CHECK(text.rfind(wanted, k)), CHECK(text.find_first_of(part, k));
  CHECK(text.find_last_of(part)), CHECK(text.find_first_not_of(part)), CHECK(text.find_last_not_of(u'a', k));
  AGAINST(text.starts_with(part), text.find(part) == 0), CHECK(text.ends_with(u'c'));
  CHECK(bits(text == part, text != u"a", text < part, u"ab" <= text, text > part, text >= part, text.compare(part) < 0));
  text = letters, text.remove_prefix(k), text.remove_suffix(1), CHECK(text.front() + text.back() * text.length());

  u64 word = wide_input(in, id);
  int turn = int(in[id + 5]) >> 24;
  CHECK(counts<unsigned char>(word, turn)), CHECK(counts<unsigned short>(word, turn)), CHECK(counts<unsigned>(word, turn)), CHECK(counts(word, turn));
  CHECK(std::bit_width(word)), CHECK(std::rotl((unsigned char)word, 1)), CHECK(std::popcount(word));
  CHECK(bits(std::cmp_equal(turn, unsigned(turn)), std::cmp_less(turn, word), std::cmp_greater(word, turn), std::cmp_not_equal(turn, k),
             std::cmp_less_equal(turn, 0u), std::cmp_greater_equal(turn, k), std::in_range<unsigned char>(turn), std::in_range<int>(word)));
  using namespace std::numbers;
  CHECK(e), CHECK(log2e), CHECK(log10e), CHECK(pi), CHECK(inv_pi), CHECK(inv_sqrtpi), CHECK(ln2), CHECK(ln10), CHECK(sqrt2), CHECK(sqrt3);
  CHECK(inv_sqrt3), CHECK(egamma), CHECK(phi), CHECK(pi_v<float>), CHECK(log2e_v<float>);
}
