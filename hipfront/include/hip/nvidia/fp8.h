// CUDA's eight-bit formats. Unlike HIP's, they convert only when asked to, and saturate infinities too.
//: __nv_fp8_interpretation_t __NV_E4M3 __NV_E5M2
enum __nv_fp8_interpretation_t { __NV_E4M3, __NV_E5M2 };
//: __nv_saturation_t __NV_NOSAT __NV_SATFINITE
enum __nv_saturation_t { __NV_NOSAT, __NV_SATFINITE };
//: cudaRoundMode cudaRoundNearest cudaRoundZero cudaRoundPosInf cudaRoundMinInf
enum cudaRoundMode { cudaRoundNearest, cudaRoundZero, cudaRoundPosInf, cudaRoundMinInf };
//: __nv_fp8_storage_t
typedef unsigned char __nv_fp8_storage_t;
//: __nv_fp8x2_storage_t
typedef unsigned short __nv_fp8x2_storage_t;
//: __nv_fp8x4_storage_t
typedef unsigned __nv_fp8x4_storage_t;
//: __hipfront_cuda_fp8
struct __hipfront_cuda_fp8 : __hipfront_minifloat {
  static constexpr int stride = 8;
  overflow rule;
  constexpr __hipfront_cuda_fp8(__nv_fp8_interpretation_t format, __nv_saturation_t saturation = __NV_SATFINITE)
      : __hipfront_minifloat(4 + format, 3 - format, format == __NV_E4M3 ? only_nan : nan_and_infinity),
        rule(saturation == __NV_SATFINITE ? saturate_all : keep_beyond) {}

  // Every NaN of a float has one code. That of a double keeps its sign.
  template <class T> __HIPFRONT_BOTH unsigned encode_one(T x) const {
    const unsigned code = encode(x, rule);
    return x == x ? code : sizeof(T) == 4 ? 0x7f : code - (kind == nan_and_infinity);
  }
  template <class T> __HIPFRONT_BOTH unsigned short encode_two(T x, T y) const {
#if __has_builtin(__nvvm_ff_to_e4m3x2_rn)
    if (sizeof(T) == 4 && rule == saturate_all) return kind == only_nan ? __nvvm_ff_to_e4m3x2_rn(y, x) : __nvvm_ff_to_e5m2x2_rn(y, x);
#endif
    return encode_one(x) | encode_one(y) << 8;
  }
  __HIPFRONT_BOTH __hipfront_lanes<float, 2> decode_two(unsigned bits) const {
#if __has_builtin(__nvvm_e4m3x2_to_f16x2_rn)
    const auto halves = kind == only_nan ? __nvvm_e4m3x2_to_f16x2_rn(bits) : __nvvm_e5m2x2_to_f16x2_rn(bits);
    return __builtin_convertvector(__builtin_bit_cast(_Float16_2, halves), __hipfront_lanes<float, 2>);
#else
    return {decode(bits), decode(bits >> 8)};
#endif
  }
  __HIPFRONT_BOTH float decode_one(unsigned bits) const { return decode_two(bits).x; }
};
//: __hipfront_e8m0
// A power of two, from 2^-127 to 2^127. The sign is dropped, and any rounding but upward is towards zero.
struct __hipfront_e8m0 {
  static constexpr int stride = 8;
  __nv_saturation_t saturation = __NV_SATFINITE;
  cudaRoundMode rounding = cudaRoundPosInf;

  __HIPFRONT_BOTH unsigned encode_one(double x) const {
    const long bits = __builtin_bit_cast(long, __builtin_fabs(x)), below_one = (1L << 52) - 1;
    if (x != x) return 255;
    const int code = int((bits + (rounding == cudaRoundPosInf ? below_one : 0)) >> 52) - 1023 + 127;
    const bool saturates = saturation == __NV_SATFINITE || (rounding != cudaRoundPosInf && __builtin_isfinite(x));
    return code < 0 ? 0 : code < 255 ? code : saturates ? 254 : 255;
  }
  __HIPFRONT_BOTH unsigned short encode_two(double x, double y) const { return encode_one(x) | encode_one(y) << 8; }
  __HIPFRONT_BOTH float decode_one(unsigned char code) const {
    return __builtin_bit_cast(float, code == 255 ? 0x7fff0000 : code == 0 ? 1 << 22 : code << 23);
  }
  __HIPFRONT_BOTH __hipfront_lanes<float, 2> decode_two(unsigned bits) const { return {decode_one(bits), decode_one(bits >> 8)}; }
};
//: __nv_cvt_float_to_fp8
__HIPFRONT_ENCODE_ONE(__nv_fp8_storage_t, __nv_cvt_float_to_fp8, float, +x,
                      __hipfront_cuda_fp8(format, saturation), __nv_saturation_t saturation, __nv_fp8_interpretation_t format)
