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
struct __hipfront_fp8 {
  bool fnuz, has_infinity;  // an FNUZ format has no negative zero: that code is its one NaN
  int fraction_bits, bias, largest;
  constexpr __hipfront_fp8(__hip_fp8_interpretation_t format)
      : fnuz(format >= __HIP_E4M3_FNUZ), has_infinity(format == __HIP_E5M2), fraction_bits(format % 2 ? 2 : 3),
        bias((format % 2 ? 15 : 7) + fnuz), largest(fnuz ? 0x7f : has_infinity ? 0x7b : 0x7e) {}

  template <class T> __HIPFRONT_BOTH unsigned char encode(T x, __hip_saturation_t saturation) const {
    const int sign = __builtin_signbit(x) ? 0x80 : 0, beyond = fnuz ? 0x80 : sign | (largest + 1);
    if (x != x) return fnuz ? 0x80 : sign | 0x7f;
    if (__builtin_isinf(x)) return beyond;
    int exponent, steps;
    const int lowest = 2 - bias;
    if constexpr (sizeof(T) == 4) {
      __builtin_frexpf(x, &exponent);
      if (x == 0 || exponent < lowest) exponent = lowest;
      steps = __builtin_rintf(__builtin_ldexpf(__builtin_fabsf(x), fraction_bits + 1 - exponent));
    } else {
      __builtin_frexp(x, &exponent);
      if (x == 0 || exponent < lowest) exponent = lowest;
      steps = __builtin_rint(__builtin_ldexp(__builtin_fabs(x), fraction_bits + 1 - exponent));
    }
    // The leading one of steps, and any carry from rounding, add to the exponent field.
    const int code = ((exponent - lowest) << fraction_bits) + steps;
    if (code > largest) return saturation == __HIP_SATFINITE ? sign | largest : beyond;
    return fnuz && code == 0 ? 0 : sign | code;
  }

  __HIPFRONT_BOTH float decode(unsigned char bits) const {
    const int code = bits & 0x7f, field = code >> fraction_bits, exponent = field ? field : 1;
    if (fnuz ? bits == 0x80 : code > largest + has_infinity) return __builtin_nanf("");
    const int steps = code - ((exponent - 1) << fraction_bits);
    const float magnitude = code > largest ? __builtin_inff() : __builtin_ldexpf(steps, exponent - bias - fraction_bits);
    return bits & 0x80 ? -magnitude : magnitude;
  }
};
//: __hip_cvt_float_to_fp8
__HIPFRONT_BOTH __hip_fp8_storage_t __hip_cvt_float_to_fp8(float x, __hip_saturation_t saturation, __hip_fp8_interpretation_t format) {
  return __hipfront_fp8(format).encode(x, saturation);
}
//: __hip_cvt_float2_to_fp8x2
__HIPFRONT_BOTH __hip_fp8x2_storage_t __hip_cvt_float2_to_fp8x2(float2 x, __hip_saturation_t saturation, __hip_fp8_interpretation_t format) {
  return __hip_cvt_float_to_fp8(x.x, saturation, format) | __hip_cvt_float_to_fp8(x.y, saturation, format) << 8;
}
//: __hip_cvt_double_to_fp8
__HIPFRONT_BOTH __hip_fp8_storage_t __hip_cvt_double_to_fp8(double x, __hip_saturation_t saturation, __hip_fp8_interpretation_t format) {
  return __hipfront_fp8(format).encode(x, saturation);
}
//: __hip_cvt_double2_to_fp8x2
__HIPFRONT_BOTH __hip_fp8x2_storage_t __hip_cvt_double2_to_fp8x2(double2 x, __hip_saturation_t saturation, __hip_fp8_interpretation_t format) {
  return __hip_cvt_double_to_fp8(x.x, saturation, format) | __hip_cvt_double_to_fp8(x.y, saturation, format) << 8;
}
//: __hip_cvt_halfraw_to_fp8
__HIPFRONT_BOTH __hip_fp8_storage_t __hip_cvt_halfraw_to_fp8(__half_raw x, __hip_saturation_t saturation, __hip_fp8_interpretation_t format) {
  return __hipfront_fp8(format).encode(float(x.data), saturation);
}
//: __hip_cvt_halfraw2_to_fp8x2
__HIPFRONT_BOTH __hip_fp8x2_storage_t __hip_cvt_halfraw2_to_fp8x2(__half2_raw x, __hip_saturation_t saturation, __hip_fp8_interpretation_t format) {
  return __hip_cvt_halfraw_to_fp8(x.x, saturation, format) | __hip_cvt_halfraw_to_fp8(x.y, saturation, format) << 8;
}
//: __hip_cvt_bfloat16raw_to_fp8
__HIPFRONT_BOTH __hip_fp8_storage_t __hip_cvt_bfloat16raw_to_fp8(__hip_bfloat16_raw x, __hip_saturation_t saturation, __hip_fp8_interpretation_t format) {
  return __hipfront_fp8(format).encode(float(__hip_bfloat16(x)), saturation);
}
//: __hip_cvt_bfloat16raw2_to_fp8x2
__HIPFRONT_BOTH __hip_fp8x2_storage_t __hip_cvt_bfloat16raw2_to_fp8x2(__hip_bfloat162_raw x, __hip_saturation_t saturation, __hip_fp8_interpretation_t format) {
  return __hip_cvt_bfloat16raw_to_fp8({x.x}, saturation, format) | __hip_cvt_bfloat16raw_to_fp8({x.y}, saturation, format) << 8;
}
//: __hip_cvt_fp8_to_halfraw
__HIPFRONT_BOTH __half_raw __hip_cvt_fp8_to_halfraw(__hip_fp8_storage_t x, __hip_fp8_interpretation_t format) {
  return {_Float16(__hipfront_fp8(format).decode(x))};
}
//: __hip_cvt_fp8x2_to_halfraw2
__HIPFRONT_BOTH __half2_raw __hip_cvt_fp8x2_to_halfraw2(__hip_fp8x2_storage_t x, __hip_fp8_interpretation_t format) {
  return __half2(__hip_cvt_fp8_to_halfraw(x, format), __hip_cvt_fp8_to_halfraw(x >> 8, format));
}
//: __HIPFRONT_FP8_STORAGE
#define __HIPFRONT_FP8_STORAGE(F, Storage, format) \
  Storage __x; \
  static constexpr __hip_saturation_t __default_saturation = __HIP_SATFINITE; \
  static constexpr __hip_fp8_interpretation_t __default_interpret = format; \
  static constexpr unsigned __wm = __hipfront_fp8(format).fraction_bits, __we = 7 - __wm; \
  F() = default; \
  template <class... T> __HIPFRONT_BOTH void __set(T... lanes) { \
    int shift = -8; \
    __x = 0; \
    ((__x |= Storage(__hipfront_fp8(format).encode(lanes, __HIP_SATFINITE)) << (shift += 8)), ...); \
  } \
  __HIPFRONT_BOTH float __lane(int i) const { return __hipfront_fp8(format).decode(__x >> 8 * i); }
