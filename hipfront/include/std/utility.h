// <utility>
//: move
namespace std {
template <class _T> constexpr remove_reference_t<_T> &&move(_T &&__x) noexcept { return static_cast<remove_reference_t<_T> &&>(__x); }
}
//: forward
namespace std {
template <class _T> constexpr _T &&forward(remove_reference_t<_T> &__x) noexcept { return static_cast<_T &&>(__x); }
template <class _T> constexpr _T &&forward(remove_reference_t<_T> &&__x) noexcept { return static_cast<_T &&>(__x); }
}
//: move_if_noexcept
namespace std {
template <class _T>
constexpr conditional_t<!__is_nothrow_constructible(_T, _T) && __is_constructible(_T, const _T &), const _T &, _T &&>
move_if_noexcept(_T &__x) noexcept { return static_cast<_T &&>(__x); }
}
//: as_const
namespace std {
template <class _T> constexpr const _T &as_const(_T &__x) noexcept { return __x; }
}
//: addressof
namespace std {
template <class _T> constexpr _T *addressof(_T &__x) noexcept { return __builtin_addressof(__x); }
}
//: exchange()
namespace std {
template <class _T, class _U = _T> __HIPFRONT_CONSTEXPR_20 _T exchange(_T &__x, _U &&__replacement) {
  _T __old = static_cast<_T &&>(__x);
  __x = static_cast<_U &&>(__replacement);
  return __old;
}
}
//: to_underlying unreachable()
namespace std {
#if __cplusplus > 202002L
template <class _Enum> constexpr underlying_type_t<_Enum> to_underlying(_Enum __x) noexcept { return underlying_type_t<_Enum>(__x); }
[[noreturn]] __attribute__((host, device)) inline void unreachable() { __builtin_unreachable(); }
#endif
}
//: cmp_equal cmp_not_equal cmp_less cmp_greater cmp_less_equal cmp_greater_equal in_range()
namespace std {
#if __cplusplus >= 202002L
template <class _T, class _U> constexpr bool cmp_equal(_T __a, _U __b) noexcept { return (__a < 0) == (__b < 0) && __a == __b; }
template <class _T, class _U> constexpr bool cmp_less(_T __a, _U __b) noexcept { return (__a < 0) == (__b < 0) ? __a < __b : __a < 0; }
template <class _T, class _U> constexpr bool cmp_not_equal(_T __a, _U __b) noexcept { return !std::cmp_equal(__a, __b); }
template <class _T, class _U> constexpr bool cmp_greater(_T __a, _U __b) noexcept { return std::cmp_less(__b, __a); }
template <class _T, class _U> constexpr bool cmp_less_equal(_T __a, _U __b) noexcept { return !std::cmp_less(__b, __a); }
template <class _T, class _U> constexpr bool cmp_greater_equal(_T __a, _U __b) noexcept { return !std::cmp_less(__a, __b); }
template <class _To, class _T> constexpr bool in_range(_T __x) noexcept { return std::cmp_equal(__x, static_cast<_To>(__x)); }
#endif
}
//: in_place_t in_place
namespace std {
#if __cplusplus >= 201703L
struct in_place_t { explicit in_place_t() = default; };
inline constexpr in_place_t in_place{};
#endif
}
//: in_place_type_t in_place_type in_place_index_t in_place_index
namespace std {
#if __cplusplus >= 201703L
template <class> struct in_place_type_t { explicit in_place_type_t() = default; };
template <class _T> inline constexpr in_place_type_t<_T> in_place_type{};
template <size_t> struct in_place_index_t { explicit in_place_index_t() = default; };
template <size_t _I> inline constexpr in_place_index_t<_I> in_place_index{};
#endif
}
//: piecewise_construct_t piecewise_construct
namespace std {
struct piecewise_construct_t { explicit piecewise_construct_t() = default; };
inline constexpr piecewise_construct_t piecewise_construct{};
}
//: integer_sequence
namespace std {
template <class _T, _T... _I> struct integer_sequence {
  using value_type = _T;
  static constexpr size_t size() noexcept { return sizeof...(_I); }
};
}
//: index_sequence
namespace std {
template <size_t... _I> using index_sequence = integer_sequence<size_t, _I...>;
}
//: make_integer_sequence
namespace std {
template <class _T, _T _N> using make_integer_sequence = __make_integer_seq<integer_sequence, _T, _N>;
}
//: make_index_sequence
namespace std {
template <size_t _N> using make_index_sequence = make_integer_sequence<size_t, _N>;
}
//: index_sequence_for
namespace std {
template <class... _T> using index_sequence_for = make_index_sequence<sizeof...(_T)>;
}
//: tuple_size tuple_size_v
namespace std {
template <class> struct tuple_size;
template <class, class = void> struct __size_if_complete {};
template <class _T> struct __size_if_complete<_T, decltype(void(tuple_size<_T>::value))> : tuple_size<_T> {};
template <class _T> struct tuple_size<const _T> : __size_if_complete<_T> {};
template <class _T> struct tuple_size<volatile _T> : __size_if_complete<_T> {};
template <class _T> struct tuple_size<const volatile _T> : __size_if_complete<_T> {};
template <class _T> inline constexpr size_t tuple_size_v = tuple_size<_T>::value;
}
//: tuple_element tuple_element_t
namespace std {
template <size_t, class> struct tuple_element;
template <size_t _I, class _T> using tuple_element_t = typename tuple_element<_I, _T>::type;
template <size_t _I, class _T> struct tuple_element<_I, const _T> { using type = const tuple_element_t<_I, _T>; };
template <size_t _I, class _T> struct tuple_element<_I, volatile _T> { using type = volatile tuple_element_t<_I, _T>; };
template <size_t _I, class _T> struct tuple_element<_I, const volatile _T> { using type = const volatile tuple_element_t<_I, _T>; };
}
//: __HIPFRONT_BARE
// The macros below take template parameters and types in parentheses, because they hold commas.
#define __HIPFRONT_BARE(...) __VA_ARGS__
//: __HIPFRONT_ORDERED __HIPFRONT_COMPARISON
// The other four comparisons, from == and <.
#define __HIPFRONT_COMPARISON(op, parameters, Left, Right) \
  template <__HIPFRONT_BARE parameters> constexpr bool operator op(const __HIPFRONT_BARE Left &__a, const __HIPFRONT_BARE Right &__b)
