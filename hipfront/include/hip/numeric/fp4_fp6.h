// HIP's four-bit and six-bit formats. As with AMD's headers, they always round to nearest, and a double by way of float.
//: hipRoundMode hipRoundNearest hipRoundZero hipRoundPosInf hipRoundMinInf
enum hipRoundMode { hipRoundNearest, hipRoundZero, hipRoundPosInf, hipRoundMinInf };
//: __hip_fp4_interpretation_t __HIP_E2M1
enum __hip_fp4_interpretation_t { __HIP_E2M1 };
//: __hip_fp6_interpretation_t __HIP_E3M2 __HIP_E2M3
enum __hip_fp6_interpretation_t { __HIP_E3M2, __HIP_E2M3 };
//: __hip_fp4_storage_t
typedef unsigned char __hip_fp4_storage_t;
//: __hip_fp4x2_storage_t
typedef unsigned char __hip_fp4x2_storage_t;
//: __hip_fp4x4_storage_t
typedef unsigned short __hip_fp4x4_storage_t;
//: __hip_fp6_storage_t
typedef unsigned char __hip_fp6_storage_t;
//: __hip_fp6x2_storage_t
typedef unsigned short __hip_fp6x2_storage_t;
//: __hip_fp6x4_storage_t
typedef unsigned __hip_fp6x4_storage_t;
//: __hipfront_fp4
struct __hipfront_fp4 {
  static constexpr int stride = 4;
  __HIPFRONT_BOTH unsigned encode_two(float x, float y) const {
    return __hipfront_narrow(__hipfront_lanes<float, 2>{x, y}, __AMD_OCP_E2M1, 0);
  }
  __HIPFRONT_BOTH __hipfront_lanes<float, 2> decode_two(unsigned bits) const { return __hipfront_widen(0.0f, bits, __AMD_OCP_E2M1, 0); }
  __HIPFRONT_BOTH float decode_one(unsigned bits) const { return decode_two(bits).x; }
};
//: __hipfront_fp6
// Each value has a byte to itself. The chip's instructions take 32 packed values, and so do not serve.
struct __hipfront_fp6 : __hipfront_minifloat {
  static constexpr int stride = 8;
  constexpr __hipfront_fp6(__hip_fp6_interpretation_t format) : __hipfront_minifloat(3 - format, 2 + format) {}
  __HIPFRONT_BOTH unsigned encode_two(float x, float y) const { return encode(x, saturate_all) | encode(y, saturate_all) << 8; }
  __HIPFRONT_BOTH __hipfront_lanes<float, 2> decode_two(unsigned bits) const { return {decode(bits), decode(bits >> 8)}; }
  __HIPFRONT_BOTH float decode_one(unsigned bits) const { return decode(bits); }
};
//: __hip_cvt_float_to_fp4
__HIPFRONT_ENCODE_ONE(__hip_fp4_storage_t, __hip_cvt_float_to_fp4, float, +x,
                      __hipfront_fp4(), __hip_fp4_interpretation_t, hipRoundMode)
//: __hip_cvt_float2_to_fp4x2
__HIPFRONT_ENCODE_TWO(__hip_fp4x2_storage_t, __hip_cvt_float2_to_fp4x2, float2, +,
                      __hipfront_fp4(), __hip_fp4_interpretation_t, hipRoundMode)
//: __hip_cvt_double_to_fp4
__HIPFRONT_ENCODE_ONE(__hip_fp4_storage_t, __hip_cvt_double_to_fp4, double, +x,
                      __hipfront_fp4(), __hip_fp4_interpretation_t, hipRoundMode)
//: __hip_cvt_double2_to_fp4x2
__HIPFRONT_ENCODE_TWO(__hip_fp4x2_storage_t, __hip_cvt_double2_to_fp4x2, double2, +,
                      __hipfront_fp4(), __hip_fp4_interpretation_t, hipRoundMode)
//: __hip_cvt_halfraw_to_fp4
__HIPFRONT_ENCODE_ONE(__hip_fp4_storage_t, __hip_cvt_halfraw_to_fp4, __half_raw, __hipfront_raw_half(x),
                      __hipfront_fp4(), __hip_fp4_interpretation_t, hipRoundMode)
