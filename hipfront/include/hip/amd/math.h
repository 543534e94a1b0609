// The part of the math library that is AMD's own.
//: __HIP_LIBRARY
#define __HIP_LIBRARY(ocml, libdevice) __asm__(ocml)
//: __HIP_LIBRARY_ON_NVIDIA
#define __HIP_LIBRARY_ON_NVIDIA(type, name, builtin, libdevice) __device__ inline type name(type __x) { return builtin(__x); }
//: __HIP_HALF_LIBRARY
#define __HIP_HALF_LIBRARY(name, ocml, libdevice) __device__ _Float16 name(_Float16) __asm__(ocml);
//: __HIP_MIXED
// What min and max of two different types compare and return, as with Clang's header.
#define __HIP_MIXED double
//: __sinf
__device__ float __sinf(float) __asm__("__ocml_native_sin_f32");
//: __cosf
__device__ float __cosf(float) __asm__("__ocml_native_cos_f32");
//: __tanf
__device__ inline float __tanf(float __x) { return __sinf(__x) * __builtin_amdgcn_rcpf(__cosf(__x)); }
//: __expf
__device__ inline float __expf(float __x) { return __builtin_amdgcn_exp2f(__x * 1.44269504088896341f); }
//: __exp10f
__device__ inline float __exp10f(float __x) { return __builtin_amdgcn_exp2f(__x * 3.32192809488736235f); }
//: __logf
__HIP_MATH_1(float, __logf, __builtin_logf)
//: __log2f
__HIP_MATH_1(float, __log2f, __builtin_amdgcn_logf)
//: __log10f
__HIP_MATH_1(float, __log10f, __builtin_log10f)
//: __frsqrt_rn
__HIP_MATH_1(float, __frsqrt_rn, __builtin_amdgcn_rsqf)
//: __fsqrt_rn
__device__ float __fsqrt_rn(float) __asm__("__ocml_native_sqrt_f32");
//: __dsqrt_rn
__HIP_MATH_1(double, __dsqrt_rn, __builtin_sqrt)
//: __saturatef
__device__ inline float __saturatef(float __x) { return __x > 1 ? 1 : __x < 0 ? 0 : __x; }
//: __HIP_ARITHMETIC
#define __HIP_ARITHMETIC(type, name, op) __device__ inline type name(type __x, type __y) { return __x op __y; }
//: __fdividef
__HIP_ARITHMETIC(float, __fdividef, /)
//: fdividef
__HIP_ARITHMETIC(float, fdividef, /)
//: __fadd_rn
__HIP_ARITHMETIC(float, __fadd_rn, +)
//: __fsub_rn
__HIP_ARITHMETIC(float, __fsub_rn, -)
//: __fmul_rn
__HIP_ARITHMETIC(float, __fmul_rn, *)
//: __fdiv_rn
__HIP_ARITHMETIC(float, __fdiv_rn, /)
//: __frcp_rn
__device__ inline float __frcp_rn(float __x) { return 1 / __x; }
//: __fmaf_rn
__HIP_MATH_3(float, __fmaf_rn, __builtin_fmaf)
//: __fadd_rd
__device__ float __fadd_rd(float, float) __asm__("__ocml_add_rtn_f32");
//: __fsub_rd
__device__ float __fsub_rd(float, float) __asm__("__ocml_sub_rtn_f32");
//: __fmul_rd
__device__ float __fmul_rd(float, float) __asm__("__ocml_mul_rtn_f32");
//: __fmaf_rd
__device__ float __fmaf_rd(float, float, float) __asm__("__ocml_fma_rtn_f32");
//: __fadd_ru
__device__ float __fadd_ru(float, float) __asm__("__ocml_add_rtp_f32");
//: __fsub_ru
__device__ float __fsub_ru(float, float) __asm__("__ocml_sub_rtp_f32");
//: __fmul_ru
__device__ float __fmul_ru(float, float) __asm__("__ocml_mul_rtp_f32");
//: __fmaf_ru
__device__ float __fmaf_ru(float, float, float) __asm__("__ocml_fma_rtp_f32");
//: __fadd_rz
__device__ float __fadd_rz(float, float) __asm__("__ocml_add_rtz_f32");
//: __fsub_rz
__device__ float __fsub_rz(float, float) __asm__("__ocml_sub_rtz_f32");
//: __fmul_rz
__device__ float __fmul_rz(float, float) __asm__("__ocml_mul_rtz_f32");
//: __fmaf_rz
__device__ float __fmaf_rz(float, float, float) __asm__("__ocml_fma_rtz_f32");
//: __dadd_rn
__HIP_ARITHMETIC(double, __dadd_rn, +)
//: __dsub_rn
__HIP_ARITHMETIC(double, __dsub_rn, -)
//: __dmul_rn
__HIP_ARITHMETIC(double, __dmul_rn, *)
//: __ddiv_rn
__HIP_ARITHMETIC(double, __ddiv_rn, /)
//: __drcp_rn
__device__ inline double __drcp_rn(double __x) { return 1 / __x; }
//: __fma_rn
__HIP_MATH_3(double, __fma_rn, __builtin_fma)
//: __dadd_rd
__device__ double __dadd_rd(double, double) __asm__("__ocml_add_rtn_f64");
//: __dsub_rd
__device__ double __dsub_rd(double, double) __asm__("__ocml_sub_rtn_f64");
//: __dmul_rd
__device__ double __dmul_rd(double, double) __asm__("__ocml_mul_rtn_f64");
//: __fma_rd
__device__ double __fma_rd(double, double, double) __asm__("__ocml_fma_rtn_f64");
//: __dadd_ru
__device__ double __dadd_ru(double, double) __asm__("__ocml_add_rtp_f64");
//: __dsub_ru
__device__ double __dsub_ru(double, double) __asm__("__ocml_sub_rtp_f64");
//: __dmul_ru
__device__ double __dmul_ru(double, double) __asm__("__ocml_mul_rtp_f64");
//: __fma_ru
__device__ double __fma_ru(double, double, double) __asm__("__ocml_fma_rtp_f64");
//: __dadd_rz
__device__ double __dadd_rz(double, double) __asm__("__ocml_add_rtz_f64");
//: __dsub_rz
__device__ double __dsub_rz(double, double) __asm__("__ocml_sub_rtz_f64");
//: __dmul_rz
__device__ double __dmul_rz(double, double) __asm__("__ocml_mul_rtz_f64");
//: __fma_rz
__device__ double __fma_rz(double, double, double) __asm__("__ocml_fma_rtz_f64");
//: __powf
__device__ float __powf(float, float) __asm__("__ocml_pow_f32");
//: frexpf
__HIP_WITH_OPERAND(float, frexpf, int *, __builtin_frexpf)
//: frexp
__HIP_WITH_OPERAND(double, frexp, int *, __builtin_frexp)
//: ldexpf
__HIP_WITH_OPERAND(float, ldexpf, int, __builtin_ldexpf)
//: ldexp
__HIP_WITH_OPERAND(double, ldexp, int, __builtin_ldexp)
//: __HIP_PRIVATE
// The device library writes a second result through a pointer to private memory.
#define __HIP_PRIVATE(type) __attribute__((address_space(5))) type *
//: __HIP_MODF
#define __HIP_MODF(type, name, function) \
  extern "C" __device__ type function(type, __HIP_PRIVATE(type)); \
  __device__ inline type name(type __x, type *__whole) { \
    type __second, __first = function(__x, (__HIP_PRIVATE(type))&__second); \
    return *__whole = __second, __first; \
  }
