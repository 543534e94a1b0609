// The part of <algorithm> that copies, replaces and moves elements
//: copy()
namespace std {
__HIPFRONT_ALGORITHM(class _It, class _Out) _Out copy(_It __first, _It __last, _Out __out) {
  for (; __first != __last; ++__first, (void)++__out) *__out = *__first;
  return __out;
}
}
//: copy_n()
namespace std {
__HIPFRONT_ALGORITHM(class _It, class _Count, class _Out) _Out copy_n(_It __first, _Count __n, _Out __out) {
  for (; __n > 0; --__n, (void)++__first, (void)++__out) *__out = *__first;
  return __out;
}
}
//: copy_if()
namespace std {
__HIPFRONT_ALGORITHM(class _It, class _Out, class _Test) _Out copy_if(_It __first, _It __last, _Out __out, _Test __test) {
  for (; __first != __last; ++__first)
    if (__test(*__first)) *__out = *__first, (void)++__out;
  return __out;
}
}
//: copy_backward()
namespace std {
__HIPFRONT_ALGORITHM(class _It, class _Out) _Out copy_backward(_It __first, _It __last, _Out __out) {
  while (__first != __last) *--__out = *--__last;
  return __out;
}
}
//: move()
namespace std {
__HIPFRONT_ALGORITHM(class _It, class _Out) _Out move(_It __first, _It __last, _Out __out) {
  for (; __first != __last; ++__first, (void)++__out) *__out = std::move(*__first);
  return __out;
}
}
//: move_backward()
namespace std {
__HIPFRONT_ALGORITHM(class _It, class _Out) _Out move_backward(_It __first, _It __last, _Out __out) {
  while (__first != __last) *--__out = std::move(*--__last);
  return __out;
}
}
//: fill()
namespace std {
__HIPFRONT_ALGORITHM(class _It, class _T) void fill(_It __first, _It __last, const _T &__value) {
  for (; __first != __last; ++__first) *__first = __value;
}
}
//: fill_n()
namespace std {
__HIPFRONT_ALGORITHM(class _Out, class _Count, class _T) _Out fill_n(_Out __out, _Count __n, const _T &__value) {
  for (; __n > 0; --__n, (void)++__out) *__out = __value;
  return __out;
}
}
//: generate()
namespace std {
__HIPFRONT_ALGORITHM(class _It, class _F) void generate(_It __first, _It __last, _F __f) {
  for (; __first != __last; ++__first) *__first = __f();
}
}
//: generate_n()
namespace std {
__HIPFRONT_ALGORITHM(class _Out, class _Count, class _F) _Out generate_n(_Out __out, _Count __n, _F __f) {
  for (; __n > 0; --__n, (void)++__out) *__out = __f();
  return __out;
}
}
//: transform()
namespace std {
__HIPFRONT_ALGORITHM(class _It, class _Out, class _F) _Out transform(_It __first, _It __last, _Out __out, _F __f) {
  for (; __first != __last; ++__first, (void)++__out) *__out = __f(*__first);
  return __out;
}
__HIPFRONT_ALGORITHM(class _It, class _Other, class _Out, class _F)
_Out transform(_It __first, _It __last, _Other __other, _Out __out, _F __f) {
  for (; __first != __last; ++__first, (void)++__other, (void)++__out) *__out = __f(*__first, *__other);
  return __out;
}
}
//: replace_if() replace()
namespace std {
__HIPFRONT_ALGORITHM(class _It, class _Test, class _T)
void replace_if(_It __first, _It __last, _Test __test, const _T &__value) {
  for (; __first != __last; ++__first)
    if (__test(*__first)) *__first = __value;
}
__HIPFRONT_ALGORITHM(class _It, class _T)
void replace(_It __first, _It __last, const _T &__old, const _T &__value) { std::replace_if(__first, __last, __equal_to_value<_T>{__old}, __value); }
}
//: replace_copy_if() replace_copy()
namespace std {
__HIPFRONT_ALGORITHM(class _It, class _Out, class _Test, class _T)
_Out replace_copy_if(_It __first, _It __last, _Out __out, _Test __test, const _T &__value) {
  for (; __first != __last; ++__first, (void)++__out) {
    if (__test(*__first)) *__out = __value;
    else *__out = *__first;
  }
  return __out;
}
__HIPFRONT_ALGORITHM(class _It, class _Out, class _T)
_Out replace_copy(_It __first, _It __last, _Out __out, const _T &__old, const _T &__value) {
  return std::replace_copy_if(__first, __last, __out, __equal_to_value<_T>{__old}, __value);
}
}
//: remove_if() remove()
namespace std {
__HIPFRONT_ALGORITHM(class _It, class _Test) _It remove_if(_It __first, _It __last, _Test __test) {
  _It __out = __first = std::find_if(__first, __last, __test);
  if (__first != __last)
    while (++__first != __last)
      if (!__test(*__first)) *__out = std::move(*__first), (void)++__out;
  return __out;
}
__HIPFRONT_ALGORITHM(class _It, class _T)
_It remove(_It __first, _It __last, const _T &__value) { return std::remove_if(__first, __last, __equal_to_value<_T>{__value}); }
}
//: remove_copy_if() remove_copy()
namespace std {
__HIPFRONT_ALGORITHM(class _It, class _Out, class _Test)
_Out remove_copy_if(_It __first, _It __last, _Out __out, _Test __test) {
  return std::copy_if(__first, __last, __out, [&](auto &&__x) { return !__test(__x); });
}
__HIPFRONT_ALGORITHM(class _It, class _Out, class _T)
_Out remove_copy(_It __first, _It __last, _Out __out, const _T &__value) { return std::remove_copy_if(__first, __last, __out, __equal_to_value<_T>{__value}); }
}
//: unique()
namespace std {
__HIPFRONT_ALGORITHM(class _It, class _Same = __equals) _It unique(_It __first, _It __last, _Same __same = {}) {
  _It __kept = __first = std::adjacent_find(__first, __last, __same);
  if (__first == __last) return __last;
  for (++__first; ++__first != __last;)
    if (!__same(*__kept, *__first)) *++__kept = std::move(*__first);
  return ++__kept;
}
}
//: unique_copy()
namespace std {
__HIPFRONT_ALGORITHM(class _It, class _Out, class _Same = __equals)
_Out unique_copy(_It __first, _It __last, _Out __out, _Same __same = {}) {
  if (__first == __last) return __out;
  __value_t<_It> __kept = *__first;
  for (*__out = __kept; ++__first != __last;)
    if (!__same(__kept, *__first)) *++__out = __kept = *__first;
  return ++__out;
}
}
//: iter_swap()
namespace std {
__HIPFRONT_ALGORITHM(class _It, class _Other) void iter_swap(_It __a, _Other __b) { swap(*__a, *__b); }
}
//: swap_ranges()
namespace std {
__HIPFRONT_ALGORITHM(class _It, class _Other) _Other swap_ranges(_It __first, _It __last, _Other __other) {
  for (; __first != __last; ++__first, (void)++__other) std::iter_swap(__first, __other);
  return __other;
}
}
//: reverse()
namespace std {
__HIPFRONT_ALGORITHM(class _It) void reverse(_It __first, _It __last) {
  for (; __first != __last && __first != --__last; ++__first) std::iter_swap(__first, __last);
}
}
//: reverse_copy()
namespace std {
__HIPFRONT_ALGORITHM(class _It, class _Out) _Out reverse_copy(_It __first, _It __last, _Out __out) {
  for (; __first != __last; ++__out) *__out = *--__last;
  return __out;
}
}
//: rotate()
namespace std {
__HIPFRONT_ALGORITHM(class _It) _It rotate(_It __first, _It __middle, _It __last) {
  _It __result = std::next(__first, std::distance(__middle, __last));
  if (__middle != __last)
    for (_It __next = __middle; __first != __next;) {
      std::iter_swap(__first++, __next++);
      if (__next == __last) __next = __middle;
      else if (__first == __middle) __middle = __next;
    }
  return __result;
}
}
//: rotate_copy()
namespace std {
__HIPFRONT_ALGORITHM(class _It, class _Out)
_Out rotate_copy(_It __first, _It __middle, _It __last, _Out __out) { return std::copy(__first, __middle, std::copy(__middle, __last, __out)); }
}
//: shift_left() shift_right()
namespace std {
#if __cplusplus >= 202002L
__HIPFRONT_ALGORITHM(class _It) _It shift_left(_It __first, _It __last, __difference_t<_It> __n) {
  if (__n == 0) return __last;
  return __n < std::distance(__first, __last) ? std::move(std::next(__first, __n), __last, __first) : __first;
}
__HIPFRONT_ALGORITHM(class _It) _It shift_right(_It __first, _It __last, __difference_t<_It> __n) {
  if (__n == 0) return __first;
  return __n < std::distance(__first, __last) ? std::move_backward(__first, std::prev(__last, __n), __last) : __last;
}
#endif
}
//: partition()
namespace std {
// The order within each part is libstdc++'s.
__HIPFRONT_ALGORITHM(class _It, class _Test) _It partition(_It __first, _It __last, _Test __test) {
  if constexpr (__has_category<_It, bidirectional_iterator_tag>) {
    for (; (__first = std::find_if_not(__first, __last, __test)) != __last; ++__first) {
      do {
        if (__first == --__last) return __first;
      } while (!__test(*__last));
      std::iter_swap(__first, __last);
    }
  } else if ((__first = std::find_if_not(__first, __last, __test)) != __last) {
    for (_It __next = __first; ++__next != __last;)
      if (__test(*__next)) std::iter_swap(__first++, __next);
  }
  return __first;
}
}
//: partition_copy()
namespace std {
__HIPFRONT_ALGORITHM(class _It, class _Out, class _Other, class _Test)
pair<_Out, _Other> partition_copy(_It __first, _It __last, _Out __passed, _Other __failed, _Test __test) {
  for (; __first != __last; ++__first) {
    if (__test(*__first)) *__passed = *__first, (void)++__passed;
    else *__failed = *__first, (void)++__failed;
  }
  return {__passed, __failed};
}
}