//: __hip_cvt_halfraw2_to_fp4x2
__HIPFRONT_ENCODE_TWO(__hip_fp4x2_storage_t, __hip_cvt_halfraw2_to_fp4x2, __half2_raw, __hipfront_raw_half,
                      __hipfront_fp4(), __hip_fp4_interpretation_t, hipRoundMode)
//: __hip_cvt_bfloat16raw_to_fp4
__HIPFRONT_ENCODE_ONE(__hip_fp4_storage_t, __hip_cvt_bfloat16raw_to_fp4, __hip_bfloat16_raw, __hipfront_raw_bfloat(x.x),
                      __hipfront_fp4(), __hip_fp4_interpretation_t, hipRoundMode)
//: __hip_cvt_bfloat16raw2_to_fp4x2
__HIPFRONT_ENCODE_TWO(__hip_fp4x2_storage_t, __hip_cvt_bfloat16raw2_to_fp4x2, __hip_bfloat162_raw, __hipfront_raw_bfloat,
                      __hipfront_fp4(), __hip_fp4_interpretation_t, hipRoundMode)
//: __hip_cvt_fp4_to_halfraw
__HIPFRONT_BOTH __half_raw __hip_cvt_fp4_to_halfraw(__hip_fp4_storage_t x, __hip_fp4_interpretation_t) {
  return {_Float16(__hipfront_fp4().decode_one(x))};
}
//: __hip_cvt_fp4x2_to_halfraw2
__HIPFRONT_BOTH __half2_raw __hip_cvt_fp4x2_to_halfraw2(__hip_fp4x2_storage_t x, __hip_fp4_interpretation_t) {
  return __hipfront_to_halves(__hipfront_fp4(), x);
}
//: __hip_cvt_float_to_fp6
__HIPFRONT_ENCODE_ONE(__hip_fp6_storage_t, __hip_cvt_float_to_fp6, float, +x,
                      __hipfront_fp6(format), __hip_fp6_interpretation_t format, hipRoundMode)
//: __hip_cvt_float2_to_fp6x2
__HIPFRONT_ENCODE_TWO(__hip_fp6x2_storage_t, __hip_cvt_float2_to_fp6x2, float2, +,
                      __hipfront_fp6(format), __hip_fp6_interpretation_t format, hipRoundMode)
//: __hip_cvt_double_to_fp6
__HIPFRONT_ENCODE_ONE(__hip_fp6_storage_t, __hip_cvt_double_to_fp6, double, +x,
                      __hipfront_fp6(format), __hip_fp6_interpretation_t format, hipRoundMode)
//: __hip_cvt_double2_to_fp6x2
__HIPFRONT_ENCODE_TWO(__hip_fp6x2_storage_t, __hip_cvt_double2_to_fp6x2, double2, +,
                      __hipfront_fp6(format), __hip_fp6_interpretation_t format, hipRoundMode)
//: __hip_cvt_halfraw_to_fp6
__HIPFRONT_ENCODE_ONE(__hip_fp6_storage_t, __hip_cvt_halfraw_to_fp6, __half_raw, __hipfront_raw_half(x),
                      __hipfront_fp6(format), __hip_fp6_interpretation_t format, hipRoundMode)
//: __hip_cvt_halfraw2_to_fp6x2
__HIPFRONT_ENCODE_TWO(__hip_fp6x2_storage_t, __hip_cvt_halfraw2_to_fp6x2, __half2_raw, __hipfront_raw_half,
                      __hipfront_fp6(format), __hip_fp6_interpretation_t format, hipRoundMode)
//: __hip_cvt_bfloat16raw_to_fp6
__HIPFRONT_ENCODE_ONE(__hip_fp6_storage_t, __hip_cvt_bfloat16raw_to_fp6, __hip_bfloat16_raw, __hipfront_raw_bfloat(x.x),
                      __hipfront_fp6(format), __hip_fp6_interpretation_t format, hipRoundMode)
//: __hip_cvt_bfloat16raw2_to_fp6x2
__HIPFRONT_ENCODE_TWO(__hip_fp6x2_storage_t, __hip_cvt_bfloat16raw2_to_fp6x2, __hip_bfloat162_raw, __hipfront_raw_bfloat,
                      __hipfront_fp6(format), __hip_fp6_interpretation_t format, hipRoundMode)
