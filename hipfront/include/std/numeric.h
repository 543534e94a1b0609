// <numeric>. Sums are grouped as libstdc++ groups them, so that they round alike.
//: iota()
namespace std {
__HIPFRONT_ALGORITHM(class _It, class _T) void iota(_It __first, _It __last, _T __value) {
  for (; __first != __last; ++__first, (void)++__value) *__first = __value;
}
}
//: accumulate()
namespace std {
__HIPFRONT_ALGORITHM(class _It, class _T, class _Add = plus<>) _T accumulate(_It __first, _It __last, _T __total, _Add __add = {}) {
  for (; __first != __last; ++__first) __total = __add(static_cast<_T &&>(__total), *__first);
  return __total;
}
}
//: inner_product()
namespace std {
__HIPFRONT_ALGORITHM(class _It, class _Other, class _T, class _Add = plus<>, class _Multiply = multiplies<>)
_T inner_product(_It __first, _It __last, _Other __other, _T __total, _Add __add = {}, _Multiply __multiply = {}) {
  for (; __first != __last; ++__first, (void)++__other) __total = __add(static_cast<_T &&>(__total), __multiply(*__first, *__other));
  return __total;
}
}
//: partial_sum()
namespace std {
__HIPFRONT_ALGORITHM(class _It, class _Out, class _Add = plus<>) _Out partial_sum(_It __first, _It __last, _Out __out, _Add __add = {}) {
  if (__first == __last) return __out;
  __value_t<_It> __total = *__first;
  for (*__out = __total; ++__first != __last; *++__out = __total) __total = __add(std::move(__total), *__first);
  return ++__out;
}
}
//: adjacent_difference()
namespace std {
__HIPFRONT_ALGORITHM(class _It, class _Out, class _Subtract = minus<>) _Out adjacent_difference(_It __first, _It __last, _Out __out, _Subtract __subtract = {}) {
  if (__first == __last) return __out;
  __value_t<_It> __previous = *__first;
  for (*__out = __previous; ++__first != __last;) {
    __value_t<_It> __current = *__first;
    *++__out = __subtract(__current, std::move(__previous));
    __previous = std::move(__current);
  }
  return ++__out;
}
}
//: __unchanged
namespace std {
struct __unchanged { template <class _T> constexpr _T &&operator()(_T &&__x) const { return static_cast<_T &&>(__x); } };
}
//: transform_reduce()
namespace std {
#if __cplusplus >= 201703L
__HIPFRONT_ALGORITHM(class _It, class _T, class _Add, class _F) _T transform_reduce(_It __first, _It __last, _T __total, _Add __add, _F __f) {
  if constexpr (__has_category<_It, random_access_iterator_tag>)
    for (; __last - __first >= 4; __first += 4) {
      _T __low = __add(__f(__first[0]), __f(__first[1])), __high = __add(__f(__first[2]), __f(__first[3])), __four = __add(__low, __high);
      __total = __add(__total, __four);
    }
  for (; __first != __last; ++__first) __total = __add(__total, __f(*__first));
  return __total;
}
__HIPFRONT_ALGORITHM(class _It, class _Other, class _T, class _Add, class _F) _T transform_reduce(_It __first, _It __last, _Other __other, _T __total, _Add __add, _F __f) {
  if constexpr (__has_category<_It, random_access_iterator_tag> && __has_category<_Other, random_access_iterator_tag>)
    for (; __last - __first >= 4; __first += 4, __other += 4) {
      _T __low = __add(__f(__first[0], __other[0]), __f(__first[1], __other[1]));
      _T __high = __add(__f(__first[2], __other[2]), __f(__first[3], __other[3])), __four = __add(__low, __high);
      __total = __add(__total, __four);
    }
  for (; __first != __last; ++__first, (void)++__other) __total = __add(__total, __f(*__first, *__other));
  return __total;
}
__HIPFRONT_ALGORITHM(class _It, class _Other, class _T) _T transform_reduce(_It __first, _It __last, _Other __other, _T __total) {
  return std::transform_reduce(__first, __last, __other, static_cast<_T &&>(__total), plus<>(), multiplies<>());
}
#endif
}
//: reduce()
namespace std {
#if __cplusplus >= 201703L
__HIPFRONT_ALGORITHM(class _It, class _T = __value_t<_It>, class _Add = plus<>) _T reduce(_It __first, _It __last, _T __total = {}, _Add __add = {}) {
  return std::transform_reduce(__first, __last, static_cast<_T &&>(__total), __add, __unchanged());
}
#endif
}
//: transform_inclusive_scan() inclusive_scan()
namespace std {
#if __cplusplus >= 201703L
__HIPFRONT_ALGORITHM(class _It, class _Out, class _Add, class _F, class _T) _Out transform_inclusive_scan(_It __first, _It __last, _Out __out, _Add __add, _F __f, _T __total) {
  for (; __first != __last; ++__first) *__out++ = __total = __add(__total, __f(*__first));
  return __out;
}
__HIPFRONT_ALGORITHM(class _It, class _Out, class _Add, class _F) _Out transform_inclusive_scan(_It __first, _It __last, _Out __out, _Add __add, _F __f) {
  if (__first == __last) return __out;
  auto __total = __f(*__first);
  *__out++ = __total;
  return std::transform_inclusive_scan(++__first, __last, __out, __add, __f, std::move(__total));
}
__HIPFRONT_ALGORITHM(class _It, class _Out, class _Add = plus<>) _Out inclusive_scan(_It __first, _It __last, _Out __out, _Add __add = {}) {
  return std::transform_inclusive_scan(__first, __last, __out, __add, __unchanged());
}
__HIPFRONT_ALGORITHM(class _It, class _Out, class _Add, class _T) _Out inclusive_scan(_It __first, _It __last, _Out __out, _Add __add, _T __total) {
  return std::transform_inclusive_scan(__first, __last, __out, __add, __unchanged(), static_cast<_T &&>(__total));
}
#endif
}
//: transform_exclusive_scan() exclusive_scan()
namespace std {
#if __cplusplus >= 201703L
__HIPFRONT_ALGORITHM(class _It, class _Out, class _T, class _Add, class _F) _Out transform_exclusive_scan(_It __first, _It __last, _Out __out, _T __total, _Add __add, _F __f) {
  for (; __first != __last; ++__first) {
    _T __so_far = __total;
    __total = __add(__total, __f(*__first));
    *__out++ = static_cast<_T &&>(__so_far);
  }
  return __out;
}
__HIPFRONT_ALGORITHM(class _It, class _Out, class _T, class _Add = plus<>) _Out exclusive_scan(_It __first, _It __last, _Out __out, _T __total, _Add __add = {}) {
  return std::transform_exclusive_scan(__first, __last, __out, static_cast<_T &&>(__total), __add, __unchanged());
}
#endif
}
//: gcd() lcm()
namespace std {
#if __cplusplus >= 201703L
template <class _Both, class _T> constexpr __make_unsigned(_Both) __magnitude(_T __x) {
  using _Unsigned = __make_unsigned(_Both);
  return __x < 0 ? -_Unsigned(__x) : _Unsigned(__x);
}
// By shifts and subtractions, because GPUs have no instruction that divides.
template <class _T, class _U> constexpr common_type_t<_T, _U> gcd(_T __x, _U __y) noexcept {
  static_assert(__is_integral(_T) && __is_integral(_U), "gcd and lcm take integers");
  auto __a = std::__magnitude<common_type_t<_T, _U>>(__x), __b = std::__magnitude<common_type_t<_T, _U>>(__y);
  if (!__a || !__b) return __a | __b;
  int __twos = __builtin_ctzg(decltype(__a)(__a | __b));
  for (__a >>= __builtin_ctzg(__a); __b;) {
    __b >>= __builtin_ctzg(__b);
    auto __smaller = __a < __b ? __a : __b;
    __b = (__a < __b ? __b : __a) - __smaller;
    __a = __smaller;
  }
  return __a << __twos;
}
template <class _T, class _U> constexpr common_type_t<_T, _U> lcm(_T __x, _U __y) noexcept {
  auto __a = std::__magnitude<common_type_t<_T, _U>>(__x), __b = std::__magnitude<common_type_t<_T, _U>>(__y);
  return __a && __b ? __a / std::gcd(__a, __b) * __b : 0;
}
#endif
}
//: midpoint()
namespace std {
#if __cplusplus >= 202002L
template <class _T> requires is_arithmetic_v<_T> && (!__is_same(_T, bool)) constexpr _T midpoint(_T __a, _T __b) noexcept {
  if constexpr (__is_integral(_T)) {
    using _Unsigned = __make_unsigned(_T);
    return __a <= __b ? __a + _T(_Unsigned(_Unsigned(__b) - _Unsigned(__a)) / 2) : __a - _T(_Unsigned(_Unsigned(__a) - _Unsigned(__b)) / 2);
  } else {
    // The sum must not overflow, and a tiny number must not be halved.
    constexpr _T __tiny = numeric_limits<_T>::min() * 2, __huge = numeric_limits<_T>::max() / 2;
    _T __size_a = __a < 0 ? -__a : __a, __size_b = __b < 0 ? -__b : __b;
    if (__size_a <= __huge && __size_b <= __huge) return (__a + __b) / 2;
    return (__size_a < __tiny ? __a : __a / 2) + (__size_b < __tiny ? __b : __b / 2);
  }
}
template <class _T> constexpr _T *midpoint(_T *__a, _T *__b) noexcept { return __a + (__b - __a) / 2; }
#endif
}