#define __HIPFRONT_ORDERED(...) \
  __HIPFRONT_COMPARISON(!=, __VA_ARGS__) { return !(__a == __b); } \
  __HIPFRONT_COMPARISON(>, __VA_ARGS__) { return __b < __a; } \
  __HIPFRONT_COMPARISON(<=, __VA_ARGS__) { return !(__b < __a); } \
  __HIPFRONT_COMPARISON(>=, __VA_ARGS__) { return !(__a < __b); }
//: __HIPFRONT_MEMBER_SWAP
#define __HIPFRONT_MEMBER_SWAP(parameters, ...) \
  namespace std { \
  template <__HIPFRONT_BARE parameters> __HIPFRONT_CONSTEXPR_20 void swap(__VA_ARGS__ &__a, __VA_ARGS__ &__b) { __a.swap(__b); } \
  }
//: __HIPFRONT_GET
// The four overloads of `get`. `element` is the element of `__whole`, which is not const.
#define __HIPFRONT_GET(parameters, Whole, Element, element) \
  template <__HIPFRONT_BARE parameters> constexpr __HIPFRONT_BARE Element &get(__HIPFRONT_BARE Whole &__whole) noexcept { return element; } \
  __HIPFRONT_GET_AS(const, &, parameters, Whole, Element, element) \
  __HIPFRONT_GET_AS(, &&, parameters, Whole, Element, element) \
  __HIPFRONT_GET_AS(const, &&, parameters, Whole, Element, element)
#define __HIPFRONT_GET_AS(cv, reference, parameters, Whole, Element, element) \
  template <__HIPFRONT_BARE parameters> \
  constexpr cv __HIPFRONT_BARE Element reference get(cv __HIPFRONT_BARE Whole reference __given) noexcept { \
    auto &__whole = const_cast<__HIPFRONT_BARE Whole &>(__given); \
    return static_cast<cv __HIPFRONT_BARE Element reference>(element); \
  }
