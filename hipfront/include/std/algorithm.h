//: __HIPFRONT_EXTREME
// Braces are taken as an array: most programs name min or max, and this spares them parsing initializer_list.
#define __HIPFRONT_EXTREME(name, first, second) \
  namespace std { \
  template <class _T> constexpr const _T &name(const _T &a, const _T &b) { return first < second ? b : a; } \
  template <class _T, class _Less> constexpr const _T &name(const _T &a, const _T &b, _Less before) { \
    return before(first, second) ? b : a; \
  } \
  template <class _T, size_t _N, class... _Less> constexpr _T name(const _T (&items)[_N], _Less... before) { \
    __HIPFRONT_BEST(name, items) \
  } \
  }
#define __HIPFRONT_BEST(name, first) \
  const _T *best = first; \
  for (const _T &item : items) best = &std::name(*best, item, before...); \
  return *best;
//: min
__HIPFRONT_EXTREME(min, b, a)
//: max
__HIPFRONT_EXTREME(max, a, b)
//: initializer_list
namespace std {
template <class _T, class... _Less> constexpr _T min(initializer_list<_T> items, _Less... before) { __HIPFRONT_BEST(min, items.begin()) }
template <class _T, class... _Less> constexpr _T max(initializer_list<_T> items, _Less... before) { __HIPFRONT_BEST(max, items.begin()) }
}
//: minmax
namespace std {
template <class _T, class _Less> constexpr pair<const _T &, const _T &> minmax(const _T &a, const _T &b, _Less before) {
  if (before(b, a)) return {b, a};
  return {a, b};
}
template <class _T> constexpr pair<const _T &, const _T &> minmax(const _T &a, const _T &b) { return std::minmax(a, b, less<_T>()); }
}
//: clamp
namespace std {
#if __cplusplus >= 201703L
template <class _T> constexpr const _T &clamp(const _T &x, const _T &low, const _T &high) {
  return x < low ? low : high < x ? high : x;
}
template <class _T, class _Less> constexpr const _T &clamp(const _T &x, const _T &low, const _T &high, _Less before) {
  return before(x, low) ? low : before(high, x) ? high : x;
}
#endif
}