//: __HIPFRONT_FP8
#define __HIPFRONT_FP8(F, format) \
  struct F { \
    __HIPFRONT_FP8_STORAGE(F, __hip_fp8_storage_t, format) \
    template <class T, std::enable_if_t<__is_arithmetic(T), int> = 0> __HIPFRONT_BOTH F(T x) { __set(__hipfront_exact(x)); } \
    __HIPFRONT_BOTH F(__half x) { __set(float(x.data)); } \
    __HIPFRONT_BOTH F(__hip_bfloat16 x) { __set(float(x)); } \
    __HIPFRONT_BOTH operator float() const { return __lane(0); } \
    __HIPFRONT_BOTH operator bool() const { return __lane(0) != 0; } \
    template <class T, std::enable_if_t<__is_integral(T), int> = 0> \
    __HIPFRONT_BOTH operator T() const { return __hipfront_saturate<T>(__lane(0)); } \
    __HIPFRONT_BOTH operator double() const { return __lane(0); } \
    __HIPFRONT_BOTH operator __half() const { return __half::__of(__lane(0)); } \
    __HIPFRONT_BOTH operator __hip_bfloat16() const { return __lane(0); } \
  };
//: __HIPFRONT_FP8X2
#define __HIPFRONT_FP8X2(F, format) \
  struct F { \
    __HIPFRONT_FP8_STORAGE(F, __hip_fp8x2_storage_t, format) \
    __HIPFRONT_BOTH F(float2 v) { __set(v.x, v.y); } \
    __HIPFRONT_BOTH F(double2 v) { __set(v.x, v.y); } \
    __HIPFRONT_BOTH F(__half2 v) { __set(float(v.x.data), float(v.y.data)); } \
    __HIPFRONT_BOTH F(__hip_bfloat162 v) { __set(float(v.x), float(v.y)); } \
    __HIPFRONT_BOTH operator float2() const { return make_float2(__lane(0), __lane(1)); } \
    __HIPFRONT_BOTH operator __half2() const { return {__half::__of(__lane(0)), __half::__of(__lane(1))}; } \
  };
//: __HIPFRONT_FP8X4
#define __HIPFRONT_FP8X4(F, format) \
  struct F { \
    __HIPFRONT_FP8_STORAGE(F, __hip_fp8x4_storage_t, format) \
    __HIPFRONT_BOTH F(float4 v) { __set(v.x, v.y, v.z, v.w); } \
    __HIPFRONT_BOTH F(double4 v) { __set(v.x, v.y, v.z, v.w); } \
    __HIPFRONT_BOTH F(__half2 low, __half2 high) { __set(float(low.x.data), float(low.y.data), float(high.x.data), float(high.y.data)); } \
    __HIPFRONT_BOTH F(__hip_bfloat162 low, __hip_bfloat162 high) { __set(float(low.x), float(low.y), float(high.x), float(high.y)); } \
    __HIPFRONT_BOTH operator float4() const { return make_float4(__lane(0), __lane(1), __lane(2), __lane(3)); } \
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
