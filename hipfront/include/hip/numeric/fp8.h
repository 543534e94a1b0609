// HIP's eight-bit formats.
//: __hip_fp8_interpretation_t __HIP_E4M3 __HIP_E5M2 __HIP_E4M3_FNUZ __HIP_E5M2_FNUZ
enum __hip_fp8_interpretation_t { __HIP_E4M3, __HIP_E5M2, __HIP_E4M3_FNUZ, __HIP_E5M2_FNUZ };
//: __hip_saturation_t __HIP_NOSAT __HIP_SATFINITE
enum __hip_saturation_t { __HIP_NOSAT, __HIP_SATFINITE };
//: __hip_fp8_storage_t
typedef unsigned char __hip_fp8_storage_t;
//: __hip_fp8x2_storage_t
typedef unsigned short __hip_fp8x2_storage_t;
//: __hip_fp8x4_storage_t
typedef unsigned __hip_fp8x4_storage_t;
//: __hipfront_fp8
struct __hipfront_fp8 : __hipfront_minifloat {
  static constexpr int stride = 8;
  overflow rule;
  constexpr __hipfront_fp8(__hip_fp8_interpretation_t format, __hip_saturation_t saturation = __HIP_SATFINITE)
      : __hipfront_minifloat(format % 2 ? 5 : 4, format % 2 ? 2 : 3,
                             format == __HIP_E4M3 ? only_nan : format == __HIP_E5M2 ? nan_and_infinity : fnuz),
        rule(saturation == __HIP_SATFINITE ? saturate_finite : keep_beyond) {}

#if __has_builtin(__builtin_amdgcn_cvt_pk_fp8_f32)
  // The same instructions take the FNUZ formats on gfx942, and the others on later chips.
#ifdef __gfx942__
  constexpr bool is_native() const { return kind == fnuz; }
#else
  constexpr bool is_native() const { return kind != fnuz; }
#endif
  __HIPFRONT_BOTH float clamped(float x) const {
    const float limit = decode(largest);
    return rule == saturate_finite && __builtin_isfinite(x) ? __builtin_amdgcn_fmed3f(x, limit, -limit) : x;
  }
#define __HIPFRONT_NATIVE(fp8, bf8, ...) \
  if (is_native()) return fraction_bits == 3 ? fp8(__VA_ARGS__) : bf8(__VA_ARGS__);
#else
#define __HIPFRONT_NATIVE(...)
#endif

  __HIPFRONT_BOTH unsigned short encode_two(float x, float y) const {
    __HIPFRONT_NATIVE(__builtin_amdgcn_cvt_pk_fp8_f32, __builtin_amdgcn_cvt_pk_bf8_f32, clamped(x), clamped(y), 0, false)
    return encode(x, rule) | encode(y, rule) << 8;
  }
  __HIPFRONT_BOTH unsigned short encode_two(double x, double y) const { return encode(x, rule) | encode(y, rule) << 8; }
  __HIPFRONT_BOTH float decode_one(unsigned bits) const {
    __HIPFRONT_NATIVE(__builtin_amdgcn_cvt_f32_fp8, __builtin_amdgcn_cvt_f32_bf8, bits, 0)
    return decode(bits);
  }
  __HIPFRONT_BOTH __hipfront_lanes<float, 2> decode_two(unsigned bits) const {
    __HIPFRONT_NATIVE(__builtin_amdgcn_cvt_pk_f32_fp8, __builtin_amdgcn_cvt_pk_f32_bf8, bits, false)
    return {decode(bits), decode(bits >> 8)};
  }
};
//: __hip_cvt_float_to_fp8
__HIPFRONT_ENCODE_ONE(__hip_fp8_storage_t, __hip_cvt_float_to_fp8, float, +x,
                      __hipfront_fp8(format, saturation), __hip_saturation_t saturation, __hip_fp8_interpretation_t format)
//: __hip_cvt_float2_to_fp8x2
__HIPFRONT_ENCODE_TWO(__hip_fp8x2_storage_t, __hip_cvt_float2_to_fp8x2, float2, +,
                      __hipfront_fp8(format, saturation), __hip_saturation_t saturation, __hip_fp8_interpretation_t format)
//: __hip_cvt_double_to_fp8
__HIPFRONT_ENCODE_ONE(__hip_fp8_storage_t, __hip_cvt_double_to_fp8, double, +x,
                      __hipfront_fp8(format, saturation), __hip_saturation_t saturation, __hip_fp8_interpretation_t format)
//: __hip_cvt_double2_to_fp8x2
__HIPFRONT_ENCODE_TWO(__hip_fp8x2_storage_t, __hip_cvt_double2_to_fp8x2, double2, +,
                      __hipfront_fp8(format, saturation), __hip_saturation_t saturation, __hip_fp8_interpretation_t format)
//: __hip_cvt_halfraw_to_fp8
__HIPFRONT_ENCODE_ONE(__hip_fp8_storage_t, __hip_cvt_halfraw_to_fp8, __half_raw, __hipfront_raw_half(x),
                      __hipfront_fp8(format, saturation), __hip_saturation_t saturation, __hip_fp8_interpretation_t format)
//: __hip_cvt_halfraw2_to_fp8x2
__HIPFRONT_ENCODE_TWO(__hip_fp8x2_storage_t, __hip_cvt_halfraw2_to_fp8x2, __half2_raw, __hipfront_raw_half,
                      __hipfront_fp8(format, saturation), __hip_saturation_t saturation, __hip_fp8_interpretation_t format)