//: __not_assignable
namespace std {
// An assignment operator takes this in place of its class to withdraw, which leaves the implicit one deleted.
struct __not_assignable { explicit __not_assignable(int, int); };
}
//: pair
namespace std {
template <class _A, class _B> struct pair {
  using first_type = _A;
  using second_type = _B;
  _A first;
  _B second;

  template <class _U, class _V> using __if_constructible = enable_if_t<__is_constructible(_A, _U) && __is_constructible(_B, _V), int>;
  template <class _U, class _V> using __if_assignable = enable_if_t<__is_assignable(_A &, _U) && __is_assignable(_B &, _V), int>;
  template <class _U, class _V> static constexpr bool __is_explicit = !__is_convertible(_U, _A) || !__is_convertible(_V, _B);

  template <class _U = _A, class _V = _B, enable_if_t<__is_constructible(_U) && __is_constructible(_V), int> = 0>
  constexpr pair() : first(), second() {}
  template <class _U = _A, __if_constructible<const _U &, const _B &> = 0>
  constexpr pair(const _A &__a, const _B &__b) : first(__a), second(__b) {}
  template <class _U = _A, class _V = _B, __if_constructible<_U, _V> = 0>
  constexpr explicit(__is_explicit<_U, _V>) pair(_U &&__a, _V &&__b) : first(static_cast<_U &&>(__a)), second(static_cast<_V &&>(__b)) {}
  template <class _U, class _V, __if_constructible<const _U &, const _V &> = 0>
  constexpr explicit(__is_explicit<const _U &, const _V &>) pair(const pair<_U, _V> &__p) : first(__p.first), second(__p.second) {}
  template <class _U, class _V, __if_constructible<_U, _V> = 0>
  constexpr explicit(__is_explicit<_U, _V>) pair(pair<_U, _V> &&__p) : first(static_cast<_U &&>(__p.first)), second(static_cast<_V &&>(__p.second)) {}
  template <class _U, class _V>
  constexpr pair(piecewise_construct_t, _U __a, _V __b)
      : first(__a.template __construct<_A>()), second(__b.template __construct<_B>()) {}
  pair(const pair &) = default;
  pair(pair &&) = default;

  constexpr pair &operator=(conditional_t<__is_assignable(_A &, const _A &) && __is_assignable(_B &, const _B &), const pair &, const __not_assignable &> __p) {
    first = __p.first;
    second = __p.second;
    return *this;
  }
  template <class _U, class _V, __if_assignable<const _U &, const _V &> = 0> constexpr pair &operator=(const pair<_U, _V> &__p) {
    first = __p.first;
    second = __p.second;
    return *this;
  }
  template <class _U = _A, class _V = _B, __if_assignable<_U, _V> = 0> constexpr pair &operator=(pair<_U, _V> &&__p) {
    first = static_cast<_U &&>(__p.first);
    second = static_cast<_V &&>(__p.second);
    return *this;
  }
  constexpr void swap(pair &__other) {
    using std::swap;
    swap(first, __other.first);
    swap(second, __other.second);
  }
};
template <class _A, class _B> pair(_A, _B) -> pair<_A, _B>;
template <class _A, class _B> constexpr bool operator==(const pair<_A, _B> &__a, const pair<_A, _B> &__b) {
  return __a.first == __b.first && __a.second == __b.second;
}
#if __cplusplus < 202002L
template <class _A, class _B> constexpr bool operator<(const pair<_A, _B> &__a, const pair<_A, _B> &__b) {
  return __a.first < __b.first || (!(__b.first < __a.first) && __a.second < __b.second);
}
__HIPFRONT_ORDERED((class _A, class _B), (pair<_A, _B>), (pair<_A, _B>))
#endif
template <class _A, class _B> struct tuple_size<pair<_A, _B>> : integral_constant<size_t, 2> {};
template <size_t _I, class _A, class _B> struct tuple_element<_I, pair<_A, _B>> { using type = __type_pack_element<_I, _A, _B>; };
template <size_t _I, class _Pair> constexpr auto &__half_of(_Pair &__p) noexcept {
  if constexpr (_I == 0) return __p.first;
  else return __p.second;
}
__HIPFRONT_GET((size_t _I, class _A, class _B), (pair<_A, _B>), (tuple_element_t<_I, pair<_A, _B>>), std::__half_of<_I>(__whole))
}
//: pair+get
namespace std {
__HIPFRONT_GET((class _A, class _B), (pair<_A, _B>), (_A), __whole.first)
__HIPFRONT_GET((class _B, class _A), (pair<_A, _B>), (_B), __whole.second)
}
//: pair+swap
__HIPFRONT_MEMBER_SWAP((class _A, class _B), pair<_A, _B>)
//: make_pair
namespace std {
template <class _A, class _B> constexpr pair<__unwrap_decay_t<_A>, __unwrap_decay_t<_B>> make_pair(_A &&__a, _B &&__b) {
  return pair<__unwrap_decay_t<_A>, __unwrap_decay_t<_B>>(static_cast<_A &&>(__a), static_cast<_B &&>(__b));
}
}
