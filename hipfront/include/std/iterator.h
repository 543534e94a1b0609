// <iterator>
//: input_iterator_tag output_iterator_tag forward_iterator_tag bidirectional_iterator_tag random_access_iterator_tag contiguous_iterator_tag
namespace std {
struct input_iterator_tag {};
struct output_iterator_tag {};
struct forward_iterator_tag : input_iterator_tag {};
struct bidirectional_iterator_tag : forward_iterator_tag {};
struct random_access_iterator_tag : bidirectional_iterator_tag {};
#if __cplusplus >= 202002L
struct contiguous_iterator_tag : random_access_iterator_tag {};
#endif
}
//: __iterator_types
namespace std {
template <class _Category, class _T, class _Difference, class _Pointer, class _Reference> struct __iterator_types {
  using iterator_category = _Category;
  using value_type = _T;
  using difference_type = _Difference;
  using pointer = _Pointer;
  using reference = _Reference;
};
}
//: iterator
namespace std {
template <class _Category, class _T, class _Difference = ptrdiff_t, class _Pointer = _T *, class _Reference = _T &>
struct iterator : __iterator_types<_Category, _T, _Difference, _Pointer, _Reference> {};
}
//: iterator_traits
namespace std {
template <class _It> struct __inferred_iterator_types {};
#if __cplusplus >= 202002L
// From C++20 an iterator may leave out the types that follow from its operations.
template <class _It> auto __infer_category() {
  if constexpr (requires { typename _It::iterator_category; }) return typename _It::iterator_category();
  else if constexpr (!__is_lvalue_reference(decltype(*declval<_It &>())) || !__is_constructible(_It)) return input_iterator_tag();
  else if constexpr (!requires(_It __it) { --__it; __it--; }) return forward_iterator_tag();
  else if constexpr (!requires(_It __it) { __it += 1; __it -= 1; 1 + __it; __it - __it; __it[1]; __it < __it; }) return bidirectional_iterator_tag();
  else return random_access_iterator_tag();
}
template <class _It> auto __infer_pointer() {
  if constexpr (requires { typename _It::pointer; }) return type_identity<typename _It::pointer>();
  else if constexpr (requires(_It __it) { __it.operator->(); }) return type_identity<decltype(declval<_It &>().operator->())>();
  else return type_identity<void>();
}
template <class _It> requires requires(_It __it) { typename _It::value_type; typename _It::difference_type; *__it++; ++__it; __it == __it; }
struct __inferred_iterator_types<_It> : __iterator_types<decltype(std::__infer_category<_It>()), typename _It::value_type, typename _It::difference_type,
                                                         typename decltype(std::__infer_pointer<_It>())::type, decltype(*declval<_It &>())> {};
#endif
template <class _It> using __declared_iterator_types = __iterator_types<
    typename _It::iterator_category, typename _It::value_type, typename _It::difference_type, typename _It::pointer, typename _It::reference>;
template <class _It, class = void> struct __types_of_iterator : __inferred_iterator_types<_It> {};
template <class _It> struct __types_of_iterator<_It, void_t<__declared_iterator_types<_It>>> : __declared_iterator_types<_It> {};
template <class _It> struct iterator_traits : __types_of_iterator<_It> {};
template <class _T> struct iterator_traits<_T *> {
  using iterator_category = random_access_iterator_tag;
#if __cplusplus >= 202002L
  using iterator_concept = contiguous_iterator_tag;
  using value_type = __remove_cv(_T);
#else
  using value_type = __remove_const(_T);
#endif
  using difference_type = ptrdiff_t;
  using pointer = _T *;
  using reference = _T &;
};
}
//: __value_t
namespace std {
template <class _It> using __value_t = typename iterator_traits<_It>::value_type;
}
//: __difference_t
namespace std {
template <class _It> using __difference_t = typename iterator_traits<_It>::difference_type;
}
//: __has_category
namespace std {
template <class _It, class _Tag> inline constexpr bool __has_category = __is_convertible(typename iterator_traits<_It>::iterator_category, _Tag);
}
//: iter_value_t iter_difference_t iter_reference_t
namespace std {
#if __cplusplus >= 202002L
template <class _It> using iter_value_t = __remove_cv(__value_t<__decay(_It)>);
template <class _It> struct __steps : iterator_traits<_It> {};
template <class _It> requires __is_integral(_It) struct __steps<_It> { using difference_type = __make_signed(decltype(_It() - _It())); };
template <class _It> requires requires { typename _It::difference_type; } struct __steps<_It> { using difference_type = typename _It::difference_type; };
template <class _It> using iter_difference_t = typename __steps<__decay(_It)>::difference_type;
template <class _It> using iter_reference_t = decltype(*declval<_It &>());
#endif
}
//: default_sentinel_t default_sentinel
namespace std {
#if __cplusplus >= 202002L
struct default_sentinel_t {};
inline constexpr default_sentinel_t default_sentinel{};
#endif
}
//: advance()
namespace std {
template <class _It, class _Count> constexpr void advance(_It &__it, _Count __count) {
  __difference_t<_It> __n = __count;
  if constexpr (__has_category<_It, random_access_iterator_tag>) __it += __n;
  else {
    for (; __n > 0; --__n) ++__it;
    if constexpr (__has_category<_It, bidirectional_iterator_tag>)
      for (; __n < 0; ++__n) --__it;
  }
}
}
//: distance()
namespace std {
template <class _It> constexpr __difference_t<_It> distance(_It __first, _It __last) {
  if constexpr (__has_category<_It, random_access_iterator_tag>) return __last - __first;
  else {
    __difference_t<_It> __n = 0;
    for (; __first != __last; ++__first) ++__n;
    return __n;
  }
}
}
//: next()
namespace std {
template <class _It> constexpr _It next(_It __it, __difference_t<_It> __n = 1) { return std::advance(__it, __n), __it; }
}
//: prev()
namespace std {
template <class _It> constexpr _It prev(_It __it, __difference_t<_It> __n = 1) { return std::advance(__it, -__n), __it; }
}
//: __HIPFRONT_ADAPTOR
// What iterators that wrap another have in common. `_Self` defines `*`, `++`, `--` and `+=`.
#define __HIPFRONT_ADAPTOR(_Self) \
 protected: \
  _It current; \
 \
 public: \
  using iterator_type = _It; \
  using iterator_category = typename iterator_traits<_It>::iterator_category; \
  using value_type = __value_t<_It>; \
  using difference_type = __difference_t<_It>; \
  constexpr _Self() : current() {} \
  constexpr explicit _Self(_It __it) : current(__it) {} \
  constexpr _It base() const { return current; } \
  constexpr _Self operator++(int) { _Self __old = *this; return ++*this, __old; } \
  constexpr _Self operator--(int) { _Self __old = *this; return --*this, __old; } \
  constexpr _Self &operator-=(difference_type __n) { return *this += -__n; } \
  constexpr _Self operator+(difference_type __n) const { return _Self(*this) += __n; } \
  constexpr _Self operator-(difference_type __n) const { return _Self(*this) += -__n; } \
  friend constexpr _Self operator+(difference_type __n, _Self __it) { return __it += __n; }
