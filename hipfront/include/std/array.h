//: array
namespace std {
struct __no_elements {
  template <class _T> constexpr operator _T *() const noexcept { return nullptr; }
};
template <class _T, size_t _N> struct __elements { using type = _T[_N]; };
template <class _T> struct __elements<_T, 0> { using type = __no_elements; };
template <class _T, size_t _N> struct array {
  using value_type = _T;
  using size_type = size_t;
  using difference_type = ptrdiff_t;
  using reference = _T &;
  using const_reference = const _T &;
  using pointer = _T *;
  using const_pointer = const _T *;
  using iterator = _T *;
  using const_iterator = const _T *;
  typename __elements<_T, _N>::type __items;
  constexpr _T *data() noexcept { return __items; }
  constexpr const _T *data() const noexcept { return __items; }
  constexpr _T &operator[](size_t i) noexcept { return data()[i]; }
  constexpr const _T &operator[](size_t i) const noexcept { return data()[i]; }
  constexpr _T &at(size_t i) { return data()[__checked(i)]; }
  constexpr const _T &at(size_t i) const { return data()[__checked(i)]; }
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
  constexpr size_t size() const noexcept { return _N; }
  constexpr size_t max_size() const noexcept { return _N; }
  constexpr bool empty() const noexcept { return _N == 0; }
  constexpr void fill(const _T &x) {
    for (_T &item : *this) item = x;
  }
  constexpr void swap(array &other) { std::swap(__items, other.__items); }
  friend constexpr bool operator==(const array &a, const array &b) {
    for (size_t i = 0; i < _N; ++i)
      if (!(a[i] == b[i])) return false;
    return true;
  }
  friend constexpr bool operator<(const array &a, const array &b) {
    for (size_t i = 0; i < _N; ++i)
      if (a[i] < b[i] || b[i] < a[i]) return a[i] < b[i];
    return false;
  }
  __HIPFRONT_ORDERED(array)

 private:
  // Device code cannot throw out_of_range.
  static constexpr size_t __checked(size_t i) {
    if (i >= _N) __builtin_trap();
    return i;
  }
};
template <class _T, class... _Rest> array(_T, _Rest...) -> array<_T, 1 + sizeof...(_Rest)>;
template <class _T, size_t _N> struct tuple_size<array<_T, _N>> : integral_constant<size_t, _N> {};
template <size_t _I, class _T, size_t _N> struct tuple_element<_I, array<_T, _N>> { using type = _T; };
template <size_t _I, class _T, size_t _N> constexpr _T &get(array<_T, _N> &a) noexcept {
  static_assert(_I < _N, "the index is outside the array");
  return a[_I];
}
template <size_t _I, class _T, size_t _N> constexpr const _T &get(const array<_T, _N> &a) noexcept {
  return get<_I>(const_cast<array<_T, _N> &>(a));
}
template <size_t _I, class _T, size_t _N> constexpr _T &&get(array<_T, _N> &&a) noexcept { return static_cast<_T &&>(get<_I>(a)); }
template <size_t _I, class _T, size_t _N> constexpr const _T &&get(const array<_T, _N> &&a) noexcept {
  return static_cast<const _T &&>(get<_I>(a));
}
}