//: __hip_cvt_fp6_to_halfraw
__HIPFRONT_BOTH __half_raw __hip_cvt_fp6_to_halfraw(__hip_fp6_storage_t x, __hip_fp6_interpretation_t format) {
  return {_Float16(__hipfront_fp6(format).decode_one(x))};
}
//: __hip_cvt_fp6x2_to_halfraw2
__HIPFRONT_BOTH __half2_raw __hip_cvt_fp6x2_to_halfraw2(__hip_fp6x2_storage_t x, __hip_fp6_interpretation_t format) {
  return __hipfront_to_halves(__hipfront_fp6(format), x);
}
//: __HIPFRONT_MX
#define __HIPFRONT_MX(F, Storage, codec) \
  struct F { \
    Storage __x; \
    F() = default; \
    __HIPFRONT_ONE_VALUE(F, explicit, codec, float) \
    __HIPFRONT_BOTH operator float() const { return codec.decode_one(__x); } \
    __HIPFRONT_BOTH operator double() const { return codec.decode_one(__x); } \
    __HIPFRONT_BOTH operator __half_raw() const { return {_Float16(codec.decode_one(__x))}; } \
    __HIPFRONT_BOTH operator __hip_bfloat16_raw() const { return __hip_bfloat16::__of(codec.decode_one(__x)); } \
  };
//: __HIPFRONT_MX_X2
#define __HIPFRONT_MX_X2(F, Storage, codec) \
  struct F { \
    Storage __x; \
    F() = default; \
    __HIPFRONT_TWO_VALUES(F, explicit, codec) \
    __HIPFRONT_AS_TWO(, codec, float2) \
    __HIPFRONT_AS_TWO(, codec, double2) \
    __HIPFRONT_BOTH operator __half2_raw() const { return __hipfront_to_halves(codec, __x); } \
    __HIPFRONT_BOTH operator __hip_bfloat162_raw() const { \
      return __builtin_bit_cast(__hip_bfloat162_raw, __builtin_convertvector(codec.decode_two(__x), __bf16_2)); \
    } \
  };
//: __HIPFRONT_MX_X4
#define __HIPFRONT_MX_X4(F, Storage, codec) \
  struct F { \
    Storage __x; \
    F() = default; \
    __HIPFRONT_FOUR_VALUES(F, explicit, codec) \
    __HIPFRONT_AS_FOUR(, codec, float4) \
    __HIPFRONT_AS_FOUR(, codec, double4) \
  };
//: __hip_fp4_e2m1
__HIPFRONT_MX(__hip_fp4_e2m1, __hip_fp4_storage_t, __hipfront_fp4())
//: __hip_fp4x2_e2m1
__HIPFRONT_MX_X2(__hip_fp4x2_e2m1, __hip_fp4x2_storage_t, __hipfront_fp4())
//: __hip_fp4x4_e2m1
__HIPFRONT_MX_X4(__hip_fp4x4_e2m1, __hip_fp4x4_storage_t, __hipfront_fp4())
//: __hip_fp6_e2m3
__HIPFRONT_MX(__hip_fp6_e2m3, __hip_fp6_storage_t, __hipfront_fp6(__HIP_E2M3))
//: __hip_fp6x2_e2m3
__HIPFRONT_MX_X2(__hip_fp6x2_e2m3, __hip_fp6x2_storage_t, __hipfront_fp6(__HIP_E2M3))
//: __hip_fp6x4_e2m3
__HIPFRONT_MX_X4(__hip_fp6x4_e2m3, __hip_fp6x4_storage_t, __hipfront_fp6(__HIP_E2M3))
//: __hip_fp6_e3m2
__HIPFRONT_MX(__hip_fp6_e3m2, __hip_fp6_storage_t, __hipfront_fp6(__HIP_E3M2))
//: __hip_fp6x2_e3m2
__HIPFRONT_MX_X2(__hip_fp6x2_e3m2, __hip_fp6x2_storage_t, __hipfront_fp6(__HIP_E3M2))
//: __hip_fp6x4_e3m2
__HIPFRONT_MX_X4(__hip_fp6x4_e3m2, __hip_fp6x4_storage_t, __hipfront_fp6(__HIP_E3M2))