//: __nv_cvt_float2_to_fp8x2
__HIPFRONT_ENCODE_TWO(__nv_fp8x2_storage_t, __nv_cvt_float2_to_fp8x2, float2, +,
                      __hipfront_cuda_fp8(format, saturation), __nv_saturation_t saturation, __nv_fp8_interpretation_t format)
//: __nv_cvt_double_to_fp8
__HIPFRONT_ENCODE_ONE(__nv_fp8_storage_t, __nv_cvt_double_to_fp8, double, +x,
                      __hipfront_cuda_fp8(format, saturation), __nv_saturation_t saturation, __nv_fp8_interpretation_t format)
//: __nv_cvt_double2_to_fp8x2
__HIPFRONT_ENCODE_TWO(__nv_fp8x2_storage_t, __nv_cvt_double2_to_fp8x2, double2, +,
                      __hipfront_cuda_fp8(format, saturation), __nv_saturation_t saturation, __nv_fp8_interpretation_t format)
//: __nv_cvt_halfraw_to_fp8
__HIPFRONT_ENCODE_ONE(__nv_fp8_storage_t, __nv_cvt_halfraw_to_fp8, __half_raw, __hipfront_raw_half(x),
                      __hipfront_cuda_fp8(format, saturation), __nv_saturation_t saturation, __nv_fp8_interpretation_t format)
//: __nv_cvt_halfraw2_to_fp8x2
__HIPFRONT_ENCODE_TWO(__nv_fp8x2_storage_t, __nv_cvt_halfraw2_to_fp8x2, __half2_raw, __hipfront_raw_half,
                      __hipfront_cuda_fp8(format, saturation), __nv_saturation_t saturation, __nv_fp8_interpretation_t format)
//: __nv_cvt_bfloat16raw_to_fp8
__HIPFRONT_ENCODE_ONE(__nv_fp8_storage_t, __nv_cvt_bfloat16raw_to_fp8, __hip_bfloat16_raw, __hipfront_raw_bfloat(x.x),
                      __hipfront_cuda_fp8(format, saturation), __nv_saturation_t saturation, __nv_fp8_interpretation_t format)
//: __nv_cvt_bfloat16raw2_to_fp8x2
__HIPFRONT_ENCODE_TWO(__nv_fp8x2_storage_t, __nv_cvt_bfloat16raw2_to_fp8x2, __hip_bfloat162_raw, __hipfront_raw_bfloat,
                      __hipfront_cuda_fp8(format, saturation), __nv_saturation_t saturation, __nv_fp8_interpretation_t format)
//: __nv_cvt_fp8_to_halfraw
__HIPFRONT_BOTH __half_raw __nv_cvt_fp8_to_halfraw(__nv_fp8_storage_t x, __nv_fp8_interpretation_t format) {
  return {_Float16(__hipfront_cuda_fp8(format).decode_one(x))};
}
//: __nv_cvt_fp8x2_to_halfraw2
__HIPFRONT_BOTH __half2_raw __nv_cvt_fp8x2_to_halfraw2(__nv_fp8x2_storage_t x, __nv_fp8_interpretation_t format) {
  return __hipfront_to_halves(__hipfront_cuda_fp8(format), x);
}
//: __nv_cvt_float_to_e8m0
__HIPFRONT_ENCODE_ONE(__nv_fp8_storage_t, __nv_cvt_float_to_e8m0, float, +x,
                      (__hipfront_e8m0{saturation, rounding}), __nv_saturation_t saturation, cudaRoundMode rounding)
//: __nv_cvt_float2_to_e8m0x2
__HIPFRONT_ENCODE_TWO(__nv_fp8x2_storage_t, __nv_cvt_float2_to_e8m0x2, float2, +,
                      (__hipfront_e8m0{saturation, rounding}), __nv_saturation_t saturation, cudaRoundMode rounding)
//: __nv_cvt_double_to_e8m0
__HIPFRONT_ENCODE_ONE(__nv_fp8_storage_t, __nv_cvt_double_to_e8m0, double, +x,
                      (__hipfront_e8m0{saturation, rounding}), __nv_saturation_t saturation, cudaRoundMode rounding)
//: __nv_cvt_double2_to_e8m0x2
__HIPFRONT_ENCODE_TWO(__nv_fp8x2_storage_t, __nv_cvt_double2_to_e8m0x2, double2, +,
                      (__hipfront_e8m0{saturation, rounding}), __nv_saturation_t saturation, cudaRoundMode rounding)