//: __hip_cvt_bfloat16raw_to_fp8
__HIPFRONT_ENCODE_ONE(__hip_fp8_storage_t, __hip_cvt_bfloat16raw_to_fp8, __hip_bfloat16_raw, __hipfront_raw_bfloat(x.x),
                      __hipfront_fp8(format, saturation), __hip_saturation_t saturation, __hip_fp8_interpretation_t format)
//: __hip_cvt_bfloat16raw2_to_fp8x2
__HIPFRONT_ENCODE_TWO(__hip_fp8x2_storage_t, __hip_cvt_bfloat16raw2_to_fp8x2, __hip_bfloat162_raw, __hipfront_raw_bfloat,
                      __hipfront_fp8(format, saturation), __hip_saturation_t saturation, __hip_fp8_interpretation_t format)
//: __hip_cvt_fp8_to_halfraw
__HIPFRONT_BOTH __half_raw __hip_cvt_fp8_to_halfraw(__hip_fp8_storage_t x, __hip_fp8_interpretation_t format) {
  return {_Float16(__hipfront_fp8(format).decode_one(x))};
}
//: __hip_cvt_fp8x2_to_halfraw2
__HIPFRONT_BOTH __half2_raw __hip_cvt_fp8x2_to_halfraw2(__hip_fp8x2_storage_t x, __hip_fp8_interpretation_t format) {
  return __hipfront_to_halves(__hipfront_fp8(format), x);
}
//: __HIPFRONT_FP8_STORAGE
#define __HIPFRONT_FP8_STORAGE(F, Storage, format) \
  Storage __x; \
  static constexpr __hip_saturation_t __default_saturation = __HIP_SATFINITE; \
  static constexpr __hip_fp8_interpretation_t __default_interpret = format; \
  static constexpr unsigned __wm = __hipfront_fp8(format).fraction_bits, __we = 7 - __wm; \
  F() = default;
//: __HIPFRONT_FP8
#define __HIPFRONT_FP8(F, format) \
  struct F { \
    __HIPFRONT_FP8_STORAGE(F, __hip_fp8_storage_t, format) \
    __HIPFRONT_ONE_VALUE(F, , __hipfront_fp8(format), __hipfront_exact) \
    __HIPFRONT_AS_NUMBERS(, __hipfront_fp8(format)) \
  };
//: __HIPFRONT_FP8X2
#define __HIPFRONT_FP8X2(F, format) \
  struct F { \
    __HIPFRONT_FP8_STORAGE(F, __hip_fp8x2_storage_t, format) \
    __HIPFRONT_TWO_VALUES(F, , __hipfront_fp8(format)) \
    __HIPFRONT_AS_TWO(, __hipfront_fp8(format), float2) \
    __HIPFRONT_BOTH operator __half2() const { return __hipfront_to_halves(__hipfront_fp8(format), __x); } \
  };
//: __HIPFRONT_FP8X4
#define __HIPFRONT_FP8X4(F, format) \
  struct F { \
    __HIPFRONT_FP8_STORAGE(F, __hip_fp8x4_storage_t, format) \
    __HIPFRONT_FOUR_VALUES(F, , __hipfront_fp8(format)) \
    __HIPFRONT_AS_FOUR(, __hipfront_fp8(format), float4) \
  };
//: __hip_fp8_e4m3
__HIPFRONT_FP8(__hip_fp8_e4m3, __HIP_E4M3)
//: __hip_fp8_e5m2
__HIPFRONT_FP8(__hip_fp8_e5m2, __HIP_E5M2)
//: __hip_fp8_e4m3_fnuz
__HIPFRONT_FP8(__hip_fp8_e4m3_fnuz, __HIP_E4M3_FNUZ)
//: __hip_fp8_e5m2_fnuz
__HIPFRONT_FP8(__hip_fp8_e5m2_fnuz, __HIP_E5M2_FNUZ)
//: __hip_fp8x2_e4m3
__HIPFRONT_FP8X2(__hip_fp8x2_e4m3, __HIP_E4M3)
//: __hip_fp8x2_e5m2
__HIPFRONT_FP8X2(__hip_fp8x2_e5m2, __HIP_E5M2)
//: __hip_fp8x2_e4m3_fnuz
__HIPFRONT_FP8X2(__hip_fp8x2_e4m3_fnuz, __HIP_E4M3_FNUZ)
//: __hip_fp8x2_e5m2_fnuz
__HIPFRONT_FP8X2(__hip_fp8x2_e5m2_fnuz, __HIP_E5M2_FNUZ)
//: __hip_fp8x4_e4m3
__HIPFRONT_FP8X4(__hip_fp8x4_e4m3, __HIP_E4M3)
//: __hip_fp8x4_e5m2
__HIPFRONT_FP8X4(__hip_fp8x4_e5m2, __HIP_E5M2)
//: __hip_fp8x4_e4m3_fnuz
__HIPFRONT_FP8X4(__hip_fp8x4_e4m3_fnuz, __HIP_E4M3_FNUZ)
//: __hip_fp8x4_e5m2_fnuz
__HIPFRONT_FP8X4(__hip_fp8x4_e5m2_fnuz, __HIP_E5M2_FNUZ)
