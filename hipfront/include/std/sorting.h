// The part of <algorithm> that orders elements. Equivalent elements end up where libstdc++ leaves them, so the methods are the
// same: heaps sift to a leaf and back up, and `sort` is Musser's introsort.
//: __sift_up
namespace std {
__HIPFRONT_ALGORITHM(class _It, class _T, class _Less)
void __sift_up(_It __heap, __difference_t<_It> __top, __difference_t<_It> __hole, _T &__value, _Less &__less) {
  for (; __hole > __top && __less(*(__heap + (__hole - 1) / 2), __value); __hole = (__hole - 1) / 2) *(__heap + __hole) = std::move(*(__heap + (__hole - 1) / 2));
  *(__heap + __hole) = std::move(__value);
}
}
//: __sift_down
namespace std {
// Takes the element at `__from`, which it replaces by the one at `__top`, and fits it into the heap below `__top`.
__HIPFRONT_ALGORITHM(class _It, class _Less)
void __sift_down(_It __heap, __difference_t<_It> __size, __difference_t<_It> __top, _It __from, _Less &__less) {
  __value_t<_It> __value = std::move(*__from);
  if (__from != __heap + __top) *__from = std::move(*(__heap + __top));
  auto __hole = __top;
  for (auto __child = 2 * __hole + 1; __child < __size; __hole = __child, __child = 2 * __hole + 1) {
    if (__child + 1 < __size && !__less(*(__heap + (__child + 1)), *(__heap + __child))) ++__child;
    *(__heap + __hole) = std::move(*(__heap + __child));
  }
  std::__sift_up(__heap, __top, __hole, __value, __less);
}
}
//: push_heap()
namespace std {
__HIPFRONT_ALGORITHM(class _It, class _Less = __before) void push_heap(_It __first, _It __last, _Less __less = {}) {
  __value_t<_It> __value = std::move(*--__last);
  std::__sift_up(__first, 0, __last - __first, __value, __less);
}
}
//: pop_heap()
namespace std {
__HIPFRONT_ALGORITHM(class _It, class _Less = __before) void pop_heap(_It __first, _It __last, _Less __less = {}) {
  if (__last - __first > 1) --__last, std::__sift_down(__first, __last - __first, 0, __last, __less);
}
}
//: make_heap()
namespace std {
__HIPFRONT_ALGORITHM(class _It, class _Less = __before) void make_heap(_It __first, _It __last, _Less __less = {}) {
  for (auto __top = (__last - __first) / 2; __top-- > 0;) std::__sift_down(__first, __last - __first, __top, __first + __top, __less);
}
}
//: sort_heap()
namespace std {
__HIPFRONT_ALGORITHM(class _It, class _Less = __before) void sort_heap(_It __first, _It __last, _Less __less = {}) {
  for (; __last - __first > 1; --__last) std::pop_heap(__first, __last, __less);
}
}
//: is_heap_until() is_heap()
namespace std {
__HIPFRONT_ALGORITHM(class _It, class _Less = __before) _It is_heap_until(_It __first, _It __last, _Less __less = {}) {
  for (__difference_t<_It> __child = 1; __child < __last - __first; ++__child)
    if (__less(*(__first + (__child - 1) / 2), *(__first + __child))) return __first + __child;
  return __last;
}
__HIPFRONT_ALGORITHM(class _It, class _Less = __before)
bool is_heap(_It __first, _It __last, _Less __less = {}) { return std::is_heap_until(__first, __last, __less) == __last; }
}
//: __heap_of_least
namespace std {
__HIPFRONT_ALGORITHM(class _It, class _Less)
void __heap_of_least(_It __first, _It __middle, _It __last, _Less &__less) {
  std::make_heap(__first, __middle, __less);
  for (_It __it = __middle; __it < __last; ++__it)
    if (__less(*__it, *__first)) std::__sift_down(__first, __middle - __first, 0, __it, __less);
}
}
//: partial_sort()
namespace std {
__HIPFRONT_ALGORITHM(class _It, class _Less = __before)
void partial_sort(_It __first, _It __middle, _It __last, _Less __less = {}) {
  std::__heap_of_least(__first, __middle, __last, __less);
  std::sort_heap(__first, __middle, __less);
}
}
//: partial_sort_copy()
namespace std {
__HIPFRONT_ALGORITHM(class _It, class _Out, class _Less = __before)
_Out partial_sort_copy(_It __first, _It __last, _Out __out, _Out __out_last, _Less __less = {}) {
  _Out __end = __out;
  for (; __first != __last && __end != __out_last; ++__first, (void)++__end) *__end = *__first;
  std::make_heap(__out, __end, __less);
  for (; __first != __last && __end != __out; ++__first)
    if (__less(*__first, *__out)) *__out = *__first, std::__sift_down(__out, __end - __out, 0, __out, __less);
  std::sort_heap(__out, __end, __less);
  return __end;
}
}
//: __split __insert_each __split_limit
namespace std {
__HIPFRONT_ALGORITHM(class _It, class _Less) void __insert_each(_It __first, _It __last, _Less &__less) {
  for (_It __next = __first; __next != __last; ++__next) {
    __value_t<_It> __value = std::move(*__next);
    _It __hole = __next;
    for (; __hole != __first && __less(__value, *(__hole - 1)); --__hole) *__hole = std::move(*(__hole - 1));
    *__hole = std::move(__value);
  }
}
// Partitions about the median of three elements, and returns where the upper part starts.
__HIPFRONT_ALGORITHM(class _It, class _Less) _It __split(_It __first, _It __last, _Less &__less) {
  _It __low = __first + 1, __middle = __first + (__last - __first) / 2, __high = __last - 1;
  if (__less(*__low, *__middle)) std::iter_swap(__first, __less(*__middle, *__high) ? __middle : __less(*__low, *__high) ? __high : __low);
  else std::iter_swap(__first, __less(*__low, *__high) ? __low : __less(*__middle, *__high) ? __high : __middle);
  for (;; ++__low, (void)--__high) {
    while (__less(*__low, *__first)) ++__low;
    while (__less(*__first, *__high)) --__high;
    if (!(__low < __high)) return __low;
    std::iter_swap(__low, __high);
  }
}
// After this many splits, a heap takes over.
constexpr int __split_limit(size_t __size) { return 2 * (63 - __builtin_clzl(__size | 1)); }
}
//: sort()
namespace std {
__HIPFRONT_ALGORITHM(class _It, class _Less)
void __split_all(_It __first, _It __last, int __splits, _Less &__less) {
  while (__last - __first > 16) {
    if (__splits-- == 0) return std::partial_sort(__first, __last, __last, __less);
    _It __upper = std::__split(__first, __last, __less);
    std::__split_all(__upper, __last, __splits, __less);
    __last = __upper;
  }
}
__HIPFRONT_ALGORITHM(class _It, class _Less = __before) void sort(_It __first, _It __last, _Less __less = {}) {
  std::__split_all(__first, __last, std::__split_limit(__last - __first), __less);
  std::__insert_each(__first, __last, __less);
}
}
//: nth_element()
namespace std {
__HIPFRONT_ALGORITHM(class _It, class _Less = __before)
void nth_element(_It __first, _It __wanted, _It __last, _Less __less = {}) {
  if (__wanted == __last) return;
  for (int __splits = std::__split_limit(__last - __first); __last - __first > 3; --__splits) {
    if (__splits == 0) return std::__heap_of_least(__first, __wanted + 1, __last, __less), std::iter_swap(__first, __wanted);
    _It __upper = std::__split(__first, __last, __less);
    (__upper <= __wanted ? __first : __last) = __upper;
  }
  std::__insert_each(__first, __last, __less);
}
}
//: merge()
namespace std {
__HIPFRONT_ALGORITHM(class _It, class _Other, class _Out, class _Less = __before)
_Out merge(_It __a, _It __a_last, _Other __b, _Other __b_last, _Out __out, _Less __less = {}) {
  for (; __a != __a_last && __b != __b_last; ++__out) {
    if (__less(*__b, *__a)) *__out = *__b, (void)++__b;
    else *__out = *__a, (void)++__a;
  }
  return std::copy(__b, __b_last, std::copy(__a, __a_last, __out));
}
}
//: set_union() set_intersection() set_difference() set_symmetric_difference()
namespace std {
// Copies the elements that are only in the first range, in both, or only in the second, as the three flags say.
template <bool _First, bool _Both, bool _Second, class _It, class _Other, class _Out, class _Less>
constexpr _Out __combine_sets(_It __a, _It __a_last, _Other __b, _Other __b_last, _Out __out, _Less &__less) {
  while (__a != __a_last && __b != __b_last) {
    bool __only_a = __less(*__a, *__b), __only_b = !__only_a && __less(*__b, *__a);
    if constexpr (_Second)
      if (__only_b) *__out = *__b, (void)++__out;
    if (__only_a ? _First : !__only_b && _Both) *__out = *__a, (void)++__out;
    if (!__only_b) ++__a;
    if (!__only_a) ++__b;
  }
  if constexpr (_First) __out = std::copy(__a, __a_last, __out);
  if constexpr (_Second) __out = std::copy(__b, __b_last, __out);
  return __out;
}
#define __HIPFRONT_SET_OPERATION(name, ...) \
  __HIPFRONT_ALGORITHM(class _It, class _Other, class _Out, class _Less = __before) \
  _Out name(_It __a, _It __a_last, _Other __b, _Other __b_last, _Out __out, _Less __less = {}) { \
    return std::__combine_sets<__VA_ARGS__>(__a, __a_last, __b, __b_last, __out, __less); \
  }
__HIPFRONT_SET_OPERATION(set_union, true, true, true)
__HIPFRONT_SET_OPERATION(set_intersection, false, true, false)
__HIPFRONT_SET_OPERATION(set_difference, true, false, false)
__HIPFRONT_SET_OPERATION(set_symmetric_difference, true, false, true)
}
//: next_permutation() prev_permutation()
namespace std {
__HIPFRONT_ALGORITHM(class _It, class _Less = __before) bool next_permutation(_It __first, _It __last, _Less __less = {}) {
  // The tail is the longest run at the end that never rises.
  _It __tail = __last;
  while (__tail != __first && --__tail != __first && !__less(*std::prev(__tail), *__tail)) {}
  if (__tail != __first) {
    _It __pivot = std::prev(__tail), __larger = __last;
    while (!__less(*__pivot, *--__larger)) {}
    std::iter_swap(__pivot, __larger);
  }
  std::reverse(__tail, __last);
  return __tail != __first;
}
__HIPFRONT_ALGORITHM(class _It, class _Less = __before) bool prev_permutation(_It __first, _It __last, _Less __less = {}) {
  return std::next_permutation(__first, __last, [&](auto &&__a, auto &&__b) { return bool(__less(__b, __a)); });
}
}