//: modff
__HIP_MODF(float, modff, __ocml_modf_f32)
//: modf
__HIP_MODF(double, modf, __ocml_modf_f64)
//: __HIP_REMQUO
#define __HIP_REMQUO(type, name, function) \
  extern "C" __device__ type function(type, type, __HIP_PRIVATE(int)); \
  __device__ inline type name(type __x, type __y, int *__quotient) { \
    int __second; \
    type __first = function(__x, __y, (__HIP_PRIVATE(int))&__second); \
    return *__quotient = __second, __first; \
  }
//: remquof
__HIP_REMQUO(float, remquof, __ocml_remquo_f32)
//: remquo
__HIP_REMQUO(double, remquo, __ocml_remquo_f64)
//: __HIP_SINCOS
#define __HIP_SINCOS(type, name, function) \
  extern "C" __device__ type function(type, __HIP_PRIVATE(type)); \
  __device__ inline void name(type __x, type *__sine, type *__cosine) { \
    type __second; \
    *__sine = function(__x, (__HIP_PRIVATE(type))&__second), *__cosine = __second; \
  }
//: sincosf
__HIP_SINCOS(float, sincosf, __ocml_sincos_f32)
//: sincos
__HIP_SINCOS(double, sincos, __ocml_sincos_f64)
//: sincospif
__HIP_SINCOS(float, sincospif, __ocml_sincospi_f32)
//: sincospi
__HIP_SINCOS(double, sincospi, __ocml_sincospi_f64)
//: __hip_bessel
// The upward recurrence from orders 0 and 1, which gives the values that hipcc's programs get.
template <class _Tp> __device__ inline _Tp __hip_bessel(int __order, _Tp __x, _Tp __value, _Tp __above) {
  unsigned __steps = __order < 0 ? -unsigned(__order) : __order;
  for (unsigned __k = 1; __k <= __steps; ++__k) {
    _Tp __below = __value;
    __value = __above;
    __above = 2 * __k / __x * __value - __below;
  }
  return __order < 0 && __steps % 2 ? -__value : __value;
}
//: jnf
__device__ float __hip_j0f(float) __asm__("__ocml_j0_f32"), __hip_j1f(float) __asm__("__ocml_j1_f32");
__device__ inline float jnf(int __n, float __x) { return __hip_bessel(__n, __x, __hip_j0f(__x), __hip_j1f(__x)); }
//: jn
__device__ double __hip_j0(double) __asm__("__ocml_j0_f64"), __hip_j1(double) __asm__("__ocml_j1_f64");
__device__ inline double jn(int __n, double __x) { return __hip_bessel(__n, __x, __hip_j0(__x), __hip_j1(__x)); }
//: ynf
__device__ float __hip_y0f(float) __asm__("__ocml_y0_f32"), __hip_y1f(float) __asm__("__ocml_y1_f32");
__device__ inline float ynf(int __n, float __x) { return __hip_bessel(__n, __x, __hip_y0f(__x), __hip_y1f(__x)); }
//: yn
__device__ double __hip_y0(double) __asm__("__ocml_y0_f64"), __hip_y1(double) __asm__("__ocml_y1_f64");
__device__ inline double yn(int __n, double __x) { return __hip_bessel(__n, __x, __hip_y0(__x), __hip_y1(__x)); }
//: __hip_sum_of_squares
template <class _Tp> __device__ inline _Tp __hip_sum_of_squares(int __count, const _Tp *__values) {
  _Tp __sum = 0;
  for (int __i = 0; __i < __count; ++__i) __sum += __values[__i] * __values[__i];
  return __sum;
}
//: normf
__device__ inline float normf(int __count, const float *__values) { return __builtin_sqrtf(__hip_sum_of_squares(__count, __values)); }
//: norm
__device__ inline double norm(int __count, const double *__values) { return __builtin_sqrt(__hip_sum_of_squares(__count, __values)); }
//: __hip_rsqrt
__device__ float __hip_rsqrt(float) __asm__("__ocml_rsqrt_f32");
__device__ double __hip_rsqrt(double) __asm__("__ocml_rsqrt_f64");
//: rnormf
__device__ inline float rnormf(int __count, const float *__values) { return __hip_rsqrt(__hip_sum_of_squares(__count, __values)); }
//: rnorm
__device__ inline double rnorm(int __count, const double *__values) { return __hip_rsqrt(__hip_sum_of_squares(__count, __values)); }
//: __float2int_rn
// Conversions with a stated rounding: to nearest even (rn), down (rd), up (ru) and towards zero (rz).
__HIP_CONVERSION(int, __float2int_rn, float, __builtin_rintf)
//: __float2int_rd
__HIP_CONVERSION(int, __float2int_rd, float, __builtin_floorf)
//: __float2int_ru
__HIP_CONVERSION(int, __float2int_ru, float, __builtin_ceilf)
//: __float2int_rz
__HIP_CONVERSION(int, __float2int_rz, float, )
//: __float2uint_rn
__HIP_CONVERSION(unsigned, __float2uint_rn, float, __builtin_rintf)
//: __float2uint_rd
__HIP_CONVERSION(unsigned, __float2uint_rd, float, __builtin_floorf)
//: __float2uint_ru
__HIP_CONVERSION(unsigned, __float2uint_ru, float, __builtin_ceilf)
//: __float2uint_rz
__HIP_CONVERSION(unsigned, __float2uint_rz, float, )
//: __float2ll_rn
__HIP_CONVERSION(long long, __float2ll_rn, float, __builtin_rintf)
//: __float2ll_rd
__HIP_CONVERSION(long long, __float2ll_rd, float, __builtin_floorf)
//: __float2ll_ru
__HIP_CONVERSION(long long, __float2ll_ru, float, __builtin_ceilf)
//: __float2ll_rz
__HIP_CONVERSION(long long, __float2ll_rz, float, )
//: __float2ull_rn
__HIP_CONVERSION(unsigned long long, __float2ull_rn, float, __builtin_rintf)
//: __float2ull_rd
__HIP_CONVERSION(unsigned long long, __float2ull_rd, float, __builtin_floorf)
//: __float2ull_ru
__HIP_CONVERSION(unsigned long long, __float2ull_ru, float, __builtin_ceilf)
//: __float2ull_rz
__HIP_CONVERSION(unsigned long long, __float2ull_rz, float, )
//: __int2float_rn
__HIP_CONVERSION(float, __int2float_rn, int, )
//: __int2float_rd
__device__ float __int2float_rd(int) __asm__("__ocml_cvtrtn_f32_s32");
//: __int2float_ru
__device__ float __int2float_ru(int) __asm__("__ocml_cvtrtp_f32_s32");
//: __int2float_rz
__device__ float __int2float_rz(int) __asm__("__ocml_cvtrtz_f32_s32");
//: __uint2float_rn
__HIP_CONVERSION(float, __uint2float_rn, unsigned, )
//: __uint2float_rd
__device__ float __uint2float_rd(unsigned) __asm__("__ocml_cvtrtn_f32_u32");
//: __uint2float_ru
__device__ float __uint2float_ru(unsigned) __asm__("__ocml_cvtrtp_f32_u32");
//: __uint2float_rz
__device__ float __uint2float_rz(unsigned) __asm__("__ocml_cvtrtn_f32_u32");
//: __ll2float_rn
__HIP_CONVERSION(float, __ll2float_rn, long long, )
//: __ll2float_rd
__device__ float __ll2float_rd(long long) __asm__("__ocml_cvtrtn_f32_s64");
//: __ll2float_ru
__device__ float __ll2float_ru(long long) __asm__("__ocml_cvtrtp_f32_s64");
//: __ll2float_rz
__device__ float __ll2float_rz(long long) __asm__("__ocml_cvtrtz_f32_s64");
//: __ull2float_rn
__HIP_CONVERSION(float, __ull2float_rn, unsigned long long, )
//: __ull2float_rd
__device__ float __ull2float_rd(unsigned long long) __asm__("__ocml_cvtrtn_f32_u64");
//: __ull2float_ru
__device__ float __ull2float_ru(unsigned long long) __asm__("__ocml_cvtrtp_f32_u64");
//: __ull2float_rz
__device__ float __ull2float_rz(unsigned long long) __asm__("__ocml_cvtrtn_f32_u64");
//: __double2int_rn
__HIP_CONVERSION(int, __double2int_rn, double, __builtin_rint)
//: __double2int_rd
__HIP_CONVERSION(int, __double2int_rd, double, __builtin_floor)
//: __double2int_ru
__HIP_CONVERSION(int, __double2int_ru, double, __builtin_ceil)
//: __double2int_rz
__HIP_CONVERSION(int, __double2int_rz, double, )
//: __double2uint_rn
__HIP_CONVERSION(unsigned, __double2uint_rn, double, __builtin_rint)
//: __double2uint_rd
__HIP_CONVERSION(unsigned, __double2uint_rd, double, __builtin_floor)
//: __double2uint_ru
__HIP_CONVERSION(unsigned, __double2uint_ru, double, __builtin_ceil)
//: __double2uint_rz
__HIP_CONVERSION(unsigned, __double2uint_rz, double, )
//: __double2ll_rn
__HIP_CONVERSION(long long, __double2ll_rn, double, __builtin_rint)
//: __double2ll_rd
__HIP_CONVERSION(long long, __double2ll_rd, double, __builtin_floor)
//: __double2ll_ru
__HIP_CONVERSION(long long, __double2ll_ru, double, __builtin_ceil)
//: __double2ll_rz
__HIP_CONVERSION(long long, __double2ll_rz, double, )
//: __double2ull_rn
__HIP_CONVERSION(unsigned long long, __double2ull_rn, double, __builtin_rint)
//: __double2ull_rd
__HIP_CONVERSION(unsigned long long, __double2ull_rd, double, __builtin_floor)
//: __double2ull_ru
__HIP_CONVERSION(unsigned long long, __double2ull_ru, double, __builtin_ceil)
//: __double2ull_rz
__HIP_CONVERSION(unsigned long long, __double2ull_rz, double, )
//: __int2double_rn
__HIP_CONVERSION(double, __int2double_rn, int, )
//: __uint2double_rn
__HIP_CONVERSION(double, __uint2double_rn, unsigned, )
//: __ll2double_rn
__HIP_CONVERSION(double, __ll2double_rn, long long, )
//: __ll2double_rd
__device__ double __ll2double_rd(long long) __asm__("__ocml_cvtrtn_f64_s64");
//: __ll2double_ru
__device__ double __ll2double_ru(long long) __asm__("__ocml_cvtrtp_f64_s64");
//: __ll2double_rz
__device__ double __ll2double_rz(long long) __asm__("__ocml_cvtrtz_f64_s64");
//: __ull2double_rn
__HIP_CONVERSION(double, __ull2double_rn, unsigned long long, )
//: __ull2double_rd
__device__ double __ull2double_rd(unsigned long long) __asm__("__ocml_cvtrtn_f64_u64");
//: __ull2double_ru
__device__ double __ull2double_ru(unsigned long long) __asm__("__ocml_cvtrtp_f64_u64");
//: __ull2double_rz
__device__ double __ull2double_rz(unsigned long long) __asm__("__ocml_cvtrtn_f64_u64");
//: __double2float_rn
__HIP_CONVERSION(float, __double2float_rn, double, )
//: __double2float_rd
__device__ float __double2float_rd(double) __asm__("__ocml_cvtrtn_f32_f64");
//: __double2float_ru
__device__ float __double2float_ru(double) __asm__("__ocml_cvtrtp_f32_f64");
//: __double2float_rz
__device__ float __double2float_rz(double) __asm__("__ocml_cvtrtz_f32_f64");
