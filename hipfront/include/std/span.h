// <span>
//: dynamic_extent
namespace std {
inline constexpr size_t dynamic_extent = size_t(-1);
}
//: span
namespace std {
template <size_t _N> struct __span_size {
  constexpr __span_size(size_t) noexcept {}
  static constexpr size_t __value = _N;
};
template <> struct __span_size<dynamic_extent> {
  constexpr __span_size(size_t __n) noexcept : __value(__n) {}
  size_t __value;
};
template <class _It> concept __points_into_array = __is_pointer(_It) || __is_base_of(contiguous_iterator_tag, typename _It::iterator_concept);
template <class _From, class _To> concept __same_but_for_cv = __is_convertible(__remove_reference_t(_From) (*)[], _To (*)[]);
// The number of elements that a type fixes, if it is an array or a span.
template <class> inline constexpr size_t __fixed_size = dynamic_extent;
template <class _T, size_t _N> inline constexpr size_t __fixed_size<_T[_N]> = _N;
template <class _T, size_t _N> inline constexpr size_t __fixed_size<array<_T, _N>> = _N;
template <class, size_t> class span;
template <class _T, size_t _N> inline constexpr size_t __fixed_size<span<_T, _N>> = _N;
template <class> inline constexpr bool __is_span = false;
template <class _T, size_t _N> inline constexpr bool __is_span<span<_T, _N>> = true;
template <class _Range> using __element_t = __remove_reference_t(decltype(*std::data(declval<_Range &>())));

template <class _T, size_t _N = dynamic_extent> class span {
  _T *__first;
  [[no_unique_address]] __span_size<_N> __size;
  static constexpr bool __is_fixed = _N != dynamic_extent;

 public:
  __HIPFRONT_SEQUENCE_TYPES
  using element_type = _T;
  using value_type = __remove_cv(_T);
  using iterator = __gnu_cxx::__normal_iterator<_T *, span>;
  using reverse_iterator = std::reverse_iterator<iterator>;
  static constexpr size_t extent = _N;

  constexpr span() noexcept requires(!__is_fixed || _N == 0) : __first(nullptr), __size(0) {}
  template <__points_into_array _It> requires __same_but_for_cv<iter_reference_t<_It>, _T>
  constexpr explicit(__is_fixed) span(_It __it, size_t __count) noexcept : __first(std::to_address(__it)), __size(__count) {}
  template <__points_into_array _It, class _End> requires __same_but_for_cv<iter_reference_t<_It>, _T> && (!__is_convertible(_End, size_t))
  constexpr explicit(__is_fixed) span(_It __it, _End __end) noexcept : __first(std::to_address(__it)), __size(__end - __it) {}
  template <size_t _M> requires(!__is_fixed || _M == _N) constexpr span(type_identity_t<_T> (&__a)[_M]) noexcept : __first(__a), __size(_M) {}
  template <class _Range, class _Plain = __remove_cvref(_Range), size_t _M = __fixed_size<_Plain>>
    requires(!__is_same(_Plain, span)) && (!__is_fixed || _M == _N || _M == dynamic_extent) && __same_but_for_cv<__element_t<_Range>, _T> &&
            (__is_lvalue_reference(_Range) || __is_const(_T) || __is_span<_Plain>) && requires(_Range &__r) { std::size(__r); }
  constexpr explicit(__is_fixed && _M == dynamic_extent) span(_Range &&__r) noexcept : __first(std::data(__r)), __size(std::size(__r)) {}

  constexpr size_t size() const noexcept { return __size.__value; }
  constexpr size_t size_bytes() const noexcept { return size() * sizeof(_T); }
  constexpr bool empty() const noexcept { return size() == 0; }
  constexpr _T *data() const noexcept { return __first; }
  constexpr _T &operator[](size_t __i) const noexcept { return __first[__i]; }
  constexpr _T &front() const noexcept { return *__first; }
  constexpr _T &back() const noexcept { return __first[size() - 1]; }
  constexpr iterator begin() const noexcept { return iterator(__first); }
  constexpr iterator end() const noexcept { return iterator(__first + size()); }
  constexpr reverse_iterator rbegin() const noexcept { return reverse_iterator(end()); }
  constexpr reverse_iterator rend() const noexcept { return reverse_iterator(begin()); }

  constexpr span<_T> subspan(size_t __offset, size_t __count = dynamic_extent) const noexcept {
    return {__first + __offset, __count == dynamic_extent ? size() - __offset : __count};
  }
  constexpr span<_T> first(size_t __count) const noexcept { return {__first, __count}; }
  constexpr span<_T> last(size_t __count) const noexcept { return {__first + (size() - __count), __count}; }
  template <size_t _Offset, size_t _Count = dynamic_extent> constexpr auto subspan() const noexcept {
    static_assert(_Offset <= _N && (_Count == dynamic_extent || _Count <= _N - _Offset), "the subspan is outside the span");
    return span<_T, _Count == dynamic_extent && __is_fixed ? _N - _Offset : _Count>(__first + _Offset, _Count == dynamic_extent ? size() - _Offset : _Count);
  }
  template <size_t _Count> constexpr span<_T, _Count> first() const noexcept { return subspan<0, _Count>(); }
  template <size_t _Count> constexpr span<_T, _Count> last() const noexcept {
    static_assert(_Count <= _N, "the subspan is outside the span");
    return span<_T, _Count>(__first + (size() - _Count), _Count);
  }
};
template <__points_into_array _It, class _End> span(_It, _End) -> span<__remove_reference_t(iter_reference_t<_It>)>;
template <class _Range> span(_Range &&) -> span<__element_t<_Range>, __fixed_size<__remove_cvref(_Range)>>;
template <class _T, size_t _N> span(_T (&)[_N]) -> span<_T, _N>;
}
//: as_bytes as_writable_bytes
namespace std {
template <class _Byte, class _T, size_t _N> using __bytes_of = span<_Byte, _N == dynamic_extent ? _N : _N * sizeof(_T)>;
template <class _T, size_t _N> __attribute__((host, device)) __bytes_of<const byte, _T, _N> as_bytes(span<_T, _N> __s) noexcept {
  return __bytes_of<const byte, _T, _N>(reinterpret_cast<const byte *>(__s.data()), __s.size_bytes());
}
template <class _T, size_t _N> requires(!__is_const(_T))
__attribute__((host, device)) __bytes_of<byte, _T, _N> as_writable_bytes(span<_T, _N> __s) noexcept {
  return __bytes_of<byte, _T, _N>(reinterpret_cast<byte *>(__s.data()), __s.size_bytes());
}
}
