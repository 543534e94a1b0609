//: min
namespace std {
template <class _T> constexpr const _T &min(const _T &a, const _T &b) { return b < a ? b : a; }
template <class _T, class _Less> constexpr const _T &min(const _T &a, const _T &b, _Less before) { return before(b, a) ? b : a; }
template <class _T, class _Less> constexpr _T min(initializer_list<_T> items, _Less before) {
  const _T *best = items.begin();
  for (const _T &item : items) best = &std::min(*best, item, before);
  return *best;
}
template <class _T> constexpr _T min(initializer_list<_T> items) {
  return std::min(items, [](const _T &a, const _T &b) { return a < b; });
}
}
//: max
namespace std {
template <class _T> constexpr const _T &max(const _T &a, const _T &b) { return a < b ? b : a; }
template <class _T, class _Less> constexpr const _T &max(const _T &a, const _T &b, _Less before) { return before(a, b) ? b : a; }
template <class _T, class _Less> constexpr _T max(initializer_list<_T> items, _Less before) {
  const _T *best = items.begin();
  for (const _T &item : items) best = &std::max(*best, item, before);
  return *best;
}
template <class _T> constexpr _T max(initializer_list<_T> items) {
  return std::max(items, [](const _T &a, const _T &b) { return a < b; });
}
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
