// <compare>
//: strong_ordering weak_ordering partial_ordering <=>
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
