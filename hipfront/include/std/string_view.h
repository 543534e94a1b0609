// <string_view>
//: char_traits
namespace std {
template <class _T> struct char_traits {
  using char_type = _T;
  using int_type = conditional_t<__is_same(_T, char), int, conditional_t<__is_same(_T, char16_t), unsigned short, unsigned>>;
  using _Ordered = conditional_t<__is_same(_T, char), unsigned char, _T>;
  static constexpr bool eq(_T __a, _T __b) noexcept { return __a == __b; }
  static constexpr bool lt(_T __a, _T __b) noexcept { return _Ordered(__a) < _Ordered(__b); }
  static constexpr int_type to_int_type(_T __c) noexcept { return _Ordered(__c); }
  static constexpr _T to_char_type(int_type __c) noexcept { return _T(__c); }
  static constexpr int_type eof() noexcept { return int_type(-1); }
  static constexpr size_t length(const _T *__text) {
    size_t __n = 0;
    while (!eq(__text[__n], _T())) ++__n;
    return __n;
  }
  static constexpr int compare(const _T *__a, const _T *__b, size_t __n) {
    for (size_t __i = 0; __i < __n; ++__i)
      if (!eq(__a[__i], __b[__i])) return lt(__a[__i], __b[__i]) ? -1 : 1;
    return 0;
  }
  static constexpr const _T *find(const _T *__text, size_t __n, const _T &__c) {
    for (size_t __i = 0; __i < __n; ++__i)
      if (eq(__text[__i], __c)) return __text + __i;
    return nullptr;
  }
};
}
//: basic_string_view string_view wstring_view u16string_view u32string_view
namespace std {
template <class _T, class _Traits = char_traits<_T>> class basic_string_view {
  using _View = basic_string_view;
  size_t __size;
  const _T *__text;

  constexpr bool __holds(size_t __i, _View __part) const { return _Traits::compare(__text + __i, __part.__text, __part.__size) == 0; }
  constexpr bool __is_among(size_t __i, _View __set) const { return _Traits::find(__set.__text, __set.__size, __text[__i]); }

 public:
  __HIPFRONT_SEQUENCE_TYPES
  using traits_type = _Traits;
  using value_type = _T;
  using iterator = const _T *;
  using const_iterator = const _T *;
  using reverse_iterator = std::reverse_iterator<const _T *>;
  using const_reverse_iterator = reverse_iterator;
  static constexpr size_t npos = size_t(-1);

  constexpr basic_string_view() noexcept : __size(0), __text(nullptr) {}
  constexpr basic_string_view(const _T *__p) noexcept : __size(_Traits::length(__p)), __text(__p) {}
  constexpr basic_string_view(const _T *__p, size_t __n) noexcept : __size(__n), __text(__p) {}
  template <class _End, enable_if_t<__is_pointer(_End), int> = 0>
  constexpr basic_string_view(const _T *__p, _End __end) noexcept : __size(__end - __p), __text(__p) {}

  constexpr size_t size() const noexcept { return __size; }
  constexpr size_t length() const noexcept { return __size; }
  constexpr bool empty() const noexcept { return __size == 0; }
  constexpr const _T *data() const noexcept { return __text; }
  constexpr const _T &operator[](size_t __i) const noexcept { return __text[__i]; }
  constexpr const _T &at(size_t __i) const { return __text[std::__checked_index(__i, __size)]; }
  constexpr const _T &front() const noexcept { return *__text; }
  constexpr const _T &back() const noexcept { return __text[__size - 1]; }
  constexpr iterator begin() const noexcept { return __text; }
  constexpr iterator end() const noexcept { return __text + __size; }
  constexpr iterator cbegin() const noexcept { return begin(); }
  constexpr iterator cend() const noexcept { return end(); }
  constexpr reverse_iterator rbegin() const noexcept { return reverse_iterator(end()); }
  constexpr reverse_iterator rend() const noexcept { return reverse_iterator(begin()); }
  constexpr reverse_iterator crbegin() const noexcept { return rbegin(); }
  constexpr reverse_iterator crend() const noexcept { return rend(); }
  constexpr void remove_prefix(size_t __n) noexcept { __text += __n, __size -= __n; }
  constexpr void remove_suffix(size_t __n) noexcept { __size -= __n; }
  constexpr void swap(_View &__other) noexcept { _View __old = *this; *this = __other, __other = __old; }
  constexpr _View substr(size_t __from = 0, size_t __n = npos) const {
    size_t __rest = __size - std::__checked_index(__from, __size + 1);
    return {__text + __from, __n < __rest ? __n : __rest};
  }
  constexpr size_t copy(_T *__to, size_t __n, size_t __from = 0) const {
    _View __part = substr(__from, __n);
    for (_T __c : __part) *__to++ = __c;
    return __part.__size;
  }

  constexpr int compare(_View __other) const noexcept {
    int __order = _Traits::compare(__text, __other.__text, __size < __other.__size ? __size : __other.__size);
    return __order ? __order : int(__size - __other.__size);
  }
  constexpr int compare(size_t __from, size_t __n, _View __other) const { return substr(__from, __n).compare(__other); }
  constexpr bool starts_with(_View __part) const noexcept { return __size >= __part.__size && __holds(0, __part); }
  constexpr bool starts_with(_T __c) const noexcept { return starts_with({&__c, 1}); }
  constexpr bool ends_with(_View __part) const noexcept { return __size >= __part.__size && __holds(__size - __part.__size, __part); }
  constexpr bool ends_with(_T __c) const noexcept { return ends_with({&__c, 1}); }
  template <class _Part> constexpr bool contains(const _Part &__part) const noexcept { return find(__part) != npos; }

// A search tries each position `__i` that has `width` characters after it, in steps of `step`.
#define __HIPFRONT_SEARCH(name, step, width, matches) \
  constexpr size_t name(_View __wanted, size_t __from = step > 0 ? 0 : npos) const noexcept { \
    if (width > __size) return npos; \
    size_t __final = __size - width; \
    for (size_t __i = step < 0 && __from > __final ? __final : __from; __i <= __final; __i += step) \
      if (matches(__i, __wanted)) return __i; \
    return npos; \
  } \
  constexpr size_t name(_T __c, size_t __from = step > 0 ? 0 : npos) const noexcept { return name({&__c, 1}, __from); } \
  constexpr size_t name(const _T *__p, size_t __from, size_t __n) const noexcept { return name({__p, __n}, __from); }
  __HIPFRONT_SEARCH(find, 1, __wanted.__size, __holds)
  __HIPFRONT_SEARCH(rfind, -1, __wanted.__size, __holds)
  __HIPFRONT_SEARCH(find_first_of, 1, 1, __is_among)
  __HIPFRONT_SEARCH(find_last_of, -1, 1, __is_among)
  __HIPFRONT_SEARCH(find_first_not_of, 1, 1, !__is_among)
  __HIPFRONT_SEARCH(find_last_not_of, -1, 1, !__is_among)

#define __HIPFRONT_COMPARE_VIEWS(op) friend constexpr bool operator op(_View __a, _View __b) noexcept { return __a.compare(__b) op 0; }
  __HIPFRONT_COMPARE_VIEWS(==) __HIPFRONT_COMPARE_VIEWS(!=) __HIPFRONT_COMPARE_VIEWS(<)
  __HIPFRONT_COMPARE_VIEWS(>) __HIPFRONT_COMPARE_VIEWS(<=) __HIPFRONT_COMPARE_VIEWS(>=)
};
using string_view = basic_string_view<char>;
using wstring_view = basic_string_view<wchar_t>;
using u16string_view = basic_string_view<char16_t>;
using u32string_view = basic_string_view<char32_t>;
}
//: string_view_literals string_view+literals
namespace std {
inline namespace literals {
inline namespace string_view_literals {
constexpr string_view (operator""sv)(const char *__p, size_t __n) noexcept { return {__p, __n}; }
}
}
}
