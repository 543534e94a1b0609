// The functions that multiplying and dividing _Complex numbers call, by the rules of C's Annex G:
// a result is infinite if the true one is, even where the plain formula gives two NaNs.

//: _Complex __complex__ __complex
namespace __hip_complex {
// An infinite number as its direction, with parts of 1 and 0. Returns whether it was infinite.
template <class _Tp> __device__ inline bool __to_direction(_Tp &__x, _Tp &__y) {
  bool __x_is_infinite = __builtin_isinf(__x), __y_is_infinite = __builtin_isinf(__y);
  if (!__x_is_infinite && !__y_is_infinite) return false;
  __x = __builtin_elementwise_copysign(_Tp(__x_is_infinite), __x);
  __y = __builtin_elementwise_copysign(_Tp(__y_is_infinite), __y);
  return true;
}
template <class _Tp> __device__ inline _Tp __nan_as_zero(_Tp __x) {
  return __builtin_isnan(__x) ? __builtin_elementwise_copysign(_Tp(0), __x) : __x;
}
template <class _Cp, class _Tp> __device__ inline _Cp __product(_Tp __a, _Tp __b, _Tp __c, _Tp __d) {
  _Tp __x = __a * __c - __b * __d, __y = __a * __d + __b * __c, __infinity = __builtin_inf();
  if (!__builtin_isnan(__x) || !__builtin_isnan(__y)) return {__x, __y};
  bool __overflows = __builtin_isinf(__a * __c) || __builtin_isinf(__b * __d) || __builtin_isinf(__a * __d) ||
                     __builtin_isinf(__b * __c);
  bool __left_is_infinite = __to_direction(__a, __b), __right_is_infinite = __to_direction(__c, __d);
  if (!__left_is_infinite && !__right_is_infinite && !__overflows) return {__x, __y};
  __a = __nan_as_zero(__a), __b = __nan_as_zero(__b), __c = __nan_as_zero(__c), __d = __nan_as_zero(__d);
  return {__infinity * (__a * __c - __b * __d), __infinity * (__a * __d + __b * __c)};
}
template <class _Cp, class _Tp> __device__ inline _Cp __quotient(_Tp __a, _Tp __b, _Tp __c, _Tp __d) {
  // The divisor is scaled to about 1, so that its square stays in range.
  _Tp __largest = __builtin_elementwise_maxnum(__builtin_elementwise_abs(__c), __builtin_elementwise_abs(__d));
  int __exponent = 1;
  if (__builtin_isfinite(__largest) && __largest != 0) __builtin_frexp(__largest, &__exponent);
  auto __scaled = [=](_Tp __v) -> _Tp { return __builtin_ldexp(__v, 1 - __exponent); };
  __c = __scaled(__c), __d = __scaled(__d);
  _Tp __square = __c * __c + __d * __d, __infinity = __builtin_inf();
  _Tp __x = __scaled((__a * __c + __b * __d) / __square), __y = __scaled((__b * __c - __a * __d) / __square);
  if (!__builtin_isnan(__x) || !__builtin_isnan(__y)) return {__x, __y};
  if (__square == 0) {
    __infinity = __builtin_elementwise_copysign(__infinity, __c);
    return {__infinity * __a, __infinity * __b};
  }
  _Tp __magnitude = __infinity;
  if (__builtin_isfinite(__a) && __builtin_isfinite(__b) && __to_direction(__c, __d))
    __magnitude = 0;
  else if (!__builtin_isfinite(__c) || !__builtin_isfinite(__d) || !__to_direction(__a, __b))
    return {__x, __y};
  return {__magnitude * (__a * __c + __b * __d), __magnitude * (__b * __c - __a * __d)};
}
}
extern "C" __device__ inline _Complex float __mulsc3(float __a, float __b, float __c, float __d) {
  return __hip_complex::__product<_Complex float>(__a, __b, __c, __d);
}
extern "C" __device__ inline _Complex double __muldc3(double __a, double __b, double __c, double __d) {
  return __hip_complex::__product<_Complex double>(__a, __b, __c, __d);
}
extern "C" __device__ inline _Complex float __divsc3(float __a, float __b, float __c, float __d) {
  return __hip_complex::__quotient<_Complex float>(__a, __b, __c, __d);
}
extern "C" __device__ inline _Complex double __divdc3(double __a, double __b, double __c, double __d) {
  return __hip_complex::__quotient<_Complex double>(__a, __b, __c, __d);
}
