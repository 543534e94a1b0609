// The part of <algorithm> that picks the least or the greatest
//: __HIPFRONT_EXTREME
// Braces are taken as an array: most programs name min or max, and this spares them parsing initializer_list.
#define __HIPFRONT_EXTREME(name, first, second) \
  namespace std { \
  template <class _T> constexpr const _T &name(const _T &__a, const _T &__b) { return first < second ? __b : __a; } \
  template <class _T, class _Less> constexpr const _T &name(const _T &__a, const _T &__b, _Less __less) { \
    return __less(first, second) ? __b : __a; \
  } \
  template <class _T, size_t _N, class... _Less> constexpr _T name(const _T (&__items)[_N], _Less... __less) { \
    __HIPFRONT_BEST(name, __items) \
  } \
  }
#define __HIPFRONT_BEST(name, first) \
  const _T *__best = first; \
  for (const _T &__item : __items) __best = &std::name(*__best, __item, __less...); \
  return *__best;
//: min
__HIPFRONT_EXTREME(min, __b, __a)
//: max
__HIPFRONT_EXTREME(max, __a, __b)
//: initializer_list+min initializer_list+max
namespace std {
template <class _T, class... _Less> constexpr _T min(initializer_list<_T> __items, _Less... __less) { __HIPFRONT_BEST(min, __items.begin()) }
template <class _T, class... _Less> constexpr _T max(initializer_list<_T> __items, _Less... __less) { __HIPFRONT_BEST(max, __items.begin()) }
}
//: min_element()
namespace std {
template <class _It, class _Less = __before> constexpr _It min_element(_It __first, _It __last, _Less __less = {}) {
  _It __best = __first;
  if (__first != __last)
    while (++__first != __last)
      if (__less(*__first, *__best)) __best = __first;
  return __best;
}
}
//: max_element()
namespace std {
template <class _It, class _Less = __before> constexpr _It max_element(_It __first, _It __last, _Less __less = {}) {
  _It __best = __first;
  if (__first != __last)
    while (++__first != __last)
      if (__less(*__best, *__first)) __best = __first;
  return __best;
}
}
//: minmax_element()
namespace std {
// The first of the least, and the last of the greatest.
template <class _It, class _Less = __before> constexpr pair<_It, _It> minmax_element(_It __first, _It __last, _Less __less = {}) {
  _It __least = __first, __greatest = __first;
  if (__first != __last)
    while (++__first != __last) {
      if (__less(*__first, *__least)) __least = __first;
      else if (!__less(*__first, *__greatest)) __greatest = __first;
    }
  return {__least, __greatest};
}
}
//: minmax()
namespace std {
template <class _T, class _Less> constexpr pair<const _T &, const _T &> minmax(const _T &__a, const _T &__b, _Less __less) {
  if (__less(__b, __a)) return {__b, __a};
  return {__a, __b};
}
template <class _T> constexpr pair<const _T &, const _T &> minmax(const _T &__a, const _T &__b) { return std::minmax(__a, __b, __before()); }
template <class _T, class _Less = __before> constexpr pair<_T, _T> minmax(initializer_list<_T> __items, _Less __less = {}) {
  auto __found = std::minmax_element(__items.begin(), __items.end(), __less);
  return {*__found.first, *__found.second};
}
}
//: clamp()
namespace std {
#if __cplusplus >= 201703L
template <class _T> constexpr const _T &clamp(const _T &__x, const _T &__low, const _T &__high) {
  return __x < __low ? __low : __high < __x ? __high : __x;
}
template <class _T, class _Less> constexpr const _T &clamp(const _T &__x, const _T &__low, const _T &__high, _Less __less) {
  return __less(__x, __low) ? __low : __less(__high, __x) ? __high : __x;
}
#endif
}
