// AMD's conversions for the Open Compute Project's formats. A scale is the exponent of a power of two, which
// multiplies a narrow value when it is widened and divides a wide one before it is narrowed.
//: __amd_scale_t
typedef signed char __amd_scale_t;
//: __amd_fp8_storage_t
typedef unsigned char __amd_fp8_storage_t;
//: __amd_fp8x2_storage_t
typedef unsigned short __amd_fp8x2_storage_t;
//: __amd_fp4x2_storage_t
typedef unsigned char __amd_fp4x2_storage_t;
//: __amd_fp4x8_storage_t
typedef unsigned __amd_fp4x8_storage_t;
//: __amd_fp16_storage_t
typedef _Float16 __amd_fp16_storage_t;
//: __amd_bf16_storage_t
typedef __bf16 __amd_bf16_storage_t;
//: __amd_uintx2_storage_t
typedef __hipfront_lanes<unsigned, 2> __amd_uintx2_storage_t;
//: __amd_shortx2_storage_t
typedef __hipfront_lanes<short, 2> __amd_shortx2_storage_t;
//: __amd_fp8x8_storage_t
typedef __hipfront_lanes<unsigned char, 8> __amd_fp8x8_storage_t;
//: __amd_fp6x32_storage_t
typedef __hipfront_lanes<unsigned, 6> __amd_fp6x32_storage_t;
//: __amd_floatx16_storage_t
typedef __hipfront_lanes<float, 16> __amd_floatx16_storage_t;
//: __amd_floatx2_storage_t
typedef __hipfront_lanes<float, 2> __amd_floatx2_storage_t;
//: __amd_floatx8_storage_t
typedef __hipfront_lanes<float, 8> __amd_floatx8_storage_t;
//: __amd_floatx32_storage_t
typedef __hipfront_lanes<float, 32> __amd_floatx32_storage_t;
//: __amd_fp16x2_storage_t
typedef __hipfront_lanes<_Float16, 2> __amd_fp16x2_storage_t;
//: __amd_fp16x8_storage_t
typedef __hipfront_lanes<_Float16, 8> __amd_fp16x8_storage_t;
//: __amd_fp16x32_storage_t
typedef __hipfront_lanes<_Float16, 32> __amd_fp16x32_storage_t;
//: __amd_bf16x2_storage_t
typedef __hipfront_lanes<__bf16, 2> __amd_bf16x2_storage_t;
//: __amd_bf16x8_storage_t
typedef __hipfront_lanes<__bf16, 8> __amd_bf16x8_storage_t;
//: __amd_bf16x32_storage_t
typedef __hipfront_lanes<__bf16, 32> __amd_bf16x32_storage_t;
//: __amd_fp8_interpretation_t __AMD_OCP_E4M3 __AMD_OCP_E5M2
enum __amd_fp8_interpretation_t { __AMD_OCP_E4M3, __AMD_OCP_E5M2 };
//: __amd_fp6_interpretation_t __AMD_OCP_E2M3 __AMD_OCP_E3M2
enum __amd_fp6_interpretation_t { __AMD_OCP_E2M3, __AMD_OCP_E3M2 };
//: __amd_fp4_interpretation_t __AMD_OCP_E2M1
enum __amd_fp4_interpretation_t { __AMD_OCP_E2M1 };
//: __amd_scale_to_float
// The instructions read only the exponent field, in which all ones, from -128, stands for NaN.
__HIPFRONT_BOTH float __amd_scale_to_float(__amd_scale_t scale) { return __builtin_bit_cast(float, ((scale + 127) & 255) << 23); }
//: __hipfront_widen __hipfront_narrow
// These convert two values of fp8 or fp4, or 32 of fp6. The first argument of __hipfront_widen gives only the type of a
// lane. __hipfront_narrow rounds stochastically if it is given a seed.
#ifdef __gfx950__
#define __HIPFRONT_CVT(name, ...) __builtin_amdgcn_cvt_scalef32_##name(__VA_ARGS__)
#define __HIPFRONT_EITHER(first, second, ...) (format == 0 ? __HIPFRONT_CVT(first, __VA_ARGS__) : __HIPFRONT_CVT(second, __VA_ARGS__))
#define __HIPFRONT_SCALE __amd_scale_to_float(scale)
#define __HIPFRONT_INSTRUCTIONS(E, e, ...) \
  __HIPFRONT_BOTH __hipfront_lanes<E, 2> __hipfront_widen(E, unsigned bits, __amd_fp8_interpretation_t format, int scale) { \
    return __HIPFRONT_EITHER(pk_##e##_fp8, pk_##e##_bf8, bits, __HIPFRONT_SCALE, false); \
  } \
  __HIPFRONT_BOTH __hipfront_lanes<E, 2> __hipfront_widen(E, unsigned bits, __amd_fp4_interpretation_t, int scale) { \
    return __HIPFRONT_CVT(pk_##e##_fp4, bits, __HIPFRONT_SCALE, 0); \
  } \
  __HIPFRONT_BOTH __hipfront_lanes<E, 32> __hipfront_widen(E, __amd_fp6x32_storage_t bits, __amd_fp6_interpretation_t format, int scale) { \
    return __HIPFRONT_EITHER(pk32_##e##_fp6, pk32_##e##_bf6, bits, __HIPFRONT_SCALE); \
  } \
  __HIPFRONT_BOTH unsigned short __hipfront_narrow(__hipfront_lanes<E, 2> v, __amd_fp8_interpretation_t format, int scale) { \
    return __HIPFRONT_EITHER(pk_fp8_##e, pk_bf8_##e, __amd_shortx2_storage_t(), __VA_ARGS__, __HIPFRONT_SCALE, false).x; \
  } \
  __HIPFRONT_BOTH unsigned char __hipfront_narrow(__hipfront_lanes<E, 2> v, __amd_fp4_interpretation_t, int scale) { \
    return __HIPFRONT_CVT(pk_fp4_##e, 0, __VA_ARGS__, __HIPFRONT_SCALE, 0); \
  } \
  __HIPFRONT_BOTH unsigned short __hipfront_narrow(__hipfront_lanes<E, 2> v, __amd_fp8_interpretation_t format, int scale, unsigned seed) { \
    const unsigned char low = __HIPFRONT_EITHER(sr_fp8_##e, sr_bf8_##e, 0, v.x, seed, __HIPFRONT_SCALE, 0); \
    return low | __HIPFRONT_EITHER(sr_fp8_##e, sr_bf8_##e, 0, v.y, seed, __HIPFRONT_SCALE, 0) << 8; \
  } \
  __HIPFRONT_BOTH unsigned char __hipfront_narrow(__hipfront_lanes<E, 2> v, __amd_fp4_interpretation_t, int scale, unsigned seed) { \
    return __HIPFRONT_CVT(sr_pk_fp4_##e, 0, v, seed, __HIPFRONT_SCALE, 0); \
  } \
  __HIPFRONT_BOTH __amd_fp6x32_storage_t __hipfront_narrow(__hipfront_lanes<E, 32> v, __amd_fp6_interpretation_t format, int scale, unsigned seed) { \
    return __HIPFRONT_EITHER(sr_pk32_fp6_##e, sr_pk32_bf6_##e, v, seed, __HIPFRONT_SCALE); \
  }
#define __HIPFRONT_TO_FP6(E, fp6, bf6, ...) \
  __HIPFRONT_BOTH __amd_fp6x32_storage_t __hipfront_narrow(__hipfront_lanes<E, 32> v, __amd_fp6_interpretation_t format, int scale) { \
    return __HIPFRONT_EITHER(fp6, bf6, __VA_ARGS__, __HIPFRONT_SCALE); \
  }
__HIPFRONT_INSTRUCTIONS(float, f32, v.x, v.y)
__HIPFRONT_INSTRUCTIONS(_Float16, f16, v)
__HIPFRONT_INSTRUCTIONS(__bf16, bf16, v)
__HIPFRONT_TO_FP6(float, 2xpk16_fp6_f32, 2xpk16_bf6_f32, v.lo, v.hi)
__HIPFRONT_TO_FP6(_Float16, pk32_fp6_f16, pk32_bf6_f16, v)
__HIPFRONT_TO_FP6(__bf16, pk32_fp6_bf16, pk32_bf6_bf16, v)
#else
struct __hipfront_scaled : __hipfront_minifloat {
  using __hipfront_minifloat::__hipfront_minifloat;
  __HIPFRONT_BOTH int stride() const { return __builtin_ctz(sign_bit) + 1; }
  __HIPFRONT_BOTH static float times(float x, int scale, int direction) {
    return scale == -128 ? __builtin_copysignf(__builtin_nanf(""), x) : __builtin_ldexpf(x, direction * scale);
  }
  __HIPFRONT_BOTH float widened(unsigned bits, int scale) const { return times(decode(bits), scale, 1); }
  // As with AMD's header, a value beyond the range of E4M3 is a NaN, and the other formats saturate.
  template <class... Seed> __HIPFRONT_BOTH unsigned narrowed(float x, int scale, Seed... seed) const {
    return encode(times(x, scale, -1), kind == only_nan ? keep_beyond : saturate_all, &seed...);
  }
};
constexpr __hipfront_scaled __hipfront_format(__amd_fp8_interpretation_t format) {
  return {4 + format, 3 - format, format == __AMD_OCP_E4M3 ? __hipfront_scaled::only_nan : __hipfront_scaled::nan_and_infinity};
}
constexpr __hipfront_scaled __hipfront_format(__amd_fp6_interpretation_t format) { return {2 + format, 3 - format}; }
constexpr __hipfront_scaled __hipfront_format(__amd_fp4_interpretation_t) { return {2, 1}; }

template <class E, class Format> __HIPFRONT_BOTH __hipfront_lanes<E, 2> __hipfront_widen(E, unsigned bits, Format format, int scale) {
  const auto codec = __hipfront_format(format);
  return {E(codec.widened(bits, scale)), E(codec.widened(bits >> codec.stride(), scale))};
}
template <class E>
__HIPFRONT_BOTH __hipfront_lanes<E, 32> __hipfront_widen(E, __amd_fp6x32_storage_t bits, __amd_fp6_interpretation_t format, int scale) {
  __hipfront_lanes<E, 32> v;
  for (int i = 0; i < 32; ++i) {
    const unsigned long long words = bits[6 * i / 32] | 1ull * bits[(6 * i + 5) / 32] << 32;
    v[i] = E(__hipfront_format(format).widened(words >> 6 * i % 32, scale));
  }
  return v;
}
template <class V, class Format, class... Seed> __HIPFRONT_BOTH auto __hipfront_narrow(V v, Format format, int scale, Seed... seed) {
  const auto codec = __hipfront_format(format);
  if constexpr (__is_same(Format, __amd_fp6_interpretation_t)) {
    __amd_fp6x32_storage_t bits = {};
    for (int i = 0; i < 32; ++i) {
      const unsigned long long words = 1ull * codec.narrowed(v[i], scale, seed...) << 6 * i % 32;
      bits[6 * i / 32] |= unsigned(words), bits[(6 * i + 5) / 32] |= unsigned(words >> 32);
    }
    return bits;
  } else {
    return codec.narrowed(v.x, scale, seed...) | codec.narrowed(v.y, scale, seed...) << codec.stride();
  }
}
#endif
//: __hipfront_widen_eight
template <class E, class Packed, class Format>
__HIPFRONT_BOTH __hipfront_lanes<E, 8> __hipfront_widen_eight(E lane, Packed packed, Format format, int scale) {
  unsigned long long bits = 0;
  __builtin_memcpy(&bits, &packed, sizeof packed);
  __hipfront_lanes<E, 8> v;
  for (int i = 0; i < 8; i += 2) {
    const auto two = __hipfront_widen(lane, unsigned(bits >> i * sizeof packed), format, scale);
    v[i] = two.x, v[i + 1] = two.y;
  }
  return v;
}
//: __hipfront_narrow_eight
template <class Packed, class V, class... Rest> __HIPFRONT_BOTH Packed __hipfront_narrow_eight(V v, Rest... rest) {
  const auto two = [&](auto lanes, int first) { return 1ull * __hipfront_narrow(lanes, rest...) << first * sizeof(Packed); };
  const unsigned long long bits = two(v.s01, 0) | two(v.s23, 2) | two(v.s45, 4) | two(v.s67, 6);
  Packed packed;
  __builtin_memcpy(&packed, &bits, sizeof packed);
  return packed;
}
//: __HIPFRONT_OCP
// A function of `x` and `format`, and of the parameters in `...`.
#define __HIPFRONT_OCP(name, To, From, Format, value, ...) \
  __HIPFRONT_BOTH To name(From x, Format format __VA_OPT__(,) __VA_ARGS__) { return value; }
//: __amd_cvt_fp8_to_float_scale
__HIPFRONT_OCP(__amd_cvt_fp8_to_float_scale, float, __amd_fp8_storage_t, __amd_fp8_interpretation_t,
               __hipfront_widen(float(), x, format, scale).x, __amd_scale_t scale)
//: __amd_cvt_float_to_fp8_sr_scale
__HIPFRONT_OCP(__amd_cvt_float_to_fp8_sr_scale, __amd_fp8_storage_t, float, __amd_fp8_interpretation_t,
               __hipfront_narrow(__amd_floatx2_storage_t(x), format, scale, seed), unsigned seed, __amd_scale_t scale)
//: __amd_cvt_fp8x2_to_floatx2_scale
__HIPFRONT_OCP(__amd_cvt_fp8x2_to_floatx2_scale, __amd_floatx2_storage_t, __amd_fp8x2_storage_t, __amd_fp8_interpretation_t,
               __hipfront_widen(float(), x, format, scale), __amd_scale_t scale)
//: __amd_cvt_floatx2_to_fp8x2_scale
__HIPFRONT_OCP(__amd_cvt_floatx2_to_fp8x2_scale, __amd_fp8x2_storage_t, __amd_floatx2_storage_t, __amd_fp8_interpretation_t,
               __hipfront_narrow(x, format, scale), __amd_scale_t scale)
//: __amd_cvt_fp8x8_to_floatx8_scale
__HIPFRONT_OCP(__amd_cvt_fp8x8_to_floatx8_scale, __amd_floatx8_storage_t, __amd_fp8x8_storage_t, __amd_fp8_interpretation_t,
               __hipfront_widen_eight(float(), x, format, scale), __amd_scale_t scale)
//: __amd_cvt_floatx8_to_fp8x8_scale
__HIPFRONT_OCP(__amd_cvt_floatx8_to_fp8x8_scale, __amd_fp8x8_storage_t, __amd_floatx8_storage_t, __amd_fp8_interpretation_t,
               __hipfront_narrow_eight<__amd_fp8x8_storage_t>(x, format, scale), __amd_scale_t scale)
//: __amd_cvt_floatx8_to_fp8x8_sr_scale
__HIPFRONT_OCP(__amd_cvt_floatx8_to_fp8x8_sr_scale, __amd_fp8x8_storage_t, __amd_floatx8_storage_t, __amd_fp8_interpretation_t,
               __hipfront_narrow_eight<__amd_fp8x8_storage_t>(x, format, scale, seed), unsigned seed, __amd_scale_t scale)
//: __amd_cvt_fp4x2_to_floatx2_scale
__HIPFRONT_OCP(__amd_cvt_fp4x2_to_floatx2_scale, __amd_floatx2_storage_t, __amd_fp4x2_storage_t, __amd_fp4_interpretation_t,
               __hipfront_widen(float(), x, format, scale), __amd_scale_t scale)
//: __amd_cvt_floatx2_to_fp4x2_scale
__HIPFRONT_OCP(__amd_cvt_floatx2_to_fp4x2_scale, __amd_fp4x2_storage_t, __amd_floatx2_storage_t, __amd_fp4_interpretation_t,
               __hipfront_narrow(x, format, scale), __amd_scale_t scale)
//: __amd_cvt_floatx2_to_fp4x2_sr_scale
__HIPFRONT_OCP(__amd_cvt_floatx2_to_fp4x2_sr_scale, __amd_fp4x2_storage_t, __amd_floatx2_storage_t, __amd_fp4_interpretation_t,
               __hipfront_narrow(x, format, scale, seed), unsigned seed, __amd_scale_t scale)
//: __amd_cvt_fp4x8_to_floatx8_scale
__HIPFRONT_OCP(__amd_cvt_fp4x8_to_floatx8_scale, __amd_floatx8_storage_t, __amd_fp4x8_storage_t, __amd_fp4_interpretation_t,
               __hipfront_widen_eight(float(), x, format, scale), __amd_scale_t scale)
//: __amd_cvt_floatx8_to_fp4x8_scale
__HIPFRONT_OCP(__amd_cvt_floatx8_to_fp4x8_scale, __amd_fp4x8_storage_t, __amd_floatx8_storage_t, __amd_fp4_interpretation_t,
               __hipfront_narrow_eight<__amd_fp4x8_storage_t>(x, format, scale), __amd_scale_t scale)
//: __amd_cvt_floatx8_to_fp4x8_sr_scale
__HIPFRONT_OCP(__amd_cvt_floatx8_to_fp4x8_sr_scale, __amd_fp4x8_storage_t, __amd_floatx8_storage_t, __amd_fp4_interpretation_t,
               __hipfront_narrow_eight<__amd_fp4x8_storage_t>(x, format, scale, seed), unsigned seed, __amd_scale_t scale)
//: __amd_cvt_fp6x32_to_floatx32_scale
__HIPFRONT_OCP(__amd_cvt_fp6x32_to_floatx32_scale, __amd_floatx32_storage_t, __amd_fp6x32_storage_t, __amd_fp6_interpretation_t,
               __hipfront_widen(float(), x, format, scale), __amd_scale_t scale)
//: __amd_cvt_floatx32_to_fp6x32_scale
__HIPFRONT_OCP(__amd_cvt_floatx32_to_fp6x32_scale, __amd_fp6x32_storage_t, __amd_floatx32_storage_t, __amd_fp6_interpretation_t,
               __hipfront_narrow(x, format, scale), __amd_scale_t scale)
//: __amd_cvt_floatx32_to_fp6x32_sr_scale
__HIPFRONT_OCP(__amd_cvt_floatx32_to_fp6x32_sr_scale, __amd_fp6x32_storage_t, __amd_floatx32_storage_t, __amd_fp6_interpretation_t,
               __hipfront_narrow(x, format, scale, seed), unsigned seed, __amd_scale_t scale)
//: __amd_cvt_fp8_to_fp16_scale
__HIPFRONT_OCP(__amd_cvt_fp8_to_fp16_scale, __amd_fp16_storage_t, __amd_fp8_storage_t, __amd_fp8_interpretation_t,
               __hipfront_widen(_Float16(), x, format, scale).x, __amd_scale_t scale)
//: __amd_cvt_fp16_to_fp8_sr_scale
__HIPFRONT_OCP(__amd_cvt_fp16_to_fp8_sr_scale, __amd_fp8_storage_t, __amd_fp16_storage_t, __amd_fp8_interpretation_t,
               __hipfront_narrow(__amd_fp16x2_storage_t(x), format, scale, seed), unsigned seed, __amd_scale_t scale)
//: __amd_cvt_fp8x2_to_fp16x2_scale
__HIPFRONT_OCP(__amd_cvt_fp8x2_to_fp16x2_scale, __amd_fp16x2_storage_t, __amd_fp8x2_storage_t, __amd_fp8_interpretation_t,
               __hipfront_widen(_Float16(), x, format, scale), __amd_scale_t scale)
//: __amd_cvt_fp16x2_to_fp8x2_scale
__HIPFRONT_OCP(__amd_cvt_fp16x2_to_fp8x2_scale, __amd_fp8x2_storage_t, __amd_fp16x2_storage_t, __amd_fp8_interpretation_t,
               __hipfront_narrow(x, format, scale), __amd_scale_t scale)
//: __amd_cvt_fp8x8_to_fp16x8_scale
__HIPFRONT_OCP(__amd_cvt_fp8x8_to_fp16x8_scale, __amd_fp16x8_storage_t, __amd_fp8x8_storage_t, __amd_fp8_interpretation_t,
               __hipfront_widen_eight(_Float16(), x, format, scale), __amd_scale_t scale)
//: __amd_cvt_fp16x8_to_fp8x8_scale
__HIPFRONT_OCP(__amd_cvt_fp16x8_to_fp8x8_scale, __amd_fp8x8_storage_t, __amd_fp16x8_storage_t, __amd_fp8_interpretation_t,
               __hipfront_narrow_eight<__amd_fp8x8_storage_t>(x, format, scale), __amd_scale_t scale)
//: __amd_cvt_fp16x8_to_fp8x8_sr_scale
__HIPFRONT_OCP(__amd_cvt_fp16x8_to_fp8x8_sr_scale, __amd_fp8x8_storage_t, __amd_fp16x8_storage_t, __amd_fp8_interpretation_t,
               __hipfront_narrow_eight<__amd_fp8x8_storage_t>(x, format, scale, seed), unsigned seed, __amd_scale_t scale)
//: __amd_cvt_fp4x2_to_fp16x2_scale
__HIPFRONT_OCP(__amd_cvt_fp4x2_to_fp16x2_scale, __amd_fp16x2_storage_t, __amd_fp4x2_storage_t, __amd_fp4_interpretation_t,
               __hipfront_widen(_Float16(), x, format, scale), __amd_scale_t scale)
//: __amd_cvt_fp16x2_to_fp4x2_scale
__HIPFRONT_OCP(__amd_cvt_fp16x2_to_fp4x2_scale, __amd_fp4x2_storage_t, __amd_fp16x2_storage_t, __amd_fp4_interpretation_t,
               __hipfront_narrow(x, format, scale), __amd_scale_t scale)
//: __amd_cvt_fp16x2_to_fp4x2_sr_scale
__HIPFRONT_OCP(__amd_cvt_fp16x2_to_fp4x2_sr_scale, __amd_fp4x2_storage_t, __amd_fp16x2_storage_t, __amd_fp4_interpretation_t,
               __hipfront_narrow(x, format, scale, seed), unsigned seed, __amd_scale_t scale)
//: __amd_cvt_fp4x8_to_fp16x8_scale
__HIPFRONT_OCP(__amd_cvt_fp4x8_to_fp16x8_scale, __amd_fp16x8_storage_t, __amd_fp4x8_storage_t, __amd_fp4_interpretation_t,
               __hipfront_widen_eight(_Float16(), x, format, scale), __amd_scale_t scale)
//: __amd_cvt_fp16x8_to_fp4x8_scale
__HIPFRONT_OCP(__amd_cvt_fp16x8_to_fp4x8_scale, __amd_fp4x8_storage_t, __amd_fp16x8_storage_t, __amd_fp4_interpretation_t,
               __hipfront_narrow_eight<__amd_fp4x8_storage_t>(x, format, scale), __amd_scale_t scale)
//: __amd_cvt_fp16x8_to_fp4x8_sr_scale
__HIPFRONT_OCP(__amd_cvt_fp16x8_to_fp4x8_sr_scale, __amd_fp4x8_storage_t, __amd_fp16x8_storage_t, __amd_fp4_interpretation_t,
               __hipfront_narrow_eight<__amd_fp4x8_storage_t>(x, format, scale, seed), unsigned seed, __amd_scale_t scale)
//: __amd_cvt_fp6x32_to_fp16x32_scale
__HIPFRONT_OCP(__amd_cvt_fp6x32_to_fp16x32_scale, __amd_fp16x32_storage_t, __amd_fp6x32_storage_t, __amd_fp6_interpretation_t,
               __hipfront_widen(_Float16(), x, format, scale), __amd_scale_t scale)
//: __amd_cvt_fp16x32_to_fp6x32_scale
__HIPFRONT_OCP(__amd_cvt_fp16x32_to_fp6x32_scale, __amd_fp6x32_storage_t, __amd_fp16x32_storage_t, __amd_fp6_interpretation_t,
               __hipfront_narrow(x, format, scale), __amd_scale_t scale)
//: __amd_cvt_fp16x32_to_fp6x32_sr_scale
__HIPFRONT_OCP(__amd_cvt_fp16x32_to_fp6x32_sr_scale, __amd_fp6x32_storage_t, __amd_fp16x32_storage_t, __amd_fp6_interpretation_t,
               __hipfront_narrow(x, format, scale, seed), unsigned seed, __amd_scale_t scale)
//: __amd_cvt_fp8_to_bf16_scale
__HIPFRONT_OCP(__amd_cvt_fp8_to_bf16_scale, __amd_bf16_storage_t, __amd_fp8_storage_t, __amd_fp8_interpretation_t,
               __hipfront_widen(__bf16(), x, format, scale).x, __amd_scale_t scale)
//: __amd_cvt_bf16_to_fp8_sr_scale
__HIPFRONT_OCP(__amd_cvt_bf16_to_fp8_sr_scale, __amd_fp8_storage_t, __amd_bf16_storage_t, __amd_fp8_interpretation_t,
               __hipfront_narrow(__amd_bf16x2_storage_t(x), format, scale, seed), unsigned seed, __amd_scale_t scale)
//: __amd_cvt_fp8x2_to_bf16x2_scale
__HIPFRONT_OCP(__amd_cvt_fp8x2_to_bf16x2_scale, __amd_bf16x2_storage_t, __amd_fp8x2_storage_t, __amd_fp8_interpretation_t,
               __hipfront_widen(__bf16(), x, format, scale), __amd_scale_t scale)
//: __amd_cvt_bf16x2_to_fp8x2_scale
__HIPFRONT_OCP(__amd_cvt_bf16x2_to_fp8x2_scale, __amd_fp8x2_storage_t, __amd_bf16x2_storage_t, __amd_fp8_interpretation_t,
               __hipfront_narrow(x, format, scale), __amd_scale_t scale)
//: __amd_cvt_fp8x8_to_bf16x8_scale
__HIPFRONT_OCP(__amd_cvt_fp8x8_to_bf16x8_scale, __amd_bf16x8_storage_t, __amd_fp8x8_storage_t, __amd_fp8_interpretation_t,
               __hipfront_widen_eight(__bf16(), x, format, scale), __amd_scale_t scale)
//: __amd_cvt_bf16x8_to_fp8x8_scale
__HIPFRONT_OCP(__amd_cvt_bf16x8_to_fp8x8_scale, __amd_fp8x8_storage_t, __amd_bf16x8_storage_t, __amd_fp8_interpretation_t,
               __hipfront_narrow_eight<__amd_fp8x8_storage_t>(x, format, scale), __amd_scale_t scale)
//: __amd_cvt_bf16x8_to_fp8x8_sr_scale
__HIPFRONT_OCP(__amd_cvt_bf16x8_to_fp8x8_sr_scale, __amd_fp8x8_storage_t, __amd_bf16x8_storage_t, __amd_fp8_interpretation_t,
               __hipfront_narrow_eight<__amd_fp8x8_storage_t>(x, format, scale, seed), unsigned seed, __amd_scale_t scale)
//: __amd_cvt_fp4x2_to_bf16x2_scale
__HIPFRONT_OCP(__amd_cvt_fp4x2_to_bf16x2_scale, __amd_bf16x2_storage_t, __amd_fp4x2_storage_t, __amd_fp4_interpretation_t,
               __hipfront_widen(__bf16(), x, format, scale), __amd_scale_t scale)
//: __amd_cvt_bf16x2_to_fp4x2_scale
__HIPFRONT_OCP(__amd_cvt_bf16x2_to_fp4x2_scale, __amd_fp4x2_storage_t, __amd_bf16x2_storage_t, __amd_fp4_interpretation_t,
               __hipfront_narrow(x, format, scale), __amd_scale_t scale)
//: __amd_cvt_bf16x2_to_fp4x2_sr_scale
__HIPFRONT_OCP(__amd_cvt_bf16x2_to_fp4x2_sr_scale, __amd_fp4x2_storage_t, __amd_bf16x2_storage_t, __amd_fp4_interpretation_t,
               __hipfront_narrow(x, format, scale, seed), unsigned seed, __amd_scale_t scale)
//: __amd_cvt_fp4x8_to_bf16x8_scale
__HIPFRONT_OCP(__amd_cvt_fp4x8_to_bf16x8_scale, __amd_bf16x8_storage_t, __amd_fp4x8_storage_t, __amd_fp4_interpretation_t,
               __hipfront_widen_eight(__bf16(), x, format, scale), __amd_scale_t scale)
//: __amd_cvt_bf16x8_to_fp4x8_scale
__HIPFRONT_OCP(__amd_cvt_bf16x8_to_fp4x8_scale, __amd_fp4x8_storage_t, __amd_bf16x8_storage_t, __amd_fp4_interpretation_t,
               __hipfront_narrow_eight<__amd_fp4x8_storage_t>(x, format, scale), __amd_scale_t scale)
//: __amd_cvt_bf16x8_to_fp4x8_sr_scale
__HIPFRONT_OCP(__amd_cvt_bf16x8_to_fp4x8_sr_scale, __amd_fp4x8_storage_t, __amd_bf16x8_storage_t, __amd_fp4_interpretation_t,
               __hipfront_narrow_eight<__amd_fp4x8_storage_t>(x, format, scale, seed), unsigned seed, __amd_scale_t scale)
//: __amd_cvt_fp6x32_to_bf16x32_scale
__HIPFRONT_OCP(__amd_cvt_fp6x32_to_bf16x32_scale, __amd_bf16x32_storage_t, __amd_fp6x32_storage_t, __amd_fp6_interpretation_t,
               __hipfront_widen(__bf16(), x, format, scale), __amd_scale_t scale)
//: __amd_cvt_bf16x32_to_fp6x32_scale
__HIPFRONT_OCP(__amd_cvt_bf16x32_to_fp6x32_scale, __amd_fp6x32_storage_t, __amd_bf16x32_storage_t, __amd_fp6_interpretation_t,
               __hipfront_narrow(x, format, scale), __amd_scale_t scale)
//: __amd_cvt_bf16x32_to_fp6x32_sr_scale
__HIPFRONT_OCP(__amd_cvt_bf16x32_to_fp6x32_sr_scale, __amd_fp6x32_storage_t, __amd_bf16x32_storage_t, __amd_fp6_interpretation_t,
               __hipfront_narrow(x, format, scale, seed), unsigned seed, __amd_scale_t scale)
//: __amd_cvt_fp8_to_float
__HIPFRONT_OCP(__amd_cvt_fp8_to_float, float, __amd_fp8_storage_t, __amd_fp8_interpretation_t,
               __hipfront_widen(float(), x, format, 0).x)
//: __amd_cvt_fp8x2_to_floatx2
__HIPFRONT_OCP(__amd_cvt_fp8x2_to_floatx2, __amd_floatx2_storage_t, __amd_fp8x2_storage_t, __amd_fp8_interpretation_t,
               __hipfront_widen(float(), x, format, 0))
//: __amd_cvt_floatx2_to_fp8x2
__HIPFRONT_OCP(__amd_cvt_floatx2_to_fp8x2, __amd_fp8x2_storage_t, __amd_floatx2_storage_t, __amd_fp8_interpretation_t,
               __hipfront_narrow(x, format, 0))
//: __amd_cvt_float_to_fp8_sr
__HIPFRONT_OCP(__amd_cvt_float_to_fp8_sr, __amd_fp8_storage_t, float, __amd_fp8_interpretation_t,
               __hipfront_narrow(__amd_floatx2_storage_t(x), format, 0, seed), unsigned seed)
//: __amd_cvt_fp8_to_fp16
__HIPFRONT_OCP(__amd_cvt_fp8_to_fp16, __amd_fp16_storage_t, __amd_fp8_storage_t, __amd_fp8_interpretation_t,
               __hipfront_widen(_Float16(), x, format, 0).x)
//: __amd_cvt_fp8x2_to_fp16x2
__HIPFRONT_OCP(__amd_cvt_fp8x2_to_fp16x2, __amd_fp16x2_storage_t, __amd_fp8x2_storage_t, __amd_fp8_interpretation_t,
               __hipfront_widen(_Float16(), x, format, 0))
//: __amd_cvt_fp16x2_to_fp8x2
__HIPFRONT_OCP(__amd_cvt_fp16x2_to_fp8x2, __amd_fp8x2_storage_t, __amd_fp16x2_storage_t, __amd_fp8_interpretation_t,
               __hipfront_narrow(x, format, 0))
//: __amd_cvt_fp16_to_fp8_sr
__HIPFRONT_OCP(__amd_cvt_fp16_to_fp8_sr, __amd_fp8_storage_t, __amd_fp16_storage_t, __amd_fp8_interpretation_t,
               __hipfront_narrow(__amd_fp16x2_storage_t(x), format, 0, unsigned(seed)), short seed)
//: __amd_cvt_floatx16_floatx16_to_fp6x32_scale
__HIPFRONT_BOTH __amd_fp6x32_storage_t __amd_cvt_floatx16_floatx16_to_fp6x32_scale(
    __amd_floatx16_storage_t first, __amd_floatx16_storage_t second, __amd_fp6_interpretation_t format, __amd_scale_t scale) {
  __amd_floatx32_storage_t both = {};
  both.lo = first, both.hi = second;
  return __hipfront_narrow(both, format, scale);
}
//: __HIPFRONT_STOCHASTIC_16
#if __has_builtin(__builtin_amdgcn_cvt_sr_f16_f32)
#define __HIPFRONT_STOCHASTIC_16(name, E, builtin) \
  __HIPFRONT_BOTH E name(float x, unsigned seed) { return builtin(__hipfront_lanes<E, 2>(), x, seed, false).x; }
#else
#define __HIPFRONT_STOCHASTIC_16(name, E, builtin) \
  template <class T = void> __HIPFRONT_BOTH E name(float, unsigned) { \
    static_assert(!__is_void(T), "'" #name "' needs an instruction that this chip lacks; gfx950 has it"); \
    return 0; \
  }
#endif
//: __amd_cvt_float_to_fp16_sr
__HIPFRONT_STOCHASTIC_16(__amd_cvt_float_to_fp16_sr, _Float16, __builtin_amdgcn_cvt_sr_f16_f32)
//: __amd_cvt_float_to_bf16_sr
__HIPFRONT_STOCHASTIC_16(__amd_cvt_float_to_bf16_sr, __bf16, __builtin_amdgcn_cvt_sr_bf16_f32)
//: __amd_cvt_float_float_to_fp16x2_sr
__HIPFRONT_BOTH __amd_fp16x2_storage_t __amd_cvt_float_float_to_fp16x2_sr(float x, float y, unsigned seed) {
  return {__amd_cvt_float_to_fp16_sr(x, seed), __amd_cvt_float_to_fp16_sr(y, seed)};
}
//: __amd_create_fp8x2
__HIPFRONT_BOTH __amd_fp8x2_storage_t __amd_create_fp8x2(__amd_fp8_storage_t a, __amd_fp8_storage_t b) { return a | b << 8; }
//: __amd_create_fp4x2
__HIPFRONT_BOTH __amd_fp4x2_storage_t __amd_create_fp4x2(unsigned char a, unsigned char b) { return a | b << 4; }
//: __HIPFRONT_OF_FOUR
#define __HIPFRONT_OF_FOUR(create, extract, Whole, Part) \
  __HIPFRONT_BOTH Whole create(Part a, Part b, Part c, Part d) { return __builtin_bit_cast(Whole, (__hipfront_lanes<Part, 4>{a, b, c, d})); } \
  __HIPFRONT_BOTH Part extract(Whole x, __SIZE_TYPE__ index) { return __builtin_bit_cast(__hipfront_lanes<Part, 4>, x)[index]; }
//: __amd_create_fp4x8 __amd_extract_fp4x2
__HIPFRONT_OF_FOUR(__amd_create_fp4x8, __amd_extract_fp4x2, __amd_fp4x8_storage_t, __amd_fp4x2_storage_t)
//: __amd_create_fp8x8 __amd_extract_fp8x2
__HIPFRONT_OF_FOUR(__amd_create_fp8x8, __amd_extract_fp8x2, __amd_fp8x8_storage_t, __amd_fp8x2_storage_t)
//: __amd_extract_fp8
__HIPFRONT_BOTH __amd_fp8_storage_t __amd_extract_fp8(__amd_fp8x2_storage_t x, __SIZE_TYPE__ index) { return index ? x >> 8 : x; }
//: __amd_extract_fp4
__HIPFRONT_BOTH unsigned char __amd_extract_fp4(__amd_fp4x2_storage_t x, __SIZE_TYPE__ index) { return index ? x >> 4 : x & 15; }
//: __amd_cvt_floatx2_to_float2
__HIPFRONT_BOTH float2 __amd_cvt_floatx2_to_float2(__amd_floatx2_storage_t x) { return make_float2(x.x, x.y); }
//: __amd_cvt_fp16_to_half
__HIPFRONT_BOTH __half __amd_cvt_fp16_to_half(__amd_fp16_storage_t x) { return __half::__of(x); }
//: __amd_cvt_half_to_fp16
__HIPFRONT_BOTH __amd_fp16_storage_t __amd_cvt_half_to_fp16(__half x) { return x.data; }
//: __amd_cvt_fp16x2_to_half2
__HIPFRONT_BOTH __half2 __amd_cvt_fp16x2_to_half2(__amd_fp16x2_storage_t x) { return __half2::__of(x); }
//: __amd_cvt_half2_to_fp16x2
__HIPFRONT_BOTH __amd_fp16x2_storage_t __amd_cvt_half2_to_fp16x2(__half2 x) { return x.data; }
//: __amd_cvt_bf16_to_hipbf16
__HIPFRONT_BOTH __hip_bfloat16 __amd_cvt_bf16_to_hipbf16(__amd_bf16_storage_t x) { return __hip_bfloat16::__of(x); }
//: __amd_cvt_hipbf16_to_bf16
__HIPFRONT_BOTH __amd_bf16_storage_t __amd_cvt_hipbf16_to_bf16(__hip_bfloat16 x) { return x.data; }
//: __amd_cvt_bf16x2_to_hipbf162
__HIPFRONT_BOTH __hip_bfloat162 __amd_cvt_bf16x2_to_hipbf162(__amd_bf16x2_storage_t x) { return __hip_bfloat162::__of(x); }
//: __amd_cvt_hipbf162_to_bf16x2
__HIPFRONT_BOTH __amd_bf16x2_storage_t __amd_cvt_hipbf162_to_bf16x2(__hip_bfloat162 x) { return x.data; }
//: __HIPFRONT_OCP_CLASS
#define __HIPFRONT_OCP_CLASS(F, Storage, Format, format) \
  Storage __x; \
  static const Format __default_interpret = format; \
  F() = default;
//: __HIPFRONT_OCP_ONE
#define __HIPFRONT_OCP_ONE_FROM(F, E, getter) \
  explicit __HIPFRONT_BOTH F(E x, unsigned seed, __amd_scale_t scale) \
      : __x(__hipfront_narrow(__hipfront_lanes<E, 2>(x), __default_interpret, scale, seed)) {} \
  __HIPFRONT_BOTH E getter(__amd_scale_t scale) const { return __hipfront_widen(E(), __x, __default_interpret, scale).x; }
#define __HIPFRONT_OCP_ONE(F, format) \
  struct F { \
    __HIPFRONT_OCP_CLASS(F, __amd_fp8_storage_t, __amd_fp8_interpretation_t, format) \
    explicit __HIPFRONT_BOTH F(float x) : __x(__hipfront_narrow(__amd_floatx2_storage_t(x), format, 0)) {} \
    explicit __HIPFRONT_BOTH F(float x, unsigned seed) : F(x, seed, 0) {} \
    __HIPFRONT_OCP_ONE_FROM(F, float, get_scaled_float) \
    __HIPFRONT_OCP_ONE_FROM(F, _Float16, get_scaled_fp16) \
    __HIPFRONT_OCP_ONE_FROM(F, __bf16, get_scaled_bf16) \
    __HIPFRONT_BOTH operator float() const { return get_scaled_float(0); } \
  };
//: __HIPFRONT_OCP_MANY
#define __HIPFRONT_OCP_MANY_FROM(F, E, n, getter) \
  __HIPFRONT_BOTH F(__hipfront_lanes<E, n> v, __amd_scale_t scale) : __x(__hipfront_narrow(v, __default_interpret, scale)) {} \
  __HIPFRONT_BOTH F(__hipfront_lanes<E, n> v, unsigned seed, __amd_scale_t scale) \
      : __x(__hipfront_narrow(v, __default_interpret, scale, seed)) {} \
  __HIPFRONT_BOTH __hipfront_lanes<E, n> getter(__amd_scale_t scale) const { return __hipfront_widen(E(), __x, __default_interpret, scale); }
#define __HIPFRONT_OCP_MANY(F, n, ...) \
  __HIPFRONT_OCP_CLASS(F, __VA_ARGS__) \
  __HIPFRONT_OCP_MANY_FROM(F, float, n, get_scaled_floatx##n) \
  __HIPFRONT_OCP_MANY_FROM(F, _Float16, n, get_scaled_fp16x##n) \
  __HIPFRONT_OCP_MANY_FROM(F, __bf16, n, get_scaled_bf16x##n)
//: __HIPFRONT_OCP_FP8X2
#define __HIPFRONT_OCP_FP8X2(F, format) \
  struct F { \
    __HIPFRONT_OCP_MANY(F, 2, __amd_fp8x2_storage_t, __amd_fp8_interpretation_t, format) \
    __HIPFRONT_BOTH F(__amd_floatx2_storage_t v) : F(v, __amd_scale_t(0)) {} \
    __HIPFRONT_BOTH F(float x, float y) : F(__amd_floatx2_storage_t{x, y}) {} \
    __HIPFRONT_BOTH operator __amd_floatx2_storage_t() const { return get_scaled_floatx2(0); } \
  };
//: __HIPFRONT_OCP_FP6X32
#define __HIPFRONT_OCP_FP6X32(F, format) \
  struct F { \
    __HIPFRONT_OCP_MANY(F, 32, __amd_fp6x32_storage_t, __amd_fp6_interpretation_t, format) \
    __HIPFRONT_BOTH F(__amd_floatx16_storage_t first, __amd_floatx16_storage_t second, __amd_scale_t scale) \
        : __x(__amd_cvt_floatx16_floatx16_to_fp6x32_scale(first, second, format, scale)) {} \
  };
//: __hipext_ocp_fp8_e4m3
__HIPFRONT_OCP_ONE(__hipext_ocp_fp8_e4m3, __AMD_OCP_E4M3)
//: __hipext_ocp_fp8_e5m2
__HIPFRONT_OCP_ONE(__hipext_ocp_fp8_e5m2, __AMD_OCP_E5M2)
//: __hipext_ocp_fp8x2_e4m3
__HIPFRONT_OCP_FP8X2(__hipext_ocp_fp8x2_e4m3, __AMD_OCP_E4M3)
//: __hipext_ocp_fp8x2_e5m2
__HIPFRONT_OCP_FP8X2(__hipext_ocp_fp8x2_e5m2, __AMD_OCP_E5M2)
//: __hipext_ocp_fp6x32_e2m3
__HIPFRONT_OCP_FP6X32(__hipext_ocp_fp6x32_e2m3, __AMD_OCP_E2M3)
//: __hipext_ocp_fp6x32_e3m2
__HIPFRONT_OCP_FP6X32(__hipext_ocp_fp6x32_e3m2, __AMD_OCP_E3M2)
//: __hipext_ocp_fp4x2_e2m1
struct __hipext_ocp_fp4x2_e2m1 {
  __HIPFRONT_OCP_MANY(__hipext_ocp_fp4x2_e2m1, 2, __amd_fp4x2_storage_t, __amd_fp4_interpretation_t, __AMD_OCP_E2M1)
  __HIPFRONT_BOTH __hipext_ocp_fp4x2_e2m1(float x, float y, __amd_scale_t scale)
      : __hipext_ocp_fp4x2_e2m1(__amd_floatx2_storage_t{x, y}, scale) {}
};
