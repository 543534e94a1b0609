// The math library. A function is an LLVM intrinsic where Clang's header makes it one, and AMD's __ocml_* otherwise.
//: __hip_if
template <bool> struct __hip_if {};
template <> struct __hip_if<true> { typedef void type; };
//: __HIP_MATH_1
#define __HIP_MATH_1(type, name, function) __device__ inline type name(type __x) { return function(__x); }
//: __HIP_OCML_1
#define __HIP_OCML_1(type, name, function) \
  extern "C" __device__ __attribute__((const)) type function(type); __HIP_MATH_1(type, name, function)
//: __HIP_MATH_2
#define __HIP_MATH_2(type, name, function) __device__ inline type name(type __x, type __y) { return function(__x, __y); }
//: __HIP_OCML_2
#define __HIP_OCML_2(type, name, function) \
  extern "C" __device__ __attribute__((const)) type function(type, type); __HIP_MATH_2(type, name, function)
//: __HIP_MATH_3
#define __HIP_MATH_3(type, name, function) __device__ inline type name(type __x, type __y, type __z) { return function(__x, __y, __z); }
//: __HIP_OCML_3
#define __HIP_OCML_3(type, name, function) \
  extern "C" __device__ __attribute__((const)) type function(type, type, type); __HIP_MATH_3(type, name, function)
//: __HIP_MATH_4
#define __HIP_MATH_4(type, name, function) __device__ inline type name(type __x, type __y, type __z, type __w) { return function(__x, __y, __z, __w); }
//: __HIP_OCML_4
#define __HIP_OCML_4(type, name, function) \
  extern "C" __device__ __attribute__((const)) type function(type, type, type, type); __HIP_MATH_4(type, name, function)
//: __HIP_IF_INTEGER
#define __HIP_IF_INTEGER template <class _Tp, class = typename __hip_if<__is_integral(_Tp)>::type> __device__ inline
//: __HIP_IF_NUMBERS
#define __HIP_IF_NUMBERS \
  template <class _Tp, class _Up, class = typename __hip_if<__is_arithmetic(_Tp) && __is_arithmetic(_Up)>::type> __device__ inline
//: __HIP_OVERLOADS_1
// What C++ adds to a function of a double: floats stay floats, and integers become doubles.
#define __HIP_OVERLOADS_1(name, of_float) \
  __HIP_MATH_1(float, name, of_float) __HIP_IF_INTEGER double name(_Tp __x) { return name(double(__x)); }
//: __HIP_OVERLOADS_2
#define __HIP_OVERLOADS_2(name, of_float) \
  __HIP_MATH_2(float, name, of_float) __HIP_IF_NUMBERS double name(_Tp __x, _Up __y) { return name(double(__x), double(__y)); }
