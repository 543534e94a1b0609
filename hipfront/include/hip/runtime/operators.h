// HIP's operators on vectors. They go through the compiler's own vectors: integers wrap, and floats can be packed.
// They are templates outside the class, so that an operator which the program defines for one type takes precedence.
//: __HIP_VECTOR_PARAMETERS
template <class _Vp> union __hip_vector {
  _Vp __whole;
  typename _Vp::Native_vec_ __lanes;
};
// Sets `__x` to `first op second`, where the second is a vector or a scalar.
#define __HIP_VECTOR_APPLY(first, assign, second) \
  __hip_vector<__HIP_VECTOR> __x{first}; \
  if constexpr (__is_convertible(_Up, _Tp)) __x.__lanes assign _Tp(second); \
  else __x.__lanes assign decltype(__x){second}.__lanes;
#define __HIP_VECTOR_OPERATOR(op, assign) \
  template <__HIP_VECTOR_PARAMETERS, class _Up> constexpr __HIP_VECTOR operator op(const __HIP_VECTOR &__a, _Up __b) { \
    __HIP_VECTOR_APPLY(__a, assign, __b) return __x.__whole; \
  } \
  template <__HIP_VECTOR_PARAMETERS> \
  constexpr __HIP_VECTOR operator op(typename __HIP_VECTOR::value_type __a, const __HIP_VECTOR &__b) { \
    __hip_vector<__HIP_VECTOR> __x{__b}; \
    return __x.__lanes = __a op __x.__lanes, __x.__whole; \
  } \
  template <__HIP_VECTOR_PARAMETERS, class _Up = __HIP_VECTOR> constexpr __HIP_VECTOR &operator assign(__HIP_VECTOR &__a, _Up __b) { \
    __HIP_VECTOR_APPLY(__a, assign, __b) return __a = __x.__whole; \
  }
#define __HIP_VECTOR_UNARY(op) \
  template <__HIP_VECTOR_PARAMETERS> constexpr __HIP_VECTOR operator op(const __HIP_VECTOR &__a) { \
    __hip_vector<__HIP_VECTOR> __x{__a}; \
    return __x.__lanes = op __x.__lanes, __x.__whole; \
  }
#define __HIP_VECTOR_POSTFIX(op) \
  template <__HIP_VECTOR_PARAMETERS> constexpr __HIP_VECTOR operator op(__HIP_VECTOR &__a, int) { \
    __HIP_VECTOR __old = __a; \
    return op __a, __old; \
  }
__HIP_VECTOR_OPERATOR(+, +=)
__HIP_VECTOR_OPERATOR(-, -=)
__HIP_VECTOR_OPERATOR(*, *=)
__HIP_VECTOR_OPERATOR(/, /=)
__HIP_VECTOR_UNARY(-)
#ifdef __NVPTX__
template <__HIP_VECTOR_PARAMETERS> constexpr __HIP_VECTOR &operator++(__HIP_VECTOR &__a) { return __a += _Tp(1); }
template <__HIP_VECTOR_PARAMETERS> constexpr __HIP_VECTOR &operator--(__HIP_VECTOR &__a) { return __a -= _Tp(1); }
#endif
__HIP_VECTOR_POSTFIX(++)
__HIP_VECTOR_POSTFIX(--)

template <__HIP_VECTOR_PARAMETERS, class _Up> constexpr bool operator==(const __HIP_VECTOR &__a, _Up __b) {
  __HIP_VECTOR_APPLY(__a, =, __b)
  return __builtin_reduce_and(decltype(__x){__a}.__lanes == __x.__lanes);
}
template <__HIP_VECTOR_PARAMETERS, class _Up> constexpr bool operator!=(const __HIP_VECTOR &__a, _Up __b) { return !(__a == __b); }
template <__HIP_VECTOR_PARAMETERS> constexpr bool operator==(typename __HIP_VECTOR::value_type __a, const __HIP_VECTOR &__b) {
  return operator==(__b, __a);
}
template <__HIP_VECTOR_PARAMETERS> constexpr bool operator!=(typename __HIP_VECTOR::value_type __a, const __HIP_VECTOR &__b) {
  return !operator==(__b, __a);
}
//: HIP_vector_type char1 char2 char3 char4 uchar1 uchar2 uchar3 uchar4 short1 short2 short3 short4 ushort1 ushort2 ushort3 ushort4 int1 int2 int3 int4 uint1 uint2 uint3 uint4 long1 long2 long3 long4 ulong1 ulong2 ulong3 ulong4 longlong1 longlong2 longlong3 longlong4 ulonglong1 ulonglong2 ulonglong3 ulonglong4
__HIP_VECTOR_OPERATOR(%, %=)
__HIP_VECTOR_OPERATOR(&, &=)
__HIP_VECTOR_OPERATOR(|, |=)
__HIP_VECTOR_OPERATOR(^, ^=)
__HIP_VECTOR_OPERATOR(<<, <<=)
__HIP_VECTOR_OPERATOR(>>, >>=)
__HIP_VECTOR_UNARY(~)
