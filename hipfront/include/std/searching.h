// The part of <algorithm> that only reads
//: for_each()
namespace std {
__HIPFRONT_ALGORITHM(class _It, class _F) _F for_each(_It __first, _It __last, _F __f) {
  for (; __first != __last; ++__first) __f(*__first);
  return __f;
}
}
//: for_each_n()
namespace std {
__HIPFRONT_ALGORITHM(class _It, class _Count, class _F) _It for_each_n(_It __first, _Count __n, _F __f) {
  for (; __n > 0; --__n, (void)++__first) __f(*__first);
  return __first;
}
}
//: find()
namespace std {
__HIPFRONT_ALGORITHM(class _It, class _T) _It find(_It __first, _It __last, const _T &__value) {
  while (__first != __last && !(*__first == __value)) ++__first;
  return __first;
}
}
//: find_if()
namespace std {
__HIPFRONT_ALGORITHM(class _It, class _Test) _It find_if(_It __first, _It __last, _Test __test) {
  while (__first != __last && !__test(*__first)) ++__first;
  return __first;
}
}
//: find_if_not()
namespace std {
__HIPFRONT_ALGORITHM(class _It, class _Test) _It find_if_not(_It __first, _It __last, _Test __test) {
  while (__first != __last && __test(*__first)) ++__first;
  return __first;
}
}
//: all_of()
namespace std {
__HIPFRONT_ALGORITHM(class _It, class _Test)
bool all_of(_It __first, _It __last, _Test __test) { return std::find_if_not(__first, __last, __test) == __last; }
}
//: any_of()
namespace std {
__HIPFRONT_ALGORITHM(class _It, class _Test)
bool any_of(_It __first, _It __last, _Test __test) { return std::find_if(__first, __last, __test) != __last; }
}
//: none_of()
namespace std {
__HIPFRONT_ALGORITHM(class _It, class _Test)
bool none_of(_It __first, _It __last, _Test __test) { return std::find_if(__first, __last, __test) == __last; }
}
//: count_if()
namespace std {
__HIPFRONT_ALGORITHM(class _It, class _Test) __difference_t<_It> count_if(_It __first, _It __last, _Test __test) {
  __difference_t<_It> __n = 0;
  for (; __first != __last; ++__first) __n += bool(__test(*__first));
  return __n;
}
}
//: __equal_to_value
namespace std {
template <class _T> struct __equal_to_value {
  const _T &__value;
  template <class _U> constexpr bool operator()(_U &&__x) const { return __x == __value; }
};
}
//: count()
namespace std {
__HIPFRONT_ALGORITHM(class _It, class _T)
__difference_t<_It> count(_It __first, _It __last, const _T &__value) { return std::count_if(__first, __last, __equal_to_value<_T>{__value}); }
}
//: mismatch()
namespace std {
__HIPFRONT_ALGORITHM(class _It, class _Other, class _Same = __equals)
pair<_It, _Other> mismatch(_It __first, _It __last, _Other __other, _Same __same = {}) {
  while (__first != __last && __same(*__first, *__other)) ++__first, (void)++__other;
  return {__first, __other};
}
__HIPFRONT_ALGORITHM(class _It, class _Other, class _Same = __equals)
pair<_It, _Other> mismatch(_It __first, _It __last, _Other __other, _Other __other_last, _Same __same = {}) {
  while (__first != __last && __other != __other_last && __same(*__first, *__other)) ++__first, (void)++__other;
  return {__first, __other};
}
}
//: equal()
namespace std {
__HIPFRONT_ALGORITHM(class _It, class _Other, class _Same = __equals)
bool equal(_It __first, _It __last, _Other __other, _Same __same = {}) { return std::mismatch(__first, __last, __other, __same).first == __last; }
__HIPFRONT_ALGORITHM(class _It, class _Other, class _Same = __equals)
bool equal(_It __first, _It __last, _Other __other, _Other __other_last, _Same __same = {}) {
  auto __stop = std::mismatch(__first, __last, __other, __other_last, __same);
  return __stop.first == __last && __stop.second == __other_last;
}
}
//: lexicographical_compare()
namespace std {
__HIPFRONT_ALGORITHM(class _It, class _Other, class _Less = __before)
bool lexicographical_compare(_It __first, _It __last, _Other __other, _Other __other_last, _Less __less = {}) {
  for (; __other != __other_last; ++__first, (void)++__other) {
    if (__first == __last || __less(*__first, *__other)) return true;
    if (__less(*__other, *__first)) break;
  }
  return false;
}
}
//: adjacent_find()
namespace std {
__HIPFRONT_ALGORITHM(class _It, class _Same = __equals) _It adjacent_find(_It __first, _It __last, _Same __same = {}) {
  if (__first != __last)
    for (_It __next = __first; ++__next != __last; __first = __next)
      if (__same(*__first, *__next)) return __first;
  return __last;
}
}
//: find_first_of()
namespace std {
__HIPFRONT_ALGORITHM(class _It, class _Other, class _Same = __equals)
_It find_first_of(_It __first, _It __last, _Other __set, _Other __set_last, _Same __same = {}) {
  for (; __first != __last; ++__first)
    for (_Other __it = __set; __it != __set_last; ++__it)
      if (__same(*__first, *__it)) return __first;
  return __last;
}
}
//: search()
namespace std {
__HIPFRONT_ALGORITHM(class _It, class _Other, class _Same = __equals)
_It search(_It __first, _It __last, _Other __part, _Other __part_last, _Same __same = {}) {
  while (__first != __last && std::mismatch(__first, __last, __part, __part_last, __same).second != __part_last) ++__first;
  return __first;
}
}
//: find_end()
namespace std {
__HIPFRONT_ALGORITHM(class _It, class _Other, class _Same = __equals)
_It find_end(_It __first, _It __last, _Other __part, _Other __part_last, _Same __same = {}) {
  _It __found = __last;
  if (__part != __part_last)
    for (; (__first = std::search(__first, __last, __part, __part_last, __same)) != __last; ++__first) __found = __first;
  return __found;
}
}
//: search_n()
namespace std {
__HIPFRONT_ALGORITHM(class _It, class _Count, class _T, class _Same = __equals)
_It search_n(_It __first, _It __last, _Count __n, const _T &__value, _Same __same = {}) {
  _Count __run = 0;
  for (_It __it = __first; __run < __n; ++__run) {
    for (; __it != __last && !__same(*__it, __value); __run = 0) __first = ++__it;
    if (__it == __last) return __last;
    ++__it;
  }
  return __first;
}
}
//: is_permutation()
namespace std {
__HIPFRONT_ALGORITHM(class _It, class _Other, class _Same = __equals)
bool is_permutation(_It __first, _It __last, _Other __other, _Same __same = {}) {
  for (_It __item = __first; __item != __last; ++__item) {
    ptrdiff_t __surplus = 0;
    _Other __there = __other;
    for (_It __here = __first; __here != __last; ++__here, (void)++__there) __surplus += bool(__same(*__item, *__here)) - bool(__same(*__item, *__there));
    if (__surplus) return false;
  }
  return true;
}
__HIPFRONT_ALGORITHM(class _It, class _Other, class _Same = __equals)
bool is_permutation(_It __first, _It __last, _Other __other, _Other __other_last, _Same __same = {}) {
  return std::distance(__first, __last) == std::distance(__other, __other_last) && std::is_permutation(__first, __last, __other, __same);
}
}
//: is_partitioned()
namespace std {
__HIPFRONT_ALGORITHM(class _It, class _Test)
bool is_partitioned(_It __first, _It __last, _Test __test) { return std::none_of(std::find_if_not(__first, __last, __test), __last, __test); }
}
//: partition_point()
namespace std {
__HIPFRONT_ALGORITHM(class _It, class _Test) _It partition_point(_It __first, _It __last, _Test __test) {
  for (auto __n = std::distance(__first, __last); __n > 0;) {
    auto __step = __n >> 1;
    _It __middle = std::next(__first, __step);
    if (__test(*__middle)) __first = ++__middle, __n -= __step + 1;
    else __n = __step;
  }
  return __first;
}
}
//: lower_bound()
namespace std {
__HIPFRONT_ALGORITHM(class _It, class _T, class _Less = __before)
_It lower_bound(_It __first, _It __last, const _T &__value, _Less __less = {}) {
  return std::partition_point(__first, __last, [&](auto &&__x) { return bool(__less(__x, __value)); });
}
}
//: upper_bound()
namespace std {
__HIPFRONT_ALGORITHM(class _It, class _T, class _Less = __before)
_It upper_bound(_It __first, _It __last, const _T &__value, _Less __less = {}) {
  return std::partition_point(__first, __last, [&](auto &&__x) { return !__less(__value, __x); });
}
}
//: equal_range()
namespace std {
__HIPFRONT_ALGORITHM(class _It, class _T, class _Less = __before)
pair<_It, _It> equal_range(_It __first, _It __last, const _T &__value, _Less __less = {}) {
  __first = std::lower_bound(__first, __last, __value, __less);
  return {__first, std::upper_bound(__first, __last, __value, __less)};
}
}
//: binary_search()
namespace std {
__HIPFRONT_ALGORITHM(class _It, class _T, class _Less = __before)
bool binary_search(_It __first, _It __last, const _T &__value, _Less __less = {}) {
  __first = std::lower_bound(__first, __last, __value, __less);
  return __first != __last && !__less(__value, *__first);
}
}
//: is_sorted_until() is_sorted()
namespace std {
__HIPFRONT_ALGORITHM(class _It, class _Less = __before) _It is_sorted_until(_It __first, _It __last, _Less __less = {}) {
  __first = std::adjacent_find(__first, __last, [&](auto &&__a, auto &&__b) { return bool(__less(__b, __a)); });
  return __first == __last ? __last : ++__first;
}
__HIPFRONT_ALGORITHM(class _It, class _Less = __before)
bool is_sorted(_It __first, _It __last, _Less __less = {}) { return std::is_sorted_until(__first, __last, __less) == __last; }
}
//: includes()
namespace std {
__HIPFRONT_ALGORITHM(class _It, class _Other, class _Less = __before)
bool includes(_It __first, _It __last, _Other __part, _Other __part_last, _Less __less = {}) {
  for (; __first != __last && __part != __part_last && !__less(*__part, *__first); ++__first)
    if (!__less(*__first, *__part)) ++__part;
  return __part == __part_last;
}
}