//: __sinf
__HIP_OCML_1(float, __sinf, __ocml_native_sin_f32)
//: __cosf
__HIP_OCML_1(float, __cosf, __ocml_native_cos_f32)
//: __tanf
__device__ inline float __tanf(float __x) { return __sinf(__x) * __builtin_amdgcn_rcpf(__cosf(__x)); }
//: __sincosf
__device__ inline void __sincosf(float __x, float *__sine, float *__cosine) { *__sine = __sinf(__x), *__cosine = __cosf(__x); }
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
__HIP_OCML_1(float, __fsqrt_rn, __ocml_native_sqrt_f32)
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
__HIP_OCML_2(float, __fadd_rd, __ocml_add_rtn_f32)
//: __fsub_rd
__HIP_OCML_2(float, __fsub_rd, __ocml_sub_rtn_f32)
//: __fmul_rd
__HIP_OCML_2(float, __fmul_rd, __ocml_mul_rtn_f32)
//: __fmaf_rd
__HIP_OCML_3(float, __fmaf_rd, __ocml_fma_rtn_f32)
//: __fadd_ru
__HIP_OCML_2(float, __fadd_ru, __ocml_add_rtp_f32)
//: __fsub_ru
__HIP_OCML_2(float, __fsub_ru, __ocml_sub_rtp_f32)
//: __fmul_ru
__HIP_OCML_2(float, __fmul_ru, __ocml_mul_rtp_f32)
//: __fmaf_ru
__HIP_OCML_3(float, __fmaf_ru, __ocml_fma_rtp_f32)
//: __fadd_rz
__HIP_OCML_2(float, __fadd_rz, __ocml_add_rtz_f32)
//: __fsub_rz
__HIP_OCML_2(float, __fsub_rz, __ocml_sub_rtz_f32)
//: __fmul_rz
__HIP_OCML_2(float, __fmul_rz, __ocml_mul_rtz_f32)
//: __fmaf_rz
__HIP_OCML_3(float, __fmaf_rz, __ocml_fma_rtz_f32)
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
__HIP_OCML_2(double, __dadd_rd, __ocml_add_rtn_f64)
//: __dsub_rd
__HIP_OCML_2(double, __dsub_rd, __ocml_sub_rtn_f64)
//: __dmul_rd
__HIP_OCML_2(double, __dmul_rd, __ocml_mul_rtn_f64)
//: __fma_rd
__HIP_OCML_3(double, __fma_rd, __ocml_fma_rtn_f64)
//: __dadd_ru
__HIP_OCML_2(double, __dadd_ru, __ocml_add_rtp_f64)
//: __dsub_ru
__HIP_OCML_2(double, __dsub_ru, __ocml_sub_rtp_f64)
//: __dmul_ru
__HIP_OCML_2(double, __dmul_ru, __ocml_mul_rtp_f64)
//: __fma_ru
__HIP_OCML_3(double, __fma_ru, __ocml_fma_rtp_f64)
//: __dadd_rz
__HIP_OCML_2(double, __dadd_rz, __ocml_add_rtz_f64)
//: __dsub_rz
__HIP_OCML_2(double, __dsub_rz, __ocml_sub_rtz_f64)
//: __dmul_rz
__HIP_OCML_2(double, __dmul_rz, __ocml_mul_rtz_f64)
//: __fma_rz
__HIP_OCML_3(double, __fma_rz, __ocml_fma_rtz_f64)
//: powif
extern "C" __device__ __attribute__((const)) float __ocml_pown_f32(float, int);
__device__ inline float powif(float __x, int __n) { return __ocml_pown_f32(__x, __n); }
//: powi
extern "C" __device__ __attribute__((const)) double __ocml_pown_f64(double, int);
__device__ inline double powi(double __x, int __n) { return __ocml_pown_f64(__x, __n); }
//: acosf
__HIP_OCML_1(float, acosf, __ocml_acos_f32)
//: acos
__HIP_OCML_1(double, acos, __ocml_acos_f64) __HIP_OVERLOADS_1(acos, acosf)
//: acoshf
__HIP_OCML_1(float, acoshf, __ocml_acosh_f32)
//: acosh
__HIP_OCML_1(double, acosh, __ocml_acosh_f64) __HIP_OVERLOADS_1(acosh, acoshf)
//: asinf
__HIP_OCML_1(float, asinf, __ocml_asin_f32)
//: asin
__HIP_OCML_1(double, asin, __ocml_asin_f64) __HIP_OVERLOADS_1(asin, asinf)
//: asinhf
__HIP_OCML_1(float, asinhf, __ocml_asinh_f32)
//: asinh
__HIP_OCML_1(double, asinh, __ocml_asinh_f64) __HIP_OVERLOADS_1(asinh, asinhf)
//: atanf
__HIP_OCML_1(float, atanf, __ocml_atan_f32)
//: atan
__HIP_OCML_1(double, atan, __ocml_atan_f64) __HIP_OVERLOADS_1(atan, atanf)
//: atanhf
__HIP_OCML_1(float, atanhf, __ocml_atanh_f32)
//: atanh
__HIP_OCML_1(double, atanh, __ocml_atanh_f64) __HIP_OVERLOADS_1(atanh, atanhf)
//: cbrtf
__HIP_OCML_1(float, cbrtf, __ocml_cbrt_f32)
//: cbrt
__HIP_OCML_1(double, cbrt, __ocml_cbrt_f64) __HIP_OVERLOADS_1(cbrt, cbrtf)
//: ceilf
__HIP_MATH_1(float, ceilf, __builtin_ceilf)
//: ceil
__HIP_MATH_1(double, ceil, __builtin_ceil) __HIP_OVERLOADS_1(ceil, ceilf)
//: cosf
#ifdef __CLANG_GPU_APPROX_TRANSCENDENTALS__
__HIP_MATH_1(float, cosf, __cosf)
#else
__HIP_OCML_1(float, cosf, __ocml_cos_f32)
#endif
//: cos
__HIP_OCML_1(double, cos, __ocml_cos_f64) __HIP_OVERLOADS_1(cos, cosf)
//: coshf
__HIP_OCML_1(float, coshf, __ocml_cosh_f32)
//: cosh
__HIP_OCML_1(double, cosh, __ocml_cosh_f64) __HIP_OVERLOADS_1(cosh, coshf)
//: erff
__HIP_OCML_1(float, erff, __ocml_erf_f32)
//: erf
__HIP_OCML_1(double, erf, __ocml_erf_f64) __HIP_OVERLOADS_1(erf, erff)
//: erfcf
__HIP_OCML_1(float, erfcf, __ocml_erfc_f32)
//: erfc
__HIP_OCML_1(double, erfc, __ocml_erfc_f64) __HIP_OVERLOADS_1(erfc, erfcf)
//: expf
__HIP_MATH_1(float, expf, __builtin_expf)
//: exp
__HIP_MATH_1(double, exp, __builtin_exp) __HIP_OVERLOADS_1(exp, expf)
//: exp2f
__HIP_MATH_1(float, exp2f, __builtin_exp2f)
//: exp2
__HIP_MATH_1(double, exp2, __builtin_exp2) __HIP_OVERLOADS_1(exp2, exp2f)
//: expm1f
__HIP_OCML_1(float, expm1f, __ocml_expm1_f32)
//: expm1
__HIP_OCML_1(double, expm1, __ocml_expm1_f64) __HIP_OVERLOADS_1(expm1, expm1f)
//: fabsf
__HIP_MATH_1(float, fabsf, __builtin_fabsf)
//: fabs
__HIP_MATH_1(double, fabs, __builtin_fabs) __HIP_OVERLOADS_1(fabs, fabsf)
//: floorf
__HIP_MATH_1(float, floorf, __builtin_floorf)
//: floor
__HIP_MATH_1(double, floor, __builtin_floor) __HIP_OVERLOADS_1(floor, floorf)
//: lgammaf
__HIP_OCML_1(float, lgammaf, __ocml_lgamma_f32)
//: lgamma
__HIP_OCML_1(double, lgamma, __ocml_lgamma_f64) __HIP_OVERLOADS_1(lgamma, lgammaf)
//: logf
__HIP_MATH_1(float, logf, __builtin_logf)
//: log
__HIP_OCML_1(double, log, __ocml_log_f64) __HIP_OVERLOADS_1(log, logf)
//: log10f
__HIP_MATH_1(float, log10f, __builtin_log10f)
//: log10
__HIP_OCML_1(double, log10, __ocml_log10_f64) __HIP_OVERLOADS_1(log10, log10f)
//: log1pf
__HIP_OCML_1(float, log1pf, __ocml_log1p_f32)
//: log1p
__HIP_OCML_1(double, log1p, __ocml_log1p_f64) __HIP_OVERLOADS_1(log1p, log1pf)
//: log2f
#ifdef __CLANG_GPU_APPROX_TRANSCENDENTALS__
__HIP_MATH_1(float, log2f, __log2f)
#else
__HIP_MATH_1(float, log2f, __builtin_log2f)
#endif
//: log2
__HIP_OCML_1(double, log2, __ocml_log2_f64) __HIP_OVERLOADS_1(log2, log2f)
//: logbf
__HIP_MATH_1(float, logbf, __builtin_logbf)
//: logb
__HIP_MATH_1(double, logb, __builtin_logb) __HIP_OVERLOADS_1(logb, logbf)
//: nearbyintf
__HIP_MATH_1(float, nearbyintf, __builtin_nearbyintf)
//: nearbyint
__HIP_MATH_1(double, nearbyint, __builtin_nearbyint) __HIP_OVERLOADS_1(nearbyint, nearbyintf)
//: rintf
__HIP_MATH_1(float, rintf, __builtin_rintf)
//: rint
__HIP_MATH_1(double, rint, __builtin_rint) __HIP_OVERLOADS_1(rint, rintf)
//: roundf
__HIP_MATH_1(float, roundf, __builtin_roundf)
//: round
__HIP_MATH_1(double, round, __builtin_round) __HIP_OVERLOADS_1(round, roundf)
//: sinf
#ifdef __CLANG_GPU_APPROX_TRANSCENDENTALS__
__HIP_MATH_1(float, sinf, __sinf)
#else
__HIP_OCML_1(float, sinf, __ocml_sin_f32)
#endif
//: sin
__HIP_OCML_1(double, sin, __ocml_sin_f64) __HIP_OVERLOADS_1(sin, sinf)
//: sinhf
__HIP_OCML_1(float, sinhf, __ocml_sinh_f32)
//: sinh
__HIP_OCML_1(double, sinh, __ocml_sinh_f64) __HIP_OVERLOADS_1(sinh, sinhf)
//: sqrtf
__HIP_MATH_1(float, sqrtf, __builtin_sqrtf)
//: sqrt
__HIP_MATH_1(double, sqrt, __builtin_sqrt) __HIP_OVERLOADS_1(sqrt, sqrtf)
//: tanf
__HIP_OCML_1(float, tanf, __ocml_tan_f32)
//: tan
__HIP_OCML_1(double, tan, __ocml_tan_f64) __HIP_OVERLOADS_1(tan, tanf)
//: tanhf
__HIP_OCML_1(float, tanhf, __ocml_tanh_f32)
//: tanh
__HIP_OCML_1(double, tanh, __ocml_tanh_f64) __HIP_OVERLOADS_1(tanh, tanhf)
//: tgammaf
__HIP_OCML_1(float, tgammaf, __ocml_tgamma_f32)
//: tgamma
__HIP_OCML_1(double, tgamma, __ocml_tgamma_f64) __HIP_OVERLOADS_1(tgamma, tgammaf)
//: truncf
__HIP_MATH_1(float, truncf, __builtin_truncf)
//: trunc
__HIP_MATH_1(double, trunc, __builtin_trunc) __HIP_OVERLOADS_1(trunc, truncf)
//: atan2f
__HIP_OCML_2(float, atan2f, __ocml_atan2_f32)
//: atan2
__HIP_OCML_2(double, atan2, __ocml_atan2_f64) __HIP_OVERLOADS_2(atan2, atan2f)
//: copysignf
__HIP_MATH_2(float, copysignf, __builtin_copysignf)
//: copysign
__HIP_MATH_2(double, copysign, __builtin_copysign) __HIP_OVERLOADS_2(copysign, copysignf)
//: fdimf
__HIP_OCML_2(float, fdimf, __ocml_fdim_f32)
//: fdim
__HIP_OCML_2(double, fdim, __ocml_fdim_f64) __HIP_OVERLOADS_2(fdim, fdimf)
//: fmaxf
__HIP_MATH_2(float, fmaxf, __builtin_fmaxf)
//: fmax
__HIP_MATH_2(double, fmax, __builtin_fmax) __HIP_OVERLOADS_2(fmax, fmaxf)
//: fminf
__HIP_MATH_2(float, fminf, __builtin_fminf)
//: fmin
__HIP_MATH_2(double, fmin, __builtin_fmin) __HIP_OVERLOADS_2(fmin, fminf)
//: fmodf
__HIP_OCML_2(float, fmodf, __ocml_fmod_f32)
//: fmod
__HIP_OCML_2(double, fmod, __ocml_fmod_f64) __HIP_OVERLOADS_2(fmod, fmodf)
//: hypotf
__HIP_OCML_2(float, hypotf, __ocml_hypot_f32)
//: hypot
__HIP_OCML_2(double, hypot, __ocml_hypot_f64) __HIP_OVERLOADS_2(hypot, hypotf)
//: nextafterf
__HIP_OCML_2(float, nextafterf, __ocml_nextafter_f32)
//: nextafter
__HIP_OCML_2(double, nextafter, __ocml_nextafter_f64) __HIP_OVERLOADS_2(nextafter, nextafterf)
//: powf
__HIP_OCML_2(float, powf, __ocml_pow_f32)
//: pow
__HIP_OCML_2(double, pow, __ocml_pow_f64) __HIP_OVERLOADS_2(pow, powf)
__device__ inline float pow(float __x, int __n) { return powif(__x, __n); }
__device__ inline double pow(double __x, int __n) { return powi(__x, __n); }
//: remainderf
__HIP_OCML_2(float, remainderf, __ocml_remainder_f32)
//: remainder
__HIP_OCML_2(double, remainder, __ocml_remainder_f64) __HIP_OVERLOADS_2(remainder, remainderf)
//: cospif
__HIP_OCML_1(float, cospif, __ocml_cospi_f32)
//: cospi
__HIP_OCML_1(double, cospi, __ocml_cospi_f64)
//: sinpif
__HIP_OCML_1(float, sinpif, __ocml_sinpi_f32)
//: sinpi
__HIP_OCML_1(double, sinpi, __ocml_sinpi_f64)
//: cyl_bessel_i0f
__HIP_OCML_1(float, cyl_bessel_i0f, __ocml_i0_f32)
//: cyl_bessel_i0
__HIP_OCML_1(double, cyl_bessel_i0, __ocml_i0_f64)
//: cyl_bessel_i1f
__HIP_OCML_1(float, cyl_bessel_i1f, __ocml_i1_f32)
//: cyl_bessel_i1
__HIP_OCML_1(double, cyl_bessel_i1, __ocml_i1_f64)
//: erfcinvf
__HIP_OCML_1(float, erfcinvf, __ocml_erfcinv_f32)
//: erfcinv
__HIP_OCML_1(double, erfcinv, __ocml_erfcinv_f64)
//: erfcxf
__HIP_OCML_1(float, erfcxf, __ocml_erfcx_f32)
//: erfcx
__HIP_OCML_1(double, erfcx, __ocml_erfcx_f64)
//: erfinvf
__HIP_OCML_1(float, erfinvf, __ocml_erfinv_f32)
//: erfinv
__HIP_OCML_1(double, erfinv, __ocml_erfinv_f64)
//: exp10f
__HIP_MATH_1(float, exp10f, __builtin_exp10f)
//: exp10
__HIP_MATH_1(double, exp10, __builtin_exp10)
//: j0f
__HIP_OCML_1(float, j0f, __ocml_j0_f32)
//: j0
__HIP_OCML_1(double, j0, __ocml_j0_f64)
//: j1f
__HIP_OCML_1(float, j1f, __ocml_j1_f32)
//: j1
__HIP_OCML_1(double, j1, __ocml_j1_f64)
//: y0f
__HIP_OCML_1(float, y0f, __ocml_y0_f32)
//: y0
__HIP_OCML_1(double, y0, __ocml_y0_f64)
//: y1f
__HIP_OCML_1(float, y1f, __ocml_y1_f32)
//: y1
__HIP_OCML_1(double, y1, __ocml_y1_f64)
//: normcdff
__HIP_OCML_1(float, normcdff, __ocml_ncdf_f32)
//: normcdf
__HIP_OCML_1(double, normcdf, __ocml_ncdf_f64)
//: normcdfinvf
__HIP_OCML_1(float, normcdfinvf, __ocml_ncdfinv_f32)
//: normcdfinv
__HIP_OCML_1(double, normcdfinv, __ocml_ncdfinv_f64)
//: rcbrtf
__HIP_OCML_1(float, rcbrtf, __ocml_rcbrt_f32)
//: rcbrt
__HIP_OCML_1(double, rcbrt, __ocml_rcbrt_f64)
//: rsqrtf
__HIP_OCML_1(float, rsqrtf, __ocml_rsqrt_f32)
//: rsqrt
__HIP_OCML_1(double, rsqrt, __ocml_rsqrt_f64)
//: rhypotf
__HIP_OCML_2(float, rhypotf, __ocml_rhypot_f32)
//: rhypot
__HIP_OCML_2(double, rhypot, __ocml_rhypot_f64)
//: norm3df
__HIP_OCML_3(float, norm3df, __ocml_len3_f32)
//: norm3d
__HIP_OCML_3(double, norm3d, __ocml_len3_f64)
//: rnorm3df
__HIP_OCML_3(float, rnorm3df, __ocml_rlen3_f32)
//: rnorm3d
__HIP_OCML_3(double, rnorm3d, __ocml_rlen3_f64)
//: norm4df
__HIP_OCML_4(float, norm4df, __ocml_len4_f32)
//: norm4d
__HIP_OCML_4(double, norm4d, __ocml_len4_f64)
//: rnorm4df
__HIP_OCML_4(float, rnorm4df, __ocml_rlen4_f32)
//: rnorm4d
__HIP_OCML_4(double, rnorm4d, __ocml_rlen4_f64)
//: __powf
__HIP_MATH_2(float, __powf, powf)
//: fmaf
__HIP_MATH_3(float, fmaf, __builtin_fmaf)
//: fma
__HIP_MATH_3(double, fma, __builtin_fma) __HIP_MATH_3(float, fma, fmaf) __HIP_MATH_3(_Float16, fma, __builtin_fmaf16)
template <class _Tp, class _Up, class _Vp,
          class = typename __hip_if<__is_arithmetic(_Tp) && __is_arithmetic(_Up) && __is_arithmetic(_Vp)>::type>