//: __HIPFRONT_ADAPTOR_OPERATORS
// `earlier` and `later` are __a and __b, or the reverse for an iterator that runs backwards.
#define __HIPFRONT_ADAPTOR_OPERATORS(parameters, Left, Right, earlier, later) \
  __HIPFRONT_COMPARISON(==, parameters, Left, Right) { return __a.base() == __b.base(); } \
  __HIPFRONT_COMPARISON(<, parameters, Left, Right) { return earlier.base() < later.base(); } \
  __HIPFRONT_ORDERED(parameters, Left, Right) \
  template <__HIPFRONT_BARE parameters> constexpr auto operator-(const __HIPFRONT_BARE Left &__a, const __HIPFRONT_BARE Right &__b) \
      -> decltype(earlier.base() - later.base()) { return earlier.base() - later.base(); }
//: reverse_iterator
namespace std {
template <class _It> class reverse_iterator {
  __HIPFRONT_ADAPTOR(reverse_iterator)
  using pointer = typename iterator_traits<_It>::pointer;
  using reference = typename iterator_traits<_It>::reference;
  // Not trivial, as in libstdc++, so it is passed in memory.
  constexpr reverse_iterator(const reverse_iterator &__other) : current(__other.current) {}
  template <class _U, enable_if_t<__is_convertible(const _U &, _It), int> = 0>
  constexpr reverse_iterator(const reverse_iterator<_U> &__other) : current(__other.base()) {}
  reverse_iterator &operator=(const reverse_iterator &) = default;
  constexpr reference operator*() const { _It __it = current; return *--__it; }
  constexpr reference operator[](difference_type __n) const { return *(*this + __n); }
  constexpr pointer operator->() const { return __builtin_addressof(**this); }
  constexpr reverse_iterator &operator++() { return --current, *this; }
  constexpr reverse_iterator &operator--() { return ++current, *this; }
  constexpr reverse_iterator &operator+=(difference_type __n) { return current -= __n, *this; }
};
__HIPFRONT_ADAPTOR_OPERATORS((class _A, class _B), (reverse_iterator<_A>), (reverse_iterator<_B>), __b, __a)
}
//: make_reverse_iterator
namespace std {
template <class _It> constexpr reverse_iterator<_It> make_reverse_iterator(_It __it) { return reverse_iterator<_It>(__it); }
}
//: __HIPFRONT_FORWARD_ADAPTOR
#define __HIPFRONT_FORWARD_ADAPTOR(_Self) \
  __HIPFRONT_ADAPTOR(_Self) \
  using pointer = _It; \
  constexpr reference operator*() const { return static_cast<reference>(*current); } \
  constexpr reference operator[](difference_type __n) const { return static_cast<reference>(current[__n]); } \
  constexpr _It operator->() const { return current; } \
  constexpr _Self &operator++() { return ++current, *this; } \
  constexpr _Self &operator--() { return --current, *this; } \
  constexpr _Self &operator+=(difference_type __n) { return current += __n, *this; }
