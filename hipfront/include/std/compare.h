// <compare>
//: strong_ordering weak_ordering partial_ordering <=> compare_three_way compare_three_way_result compare_three_way_result_t
namespace std {
struct __literal_zero { constexpr __literal_zero(__literal_zero *) noexcept {} };
// The value is -1, 0, 1, or 2 for unordered, as in libstdc++.
#define __HIPFRONT_ORDERING(name) \
  signed char __value; \
  constexpr name(int __order, nullptr_t) noexcept : __value(__order) {} \
  static const name less, equivalent, greater; \
  friend constexpr bool operator==(name __a, name __b) noexcept { return __a.__value == __b.__value; } \
  friend constexpr bool operator==(name __a, __literal_zero) noexcept { return __a.__value == 0; } \
  friend constexpr bool operator<(name __a, __literal_zero) noexcept { return __a.__value < 0; } \
  friend constexpr bool operator>(name __a, __literal_zero) noexcept { return __a.__value == 1; } \
  friend constexpr bool operator<=(name __a, __literal_zero) noexcept { return __a.__value <= 0; } \
  friend constexpr bool operator>=(name __a, __literal_zero) noexcept { return __a.__value == 0 || __a.__value == 1; } \
  friend constexpr bool operator<(__literal_zero, name __a) noexcept { return __a > 0; } \
  friend constexpr bool operator>(__literal_zero, name __a) noexcept { return __a < 0; } \
  friend constexpr bool operator<=(__literal_zero, name __a) noexcept { return __a >= 0; } \
  friend constexpr bool operator>=(__literal_zero, name __a) noexcept { return __a <= 0; } \
  friend constexpr name operator<=>(name __a, __literal_zero) noexcept { return __a; } \
  friend constexpr name operator<=>(__literal_zero, name __a) noexcept { return {__a.__value == 2 ? 2 : -__a.__value, nullptr}; }
#define __HIPFRONT_ORDERS(name) inline constexpr name name::less(-1, nullptr), name::equivalent(0, nullptr), name::greater(1, nullptr);
struct partial_ordering {
  __HIPFRONT_ORDERING(partial_ordering)
  static const partial_ordering unordered;
};
struct weak_ordering {
  __HIPFRONT_ORDERING(weak_ordering)
  constexpr operator partial_ordering() const noexcept { return {__value, nullptr}; }
};
struct strong_ordering {
  __HIPFRONT_ORDERING(strong_ordering)
  static const strong_ordering equal;
  constexpr operator partial_ordering() const noexcept { return {__value, nullptr}; }
  constexpr operator weak_ordering() const noexcept { return {__value, nullptr}; }
};
__HIPFRONT_ORDERS(partial_ordering) __HIPFRONT_ORDERS(weak_ordering) __HIPFRONT_ORDERS(strong_ordering)
inline constexpr partial_ordering partial_ordering::unordered(2, nullptr);
inline constexpr strong_ordering strong_ordering::equal(0, nullptr);
}
//: is_eq is_neq is_lt is_lteq is_gt is_gteq
namespace std {
constexpr bool is_eq(partial_ordering __order) noexcept { return __order == 0; }
constexpr bool is_neq(partial_ordering __order) noexcept { return __order != 0; }
constexpr bool is_lt(partial_ordering __order) noexcept { return __order < 0; }
constexpr bool is_lteq(partial_ordering __order) noexcept { return __order <= 0; }
constexpr bool is_gt(partial_ordering __order) noexcept { return __order > 0; }
constexpr bool is_gteq(partial_ordering __order) noexcept { return __order >= 0; }
}
//: common_comparison_category common_comparison_category_t
namespace std {
template <class _Category, class... _T> inline constexpr bool __all_as_strong = (__is_convertible(_T, _Category) && ...);
template <class... _T> struct common_comparison_category {
  using type = conditional_t<__all_as_strong<strong_ordering, _T...>, strong_ordering, conditional_t<__all_as_strong<weak_ordering, _T...>, weak_ordering,
                             conditional_t<__all_as_strong<partial_ordering, _T...>, partial_ordering, void>>>;
};
template <class... _T> using common_comparison_category_t = typename common_comparison_category<_T...>::type;
}
//: three_way_comparable three_way_comparable_with
namespace std {
template <class _T, class _U, class _Category> concept __orders_as = __has_order<_T, _U> &&
    requires(const __remove_reference_t(_T) &__a, const __remove_reference_t(_U) &__b) { { __a <=> __b } -> convertible_to<_Category>; };
template <class _T, class _Category = partial_ordering> concept three_way_comparable = __has_equality<_T, _T> && __orders_as<_T, _T, _Category>;
template <class _T, class _U, class _Category = partial_ordering> concept three_way_comparable_with =
    three_way_comparable<_T, _Category> && three_way_comparable<_U, _Category> && equality_comparable_with<_T, _U> && __orders_as<_T, _U, _Category>;
}
//: compare_three_way_result compare_three_way_result_t
namespace std {
template <class _T, class _U = _T> struct compare_three_way_result {};
template <class _T, class _U> requires requires(const __remove_reference_t(_T) &__a, const __remove_reference_t(_U) &__b) { __a <=> __b; }
struct compare_three_way_result<_T, _U> { using type = decltype(declval<const __remove_reference_t(_T) &>() <=> declval<const __remove_reference_t(_U) &>()); };
template <class _T, class _U = _T> using compare_three_way_result_t = typename compare_three_way_result<_T, _U>::type;
}
//: compare_three_way
namespace std {
struct compare_three_way {
  using is_transparent = void;
  template <class _T, class _U> constexpr auto operator()(_T &&__a, _U &&__b) const __HIPFRONT_RETURNS(static_cast<_T &&>(__a) <=> static_cast<_U &&>(__b))
};
}
//: lexicographical_compare_three_way
namespace std {
template <class _It, class _Other, class _Compare = compare_three_way>
constexpr auto lexicographical_compare_three_way(_It __first, _It __last, _Other __other, _Other __other_last, _Compare __compare = {})
    -> decltype(__compare(*__first, *__other)) {
  for (; __first != __last && __other != __other_last; ++__first, (void)++__other)
    if (auto __order = __compare(*__first, *__other); __order != 0) return __order;
  return __first != __last ? strong_ordering::greater : __other != __other_last ? strong_ordering::less : strong_ordering::equal;
}
}
//: __order_of __order_t
namespace std {
// Elements that have no <=> are ordered by <.
template <class _T, class _U> requires requires(const _T &__a, const _U &__b) { __a < __b; __b < __a; }
constexpr auto __order_of(const _T &__a, const _U &__b) {
  if constexpr (requires { __a <=> __b; }) return __a <=> __b;
  else return __a < __b ? weak_ordering::less : __b < __a ? weak_ordering::greater : weak_ordering::equivalent;
}
template <class _T, class _U = _T> using __order_t = decltype(std::__order_of(declval<_T &>(), declval<_U &>()));
}
//: pair
namespace std {
template <class _A, class _B>
constexpr common_comparison_category_t<__order_t<_A>, __order_t<_B>> operator<=>(const pair<_A, _B> &__a, const pair<_A, _B> &__b) {
  if (auto __order = std::__order_of(__a.first, __b.first); __order != 0) return __order;
  return std::__order_of(__a.second, __b.second);
}
}
//: array
namespace std {
template <class _T, size_t _N> constexpr __order_t<_T> operator<=>(const array<_T, _N> &__a, const array<_T, _N> &__b) {
  for (size_t __i = 0; __i < _N; ++__i)
    if (auto __order = std::__order_of(__a[__i], __b[__i]); __order != 0) return __order;
  return strong_ordering::equal;
}
}
//: tuple
namespace std {
template <class _Order, class _A, class _B, size_t... _I> constexpr _Order __first_difference(const _A &__a, const _B &__b, index_sequence<_I...>) {
  _Order __order = strong_ordering::equal;
  return void((((__order = std::__order_of(std::get<_I>(__a), std::get<_I>(__b))) == 0) && ...)), __order;
}
template <class... _T, class... _U>
constexpr common_comparison_category_t<__order_t<_T, _U>...> operator<=>(const tuple<_T...> &__a, const tuple<_U...> &__b) {
  return std::__first_difference<common_comparison_category_t<__order_t<_T, _U>...>>(__a, __b, index_sequence_for<_T...>());
}
}
//: string_view+<=> basic_string_view+<=>
namespace std {
template <class _T, class _Traits>
constexpr strong_ordering operator<=>(basic_string_view<_T, _Traits> __a, type_identity_t<basic_string_view<_T, _Traits>> __b) noexcept {
  return __a.compare(__b) <=> 0;
}
}