__device__ inline double fma(_Tp __x, _Up __y, _Vp __z) { return __builtin_fma(__x, __y, __z); }
//: __HIP_RETURNING
#define __HIP_RETURNING(result, name, type, function) __device__ inline result name(type __x) { return function(__x); }
//: __HIP_ALL_RETURNING
#define __HIP_ALL_RETURNING(result, name, of_float, of_double) \
  __HIP_RETURNING(result, name, float, of_float) __HIP_RETURNING(result, name, double, of_double) \
  __HIP_IF_INTEGER result name(_Tp __x) { return name(double(__x)); }
//: lrintf
__HIP_RETURNING(long, lrintf, float, __builtin_rintf)
//: lrint
__HIP_ALL_RETURNING(long, lrint, __builtin_rintf, __builtin_rint)
//: lroundf
__HIP_RETURNING(long, lroundf, float, __builtin_roundf)
//: lround
__HIP_ALL_RETURNING(long, lround, __builtin_roundf, __builtin_round)
//: llrintf
__HIP_RETURNING(long long, llrintf, float, __builtin_rintf)
//: llrint
__HIP_ALL_RETURNING(long long, llrint, __builtin_rintf, __builtin_rint)
//: llroundf
__HIP_RETURNING(long long, llroundf, float, __builtin_roundf)
//: llround
__HIP_ALL_RETURNING(long long, llround, __builtin_roundf, __builtin_round)
//: ilogbf
extern "C" __device__ __attribute__((const)) int __ocml_ilogb_f32(float);
__HIP_RETURNING(int, ilogbf, float, __ocml_ilogb_f32)
//: ilogb
extern "C" __device__ __attribute__((const)) int __ocml_ilogb_f64(double);
__HIP_ALL_RETURNING(int, ilogb, ilogbf, __ocml_ilogb_f64)
//: isfinite
__HIP_ALL_RETURNING(bool, isfinite, __builtin_isfinite, __builtin_isfinite)
//: __finitef
__HIP_RETURNING(bool, __finitef, float, __builtin_isfinite)
//: __finite
__HIP_RETURNING(bool, __finite, double, __builtin_isfinite)
//: isinf
__HIP_ALL_RETURNING(bool, isinf, __builtin_isinf, __builtin_isinf)
//: __isinff
__HIP_RETURNING(bool, __isinff, float, __builtin_isinf)
//: __isinf
__HIP_RETURNING(bool, __isinf, double, __builtin_isinf)
//: isnan
__HIP_ALL_RETURNING(bool, isnan, __builtin_isnan, __builtin_isnan)
//: __isnanf
__HIP_RETURNING(bool, __isnanf, float, __builtin_isnan)
//: __isnan
__HIP_RETURNING(bool, __isnan, double, __builtin_isnan)
//: isnormal
__HIP_ALL_RETURNING(bool, isnormal, __builtin_isnormal, __builtin_isnormal)
//: signbit
__HIP_ALL_RETURNING(bool, signbit, __builtin_signbitf, __builtin_signbit)
//: __signbitf
__HIP_RETURNING(bool, __signbitf, float, __builtin_signbitf)
//: __signbit
__HIP_RETURNING(bool, __signbit, double, __builtin_signbit)
//: fpclassify
// The numbers are FP_NAN, FP_INFINITE, FP_NORMAL, FP_SUBNORMAL and FP_ZERO.
#define __HIP_CLASS_OF(value) __builtin_fpclassify(0, 1, 4, 3, 2, value)
__HIP_ALL_RETURNING(int, fpclassify, __HIP_CLASS_OF, __HIP_CLASS_OF)
//: __HIP_COMPARISON
#define __HIP_COMPARISON(name, function) \
  __device__ inline bool name(float __x, float __y) { return function(__x, __y); } \
  __device__ inline bool name(double __x, double __y) { return function(__x, __y); } \
  __HIP_IF_NUMBERS bool name(_Tp __x, _Up __y) { return name(double(__x), double(__y)); }
