//: move
namespace std {
template <class _T> constexpr remove_reference_t<_T> &&move(_T &&x) noexcept {
  return static_cast<remove_reference_t<_T> &&>(x);
}
}
//: forward
namespace std {
template <class _T> constexpr _T &&forward(remove_reference_t<_T> &x) noexcept { return static_cast<_T &&>(x); }
template <class _T> constexpr _T &&forward(remove_reference_t<_T> &&x) noexcept { return static_cast<_T &&>(x); }
}
//: as_const
namespace std {
template <class _T> constexpr const _T &as_const(_T &x) noexcept { return x; }
}
//: addressof
namespace std {
template <class _T> constexpr _T *addressof(_T &x) noexcept { return __builtin_addressof(x); }
}
//: __HIPFRONT_CONSTEXPR_20
// Until C++20 these are host functions, and programs rely on that to overload them for the device.
#if __cplusplus >= 202002L
#define __HIPFRONT_CONSTEXPR_20 constexpr
#else
#define __HIPFRONT_CONSTEXPR_20 inline
#endif
//: swap
namespace std {
template <class _T> __HIPFRONT_CONSTEXPR_20 void swap(_T &a, _T &b) {
  _T old = std::move(a);
  a = std::move(b);
  b = std::move(old);
}
template <class _T, size_t _N> __HIPFRONT_CONSTEXPR_20 void swap(_T (&a)[_N], _T (&b)[_N]) {
  for (size_t i = 0; i < _N; ++i) swap(a[i], b[i]);
}
}
//: exchange
namespace std {
template <class _T, class _U = _T> __HIPFRONT_CONSTEXPR_20 _T exchange(_T &x, _U &&replacement) {
  _T old = std::move(x);
  x = std::forward<_U>(replacement);
  return old;
}
}
//: bit_cast
namespace std {
#if __cplusplus >= 202002L
template <class _To, class _From> constexpr _To bit_cast(const _From &x) noexcept { return __builtin_bit_cast(_To, x); }
#endif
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
template <class _T> inline constexpr size_t tuple_size_v = tuple_size<_T>::value;
}
//: tuple_element tuple_element_t
namespace std {
template <size_t, class> struct tuple_element;
template <size_t _I, class _T> using tuple_element_t = typename tuple_element<_I, _T>::type;
template <size_t _I, class _T> struct tuple_element<_I, const _T> { using type = const tuple_element_t<_I, _T>; };
}
//: __HIPFRONT_ORDERED
// The other four comparisons, from == and <.
#define __HIPFRONT_ORDERED(T) \
  friend constexpr bool operator!=(const T &a, const T &b) { return !(a == b); } \
  friend constexpr bool operator>(const T &a, const T &b) { return b < a; } \
  friend constexpr bool operator<=(const T &a, const T &b) { return !(b < a); } \
  friend constexpr bool operator>=(const T &a, const T &b) { return !(a < b); }
//: pair
namespace std {
template <class _A, class _B> struct pair {
  using first_type = _A;
  using second_type = _B;
  _A first;
  _B second;
  constexpr pair() : first(), second() {}
  constexpr pair(const _A &a, const _B &b) : first(a), second(b) {}
  template <class _U, class _V, enable_if_t<__is_constructible(_A, _U) && __is_constructible(_B, _V), int> = 0>
  constexpr pair(_U &&a, _V &&b) : first(static_cast<_U &&>(a)), second(static_cast<_V &&>(b)) {}
  template <class _U, class _V, enable_if_t<__is_constructible(_A, const _U &) && __is_constructible(_B, const _V &), int> = 0>
  constexpr pair(const pair<_U, _V> &other) : first(other.first), second(other.second) {}
  friend constexpr bool operator==(const pair &a, const pair &b) { return a.first == b.first && a.second == b.second; }
  friend constexpr bool operator<(const pair &a, const pair &b) {
    return a.first < b.first || (!(b.first < a.first) && a.second < b.second);
  }
  __HIPFRONT_ORDERED(pair)
};
template <class _A, class _B> pair(_A, _B) -> pair<_A, _B>;
template <class _A, class _B> struct tuple_size<pair<_A, _B>> : integral_constant<size_t, 2> {};
template <size_t _I, class _A, class _B> struct tuple_element<_I, pair<_A, _B>> { using type = __type_pack_element<_I, _A, _B>; };
template <size_t _I, class _A, class _B> constexpr tuple_element_t<_I, pair<_A, _B>> &get(pair<_A, _B> &p) noexcept {
  if constexpr (_I == 0) return p.first;
  else return p.second;
}
template <size_t _I, class _A, class _B> constexpr const tuple_element_t<_I, pair<_A, _B>> &get(const pair<_A, _B> &p) noexcept {
  return get<_I>(const_cast<pair<_A, _B> &>(p));
}
template <size_t _I, class _A, class _B> constexpr tuple_element_t<_I, pair<_A, _B>> &&get(pair<_A, _B> &&p) noexcept {
  return static_cast<tuple_element_t<_I, pair<_A, _B>> &&>(get<_I>(p));
}
template <size_t _I, class _A, class _B> constexpr const tuple_element_t<_I, pair<_A, _B>> &&get(const pair<_A, _B> &&p) noexcept {
  return static_cast<const tuple_element_t<_I, pair<_A, _B>> &&>(get<_I>(p));
}
}
//: make_pair
namespace std {
template <class _A, class _B> constexpr pair<decay_t<_A>, decay_t<_B>> make_pair(_A &&a, _B &&b) {
  return {static_cast<_A &&>(a), static_cast<_B &&>(b)};
}
}
//: __HIPFRONT_FUNCTION_OBJECT
#define __HIPFRONT_FUNCTION_OBJECT(name, Result, op) \
  namespace std { \
  template <class _T = void> struct name { \
    constexpr Result operator()(const _T &a, const _T &b) const { return a op b; } \
  }; \
  template <> struct name<void> { \
    template <class _T, class _U> constexpr auto operator()(const _T &a, const _U &b) const -> decltype(a op b) { return a op b; } \
  }; \
  }