//: move_iterator make_move_iterator
namespace std {
template <class _It> class move_iterator {
  using _Given = typename iterator_traits<_It>::reference;

 public:
  using reference = conditional_t<__is_reference(_Given), __remove_reference_t(_Given) &&, _Given>;
  __HIPFRONT_FORWARD_ADAPTOR(move_iterator)
  template <class _U, enable_if_t<__is_convertible(const _U &, _It), int> = 0>
  constexpr move_iterator(const move_iterator<_U> &__other) : current(__other.base()) {}
};
__HIPFRONT_ADAPTOR_OPERATORS((class _A, class _B), (move_iterator<_A>), (move_iterator<_B>), __a, __b)
template <class _It> constexpr move_iterator<_It> make_move_iterator(_It __it) { return move_iterator<_It>(__it); }
}
//: __normal_iterator
// The iterator of a span. It has libstdc++'s name, because that can be part of a kernel's symbol.
namespace __gnu_cxx {
using std::__difference_t, std::__value_t, std::iterator_traits;
template <class _It, class _Container> class __normal_iterator {
 public:
  using reference = typename iterator_traits<_It>::reference;
#if __cplusplus >= 202002L
  using iterator_concept = std::contiguous_iterator_tag;
#endif
  __HIPFRONT_FORWARD_ADAPTOR(__normal_iterator)
};
__HIPFRONT_ADAPTOR_OPERATORS((class _A, class _B, class _C), (__normal_iterator<_A, _C>), (__normal_iterator<_B, _C>), __a, __b)
}
//: back_insert_iterator back_inserter
namespace std {
template <class _C> class back_insert_iterator : public __iterator_types<output_iterator_tag, void, conditional_t<(__cplusplus >= 202002L), ptrdiff_t, void>, void, void> {
 protected:
  _C *container;

 public:
  using container_type = _C;
  constexpr explicit back_insert_iterator(_C &__c) : container(__builtin_addressof(__c)) {}
  constexpr back_insert_iterator &operator=(const typename _C::value_type &__x) { return container->push_back(__x), *this; }
  constexpr back_insert_iterator &operator=(typename _C::value_type &&__x) { return container->push_back(__HIPFRONT_FORWARD(__x)), *this; }
  constexpr back_insert_iterator &operator*() { return *this; }
  constexpr back_insert_iterator &operator++() { return *this; }
  constexpr back_insert_iterator operator++(int) { return *this; }
};
template <class _C> __HIPFRONT_CONSTEXPR_20 back_insert_iterator<_C> back_inserter(_C &__c) { return back_insert_iterator<_C>(__c); }
}
//: __HIPFRONT_ACCESS
// A function that calls the member of its name. `of_array` is its result for the array `__a`.
#define __HIPFRONT_ACCESS(name, Result, of_array) \
  template <class _C> constexpr auto name(_C &__c) -> decltype(__c.name()) { return __c.name(); } \
  template <class _C> constexpr auto name(const _C &__c) -> decltype(__c.name()) { return __c.name(); } \
  template <class _T, size_t _N> constexpr Result name(_T (&__a)[_N]) noexcept { return static_cast<Result>(of_array); }