//: isgreater
__HIP_COMPARISON(isgreater, __builtin_isgreater)
//: isgreaterequal
__HIP_COMPARISON(isgreaterequal, __builtin_isgreaterequal)
//: isless
__HIP_COMPARISON(isless, __builtin_isless)
//: islessequal
__HIP_COMPARISON(islessequal, __builtin_islessequal)
//: islessgreater
__HIP_COMPARISON(islessgreater, __builtin_islessgreater)
//: isunordered
__HIP_COMPARISON(isunordered, __builtin_isunordered)
//: __HIP_WITH_OPERAND
#define __HIP_WITH_OPERAND(type, name, operand, function) \
  __device__ inline type name(type __x, operand __n) { return function(__x, __n); }
//: __HIP_OVERLOADS_WITH_OPERAND
#define __HIP_OVERLOADS_WITH_OPERAND(name, operand, of_float, of_double) \
  __HIP_WITH_OPERAND(float, name, operand, of_float) __HIP_WITH_OPERAND(double, name, operand, of_double) \
  __HIP_IF_INTEGER double name(_Tp __x, operand __n) { return name(double(__x), __n); }
//: frexpf
__HIP_WITH_OPERAND(float, frexpf, int *, __builtin_frexpf)
//: frexp
__HIP_OVERLOADS_WITH_OPERAND(frexp, int *, __builtin_frexpf, __builtin_frexp)
//: ldexpf
__HIP_WITH_OPERAND(float, ldexpf, int, __builtin_ldexpf)
//: ldexp
__HIP_OVERLOADS_WITH_OPERAND(ldexp, int, __builtin_ldexpf, __builtin_ldexp)
//: scalbnf
__HIP_WITH_OPERAND(float, scalbnf, int, __builtin_ldexpf)
//: scalbn
__HIP_OVERLOADS_WITH_OPERAND(scalbn, int, __builtin_ldexpf, __builtin_ldexp)
//: __hip_scale_far
template <class _Tp> __device__ inline _Tp __hip_scale_far(_Tp __x, long __n) {
  return ldexp(__x, __n > 4096 ? 4096 : __n < -4096 ? -4096 : int(__n));
}
//: scalblnf
__HIP_WITH_OPERAND(float, scalblnf, long, __hip_scale_far)
//: scalbln
__HIP_OVERLOADS_WITH_OPERAND(scalbln, long, __hip_scale_far, __hip_scale_far)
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
__HIP_MODF(double, modf, __ocml_modf_f64) __HIP_WITH_OPERAND(float, modf, float *, modff)
__HIP_IF_INTEGER double modf(_Tp __x, double *__whole) { return modf(double(__x), __whole); }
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
__device__ inline float remquo(float __x, float __y, int *__quotient) { return remquof(__x, __y, __quotient); }
__HIP_IF_NUMBERS double remquo(_Tp __x, _Up __y, int *__quotient) { return remquo(double(__x), double(__y), __quotient); }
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
__device__ inline float jnf(int __n, float __x) { return __hip_bessel(__n, __x, j0f(__x), j1f(__x)); }
//: jn
__device__ inline double jn(int __n, double __x) { return __hip_bessel(__n, __x, j0(__x), j1(__x)); }
//: ynf
__device__ inline float ynf(int __n, float __x) { return __hip_bessel(__n, __x, y0f(__x), y1f(__x)); }
//: yn
__device__ inline double yn(int __n, double __x) { return __hip_bessel(__n, __x, y0(__x), y1(__x)); }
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
//: rnormf
__device__ inline float rnormf(int __count, const float *__values) { return rsqrtf(__hip_sum_of_squares(__count, __values)); }
//: rnorm
__device__ inline double rnorm(int __count, const double *__values) { return rsqrt(__hip_sum_of_squares(__count, __values)); }
//: __hip_nan_payload
// A number in C's notation, or 0 if the text is anything else.
__device__ inline unsigned long __hip_nan_payload(const char *__text) {
  unsigned __base = *__text != '0' ? 10 : (__text[1] | 32) == 'x' ? 16 : 8;
  unsigned long __payload = 0;
  for (__text += __base == 16 ? 2 : 0; *__text; ++__text) {
    unsigned __digit = *__text <= '9' ? *__text - '0' : (*__text | 32) < 'a' ? 16 : (*__text | 32) - 'a' + 10;
    if (__digit >= __base) return 0;
    __payload = __payload * __base + __digit;
  }
  return __payload;
}
//: nanf
__device__ inline float nanf(const char *__text) {
  return __builtin_bit_cast(float, 0x7fc00000u | (unsigned(__hip_nan_payload(__text)) & 0x3fffff));
}
//: nan
__device__ inline double nan(const char *__text) {
  return __builtin_bit_cast(double, 0x7ff8ul << 48 | (__hip_nan_payload(__text) & ~0ul >> 13));
}
//: labs
__HIP_MATH_1(long, labs, __builtin_labs)
//: llabs
__HIP_MATH_1(long long, llabs, __builtin_llabs)
//: abs
__HIP_MATH_1(int, abs, __builtin_abs)
__HIP_MATH_1(long, abs, __builtin_labs)
__HIP_MATH_1(long long, abs, __builtin_llabs)
__HIP_MATH_1(float, abs, __builtin_fabsf)
__HIP_MATH_1(double, abs, __builtin_fabs)
//: __HIP_EXTREME
// Operands of different types are compared as doubles and give a double, as with Clang's header.
#define __HIP_EXTREME(name, op, of_float, of_double) \
  template <class _Tp> __device__ inline _Tp name(_Tp __x, _Tp __y) { return __x op __y ? __x : __y; } \
  __device__ inline int name(int __x, int __y) { return __x op __y ? __x : __y; } \
  __HIP_MATH_2(double, name, of_double) __HIP_OVERLOADS_2(name, of_float)
//: min
__HIP_EXTREME(min, <, __builtin_fminf, __builtin_fmin)
//: max
__HIP_EXTREME(max, >, __builtin_fmaxf, __builtin_fmax)
