// What both vendors' textures and surfaces share.
//: __hip_channels
// The lanes of a texel's type, which is a scalar or a vector.
template <class _Tp, bool = __is_class(_Tp)> struct __hip_channels {
  typedef _Tp __lane;
  static constexpr int __count = 1;
};
template <class _Tp> struct __hip_channels<_Tp, true> {
  typedef typename _Tp::value_type __lane;
  static constexpr int __count = sizeof(_Tp) / sizeof(__lane);
};
//: __hip_check_texel
template <class _Tp> __device__ inline void __hip_check_texel() {
#if __HIP_NO_IMAGE_SUPPORT
  static_assert(sizeof(_Tp) == 0, "this chip has no instructions for textures and surfaces");
#endif
  typedef typename __hip_channels<_Tp>::__lane _Lane;
  static_assert((__is_same(_Lane, float) || (__is_integral(_Lane) && sizeof(_Lane) <= 4)) && __hip_channels<_Tp>::__count != 3,
                "a texel must be one, two or four of float, or of an integer of at most 32 bits");
}
//: __hip_from_texel
// The chip gives four words, each of which holds a float or a whole integer.
template <class _Tp, class _Words> __device__ inline _Tp __hip_from_texel(_Words __texel) {
  __hip_check_texel<_Tp>();
  typedef typename __hip_channels<_Tp>::__lane _Lane;
  struct { _Lane __at[__hip_channels<_Tp>::__count]; } __lanes;
  for (int __i = 0; __i < __hip_channels<_Tp>::__count; ++__i) {
    const auto __word = __texel[__i];
    if constexpr (sizeof(_Lane) == 4) __lanes.__at[__i] = __builtin_bit_cast(_Lane, __word);
    else __lanes.__at[__i] = __builtin_bit_cast(int, __word);
  }
  return __builtin_bit_cast(_Tp, __lanes);
}
//: __HIP_FETCH
// Both forms of a function that reads a texture object. `texel` is an expression of `__t` and of the parameters in `...`.
#define __HIP_FETCH(name, texel, ...) \
  template <class _Tp> __device__ inline _Tp name(hipTextureObject_t __t, __VA_ARGS__) { return __hip_from_texel<_Tp>(texel); } \
  template <class _Tp, class... _At> __device__ inline void name(_Tp *__out, hipTextureObject_t __t, _At... __at) { \
    *__out = name<_Tp>(__t, __at...); \
  }