//: __nv_cvt_bfloat16raw_to_e8m0
__HIPFRONT_ENCODE_ONE(__nv_fp8_storage_t, __nv_cvt_bfloat16raw_to_e8m0, __hip_bfloat16_raw, __hipfront_raw_bfloat(x.x),
                      (__hipfront_e8m0{saturation, rounding}), __nv_saturation_t saturation, cudaRoundMode rounding)
//: __nv_cvt_bfloat162raw_to_e8m0x2
__HIPFRONT_ENCODE_TWO(__nv_fp8x2_storage_t, __nv_cvt_bfloat162raw_to_e8m0x2, __hip_bfloat162_raw, __hipfront_raw_bfloat,
                      (__hipfront_e8m0{saturation, rounding}), __nv_saturation_t saturation, cudaRoundMode rounding)
//: __nv_cvt_e8m0_to_bf16raw
__HIPFRONT_BOTH __hip_bfloat16_raw __nv_cvt_e8m0_to_bf16raw(__nv_fp8_storage_t x) {
  return {static_cast<unsigned short>(__builtin_bit_cast(unsigned, __hipfront_e8m0().decode_one(x)) >> 16)};
}
//: __nv_cvt_e8m0x2_to_bf162raw
__HIPFRONT_BOTH __hip_bfloat162_raw __nv_cvt_e8m0x2_to_bf162raw(__nv_fp8x2_storage_t x) {
  return {__nv_cvt_e8m0_to_bf16raw(x).x, __nv_cvt_e8m0_to_bf16raw(x >> 8).x};
}
//: __HIPFRONT_CUDA_FP8
#define __HIPFRONT_CUDA_FP8(F, codec) \
  struct F { \
    __nv_fp8_storage_t __x; \
    F() = default; \
    __HIPFRONT_ONE_VALUE(F, explicit, codec, __hipfront_exact) \
    __HIPFRONT_AS_NUMBERS(explicit, codec) \
  };
//: __HIPFRONT_CUDA_FP8X2
#define __HIPFRONT_CUDA_FP8X2(F, codec) \
  struct F { \
    __nv_fp8x2_storage_t __x; \
    F() = default; \
    __HIPFRONT_TWO_VALUES(F, explicit, codec) \
    __HIPFRONT_AS_TWO(explicit, codec, float2) \
    __HIPFRONT_AS_TWO(explicit, codec, __hip_bfloat162) \
    explicit __HIPFRONT_BOTH operator __half2() const { return __hipfront_to_halves(codec, __x); } \
  };
//: __HIPFRONT_CUDA_FP8X4
#define __HIPFRONT_CUDA_FP8X4(F, codec) \
  struct F { \
    __nv_fp8x4_storage_t __x; \
    F() = default; \
    __HIPFRONT_FOUR_VALUES(F, explicit, codec) \
    __HIPFRONT_AS_FOUR(explicit, codec, float4) \
  };
//: __nv_fp8_e4m3
__HIPFRONT_CUDA_FP8(__nv_fp8_e4m3, __hipfront_cuda_fp8(__NV_E4M3))
//: __nv_fp8_e5m2
__HIPFRONT_CUDA_FP8(__nv_fp8_e5m2, __hipfront_cuda_fp8(__NV_E5M2))
//: __nv_fp8_e8m0
__HIPFRONT_CUDA_FP8(__nv_fp8_e8m0, __hipfront_e8m0())
//: __nv_fp8x2_e4m3
__HIPFRONT_CUDA_FP8X2(__nv_fp8x2_e4m3, __hipfront_cuda_fp8(__NV_E4M3))
//: __nv_fp8x2_e5m2
__HIPFRONT_CUDA_FP8X2(__nv_fp8x2_e5m2, __hipfront_cuda_fp8(__NV_E5M2))
//: __nv_fp8x2_e8m0
__HIPFRONT_CUDA_FP8X2(__nv_fp8x2_e8m0, __hipfront_e8m0())
//: __nv_fp8x4_e4m3
__HIPFRONT_CUDA_FP8X4(__nv_fp8x4_e4m3, __hipfront_cuda_fp8(__NV_E4M3))
//: __nv_fp8x4_e5m2
__HIPFRONT_CUDA_FP8X4(__nv_fp8x4_e5m2, __hipfront_cuda_fp8(__NV_E5M2))
//: __nv_fp8x4_e8m0
__HIPFRONT_CUDA_FP8X4(__nv_fp8x4_e8m0, __hipfront_e8m0())