//: __HIPFRONT_CONST_ACCESS
#define __HIPFRONT_CONST_ACCESS(name, plain) \
  namespace std { template <class _C> constexpr auto name(const _C &__c) -> decltype(plain(__c)) { return plain(__c); } }
//: begin()
namespace std { __HIPFRONT_ACCESS(begin, _T *, __a) }
//: end()
namespace std { __HIPFRONT_ACCESS(end, _T *, __a + _N) }
//: rbegin()
namespace std { __HIPFRONT_ACCESS(rbegin, reverse_iterator<_T *>, __a + _N) }
//: rend()
namespace std { __HIPFRONT_ACCESS(rend, reverse_iterator<_T *>, __a) }
//: cbegin()
__HIPFRONT_CONST_ACCESS(cbegin, std::begin)
//: cend()
__HIPFRONT_CONST_ACCESS(cend, std::end)
//: crbegin()
__HIPFRONT_CONST_ACCESS(crbegin, std::rbegin)
//: crend()
__HIPFRONT_CONST_ACCESS(crend, std::rend)
//: data()
namespace std {
#if __cplusplus >= 201703L
__HIPFRONT_ACCESS(data, _T *, __a)
#endif
}
//: size()
namespace std {
#if __cplusplus >= 201703L
template <class _C> constexpr auto size(const _C &__c) -> decltype(__c.size()) { return __c.size(); }
template <class _T, size_t _N> constexpr size_t size(const _T (&)[_N]) noexcept { return _N; }
#endif
}
//: ssize()
namespace std {
#if __cplusplus >= 202002L
template <class _C> constexpr auto ssize(const _C &__c) -> decltype(ptrdiff_t(std::size(__c))) { return std::size(__c); }
#endif
}
//: empty()
namespace std {
#if __cplusplus >= 201703L
template <class _C> constexpr auto empty(const _C &__c) -> decltype(__c.empty()) { return __c.empty(); }
template <class _T, size_t _N> constexpr bool empty(const _T (&)[_N]) noexcept { return false; }
#endif
}
//: initializer_list+data() initializer_list+empty() initializer_list+rbegin() initializer_list+rend()
namespace std {
template <class _T> constexpr reverse_iterator<const _T *> rbegin(initializer_list<_T> __items) { return reverse_iterator<const _T *>(__items.end()); }
template <class _T> constexpr reverse_iterator<const _T *> rend(initializer_list<_T> __items) { return reverse_iterator<const _T *>(__items.begin()); }
#if __cplusplus >= 201703L
template <class _T> constexpr const _T *data(initializer_list<_T> __items) noexcept { return __items.begin(); }
template <class _T> constexpr bool empty(initializer_list<_T> __items) noexcept { return __items.size() == 0; }
#endif
}
//: __HIPFRONT_SEQUENCE_TYPES
#define __HIPFRONT_SEQUENCE_TYPES \
  using size_type = size_t; \
  using difference_type = ptrdiff_t; \
  using reference = _T &; \
  using const_reference = const _T &; \
  using pointer = _T *; \
  using const_pointer = const _T *;
//: __checked_index
namespace std {
// Device code cannot throw out_of_range.
constexpr size_t __checked_index(size_t __i, size_t __limit) {
  if (__i >= __limit) __builtin_trap();
  return __i;
}
}
