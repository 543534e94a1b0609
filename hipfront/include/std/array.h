//: reverse_iterator
namespace std {
template <class _Iterator> class reverse_iterator {
  _Iterator __next;

 public:
  constexpr reverse_iterator() : __next() {}
  constexpr explicit reverse_iterator(_Iterator next) : __next(next) {}
  constexpr _Iterator base() const { return __next; }
  constexpr decltype(auto) operator[](ptrdiff_t n) const { return __next[-n - 1]; }
  constexpr decltype(auto) operator*() const { return __next[-1]; }
  constexpr _Iterator operator->() const { return __next - 1; }
  constexpr reverse_iterator &operator+=(ptrdiff_t n) { return __next -= n, *this; }
  constexpr reverse_iterator &operator-=(ptrdiff_t n) { return *this += -n; }
  constexpr reverse_iterator &operator++() { return *this += 1; }
  constexpr reverse_iterator &operator--() { return *this -= 1; }
  constexpr reverse_iterator operator++(int) { return reverse_iterator(__next--); }
  constexpr reverse_iterator operator--(int) { return reverse_iterator(__next++); }
  constexpr reverse_iterator operator+(ptrdiff_t n) const { return reverse_iterator(__next - n); }
  constexpr reverse_iterator operator-(ptrdiff_t n) const { return reverse_iterator(__next + n); }
  constexpr ptrdiff_t operator-(const reverse_iterator &other) const { return other.__next - __next; }
  friend constexpr bool operator==(const reverse_iterator &a, const reverse_iterator &b) { return a.__next == b.__next; }
  friend constexpr bool operator<(const reverse_iterator &a, const reverse_iterator &b) { return b.__next < a.__next; }
  __HIPFRONT_ORDERED(reverse_iterator)
};
}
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
  using reverse_iterator = std::reverse_iterator<_T *>;
  using const_reverse_iterator = std::reverse_iterator<const _T *>;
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
  constexpr reverse_iterator rbegin() noexcept { return reverse_iterator(end()); }
  constexpr const_reverse_iterator rbegin() const noexcept { return const_reverse_iterator(end()); }
  constexpr const_reverse_iterator crbegin() const noexcept { return rbegin(); }
  constexpr reverse_iterator rend() noexcept { return reverse_iterator(begin()); }
  constexpr const_reverse_iterator rend() const noexcept { return const_reverse_iterator(begin()); }
  constexpr const_reverse_iterator crend() const noexcept { return rend(); }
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
