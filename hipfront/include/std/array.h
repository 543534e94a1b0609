// <array>
//: array
namespace std {
struct __no_elements {
  template <class _T> constexpr operator _T *() const noexcept { return nullptr; }
};
template <class _T, size_t _N> struct __elements { using type = _T[_N]; };
template <class _T> struct __elements<_T, 0> { using type = __no_elements; };
template <class _T, size_t _N> struct array {
  using value_type = _T;
  __HIPFRONT_SEQUENCE_TYPES
  using iterator = _T *;
  using const_iterator = const _T *;
  using reverse_iterator = std::reverse_iterator<_T *>;
  using const_reverse_iterator = std::reverse_iterator<const _T *>;
  typename __elements<_T, _N>::type __items;
  constexpr _T *data() noexcept { return __items; }
  constexpr const _T *data() const noexcept { return __items; }
  constexpr _T &operator[](size_t __i) noexcept { return data()[__i]; }
  constexpr const _T &operator[](size_t __i) const noexcept { return data()[__i]; }
  constexpr _T &at(size_t __i) { return data()[std::__checked_index(__i, _N)]; }
  constexpr const _T &at(size_t __i) const { return data()[std::__checked_index(__i, _N)]; }
  constexpr _T &front() noexcept { return data()[0]; }
  constexpr const _T &front() const noexcept { return data()[0]; }
  constexpr _T &back() noexcept { return data()[_N - 1]; }
  constexpr const _T &back() const noexcept { return data()[_N - 1]; }
  constexpr _T *begin() noexcept { return data(); }
  constexpr const _T *begin() const noexcept { return data(); }
  constexpr const _T *cbegin() const noexcept { return data(); }
  constexpr _T *end() noexcept { return data() + _N; }
  constexpr const _T *end() const noexcept { return data() + _N; }
  constexpr const _T *cend() const noexcept { return data() + _N; }
  constexpr reverse_iterator rbegin() noexcept { return reverse_iterator(end()); }
  constexpr const_reverse_iterator rbegin() const noexcept { return const_reverse_iterator(end()); }
  constexpr const_reverse_iterator crbegin() const noexcept { return rbegin(); }
  constexpr reverse_iterator rend() noexcept { return reverse_iterator(begin()); }
  constexpr const_reverse_iterator rend() const noexcept { return const_reverse_iterator(begin()); }
  constexpr const_reverse_iterator crend() const noexcept { return rend(); }
  constexpr size_t size() const noexcept { return _N; }
  constexpr size_t max_size() const noexcept { return _N; }
  constexpr bool empty() const noexcept { return _N == 0; }
  constexpr void fill(const _T &__x) {
    for (_T &__item : *this) __item = __x;
  }
  constexpr void swap(array &__other) { std::swap(__items, __other.__items); }
};
template <class _T, class... _Rest> array(_T, _Rest...) -> array<_T, 1 + sizeof...(_Rest)>;
template <class _T, size_t _N> constexpr bool operator==(const array<_T, _N> &__a, const array<_T, _N> &__b) {
  for (size_t __i = 0; __i < _N; ++__i)
    if (!(__a[__i] == __b[__i])) return false;
  return true;
}
#if __cplusplus < 202002L
template <class _T, size_t _N> constexpr bool operator<(const array<_T, _N> &__a, const array<_T, _N> &__b) {
  for (size_t __i = 0; __i < _N; ++__i)
    if (__a[__i] < __b[__i] || __b[__i] < __a[__i]) return __a[__i] < __b[__i];
  return false;
}
__HIPFRONT_ORDERED((class _T, size_t _N), (array<_T, _N>), (array<_T, _N>))
#endif
template <class _T, size_t _N> struct tuple_size<array<_T, _N>> : integral_constant<size_t, _N> {};
template <size_t _I, class _T, size_t _N> struct tuple_element<_I, array<_T, _N>> {
  static_assert(_I < _N, "the index is outside the array");
  using type = _T;
};
__HIPFRONT_GET((size_t _I, class _T, size_t _N), (array<_T, _N>), (tuple_element_t<_I, array<_T, _N>>), __whole.__items[_I])
}
//: array+swap
__HIPFRONT_MEMBER_SWAP((class _T, size_t _N), array<_T, _N>)
//: to_array()
namespace std {
#if __cplusplus >= 202002L
template <class _Item, class _T, size_t... _I> constexpr array<__remove_cv(_T), sizeof...(_I)> __to_array(_T *__a, index_sequence<_I...>) {
  return {{static_cast<_Item>(__a[_I])...}};
}
template <class _T, size_t _N> constexpr array<__remove_cv(_T), _N> to_array(_T (&__a)[_N]) { return std::__to_array<_T &>(__a, make_index_sequence<_N>()); }
template <class _T, size_t _N> constexpr array<__remove_cv(_T), _N> to_array(_T (&&__a)[_N]) { return std::__to_array<_T &&>(__a, make_index_sequence<_N>()); }
#endif
}