//: __HIPFRONT_UNARY_FUNCTION_OBJECT
#define __HIPFRONT_UNARY_FUNCTION_OBJECT(name, Result, op) \
  namespace std { \
  template <class _T = void> struct name { \
    constexpr Result operator()(const _T &a) const { return op a; } \
  }; \
  template <> struct name<void> { \
    template <class _T> constexpr auto operator()(const _T &a) const -> decltype(op a) { return op a; } \
  }; \
  }
//: plus
__HIPFRONT_FUNCTION_OBJECT(plus, _T, +)
//: minus
__HIPFRONT_FUNCTION_OBJECT(minus, _T, -)
//: multiplies
__HIPFRONT_FUNCTION_OBJECT(multiplies, _T, *)
//: divides
__HIPFRONT_FUNCTION_OBJECT(divides, _T, /)
//: modulus
__HIPFRONT_FUNCTION_OBJECT(modulus, _T, %)
//: bit_and
__HIPFRONT_FUNCTION_OBJECT(bit_and, _T, &)
//: bit_or
__HIPFRONT_FUNCTION_OBJECT(bit_or, _T, |)
//: bit_xor
__HIPFRONT_FUNCTION_OBJECT(bit_xor, _T, ^)
//: equal_to
__HIPFRONT_FUNCTION_OBJECT(equal_to, bool, ==)
//: not_equal_to
__HIPFRONT_FUNCTION_OBJECT(not_equal_to, bool, !=)
//: less
__HIPFRONT_FUNCTION_OBJECT(less, bool, <)
//: less_equal
__HIPFRONT_FUNCTION_OBJECT(less_equal, bool, <=)
//: greater
__HIPFRONT_FUNCTION_OBJECT(greater, bool, >)
//: greater_equal
__HIPFRONT_FUNCTION_OBJECT(greater_equal, bool, >=)
//: logical_and
__HIPFRONT_FUNCTION_OBJECT(logical_and, bool, &&)
//: logical_or
__HIPFRONT_FUNCTION_OBJECT(logical_or, bool, ||)
//: negate
__HIPFRONT_UNARY_FUNCTION_OBJECT(negate, _T, -)
//: bit_not
__HIPFRONT_UNARY_FUNCTION_OBJECT(bit_not, _T, ~)
//: logical_not
__HIPFRONT_UNARY_FUNCTION_OBJECT(logical_not, bool, !)
//: begin
namespace std {
template <class _C> constexpr auto begin(_C &&c) -> decltype(c.begin()) { return c.begin(); }
template <class _T, size_t _N> constexpr _T *begin(_T (&a)[_N]) noexcept { return a; }
}
//: cbegin
namespace std {
template <class _C> constexpr auto cbegin(const _C &c) -> decltype(std::begin(c)) { return std::begin(c); }
}
//: end
namespace std {
template <class _C> constexpr auto end(_C &&c) -> decltype(c.end()) { return c.end(); }
template <class _T, size_t _N> constexpr _T *end(_T (&a)[_N]) noexcept { return a + _N; }
}
//: cend
namespace std {
template <class _C> constexpr auto cend(const _C &c) -> decltype(std::end(c)) { return std::end(c); }
}
//: size
namespace std {
#if __cplusplus >= 201703L
template <class _C> constexpr auto size(const _C &c) -> decltype(c.size()) { return c.size(); }
template <class _T, size_t _N> constexpr size_t size(const _T (&)[_N]) noexcept { return _N; }
#endif
}
