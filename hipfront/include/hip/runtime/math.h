// The math library. A function is an LLVM intrinsic where the back end can make code for one. Otherwise it is another
// name for a function of AMD's ocml or of NVIDIA's libdevice. The rest is in amd/math.h and nvidia/math.h.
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
//: __sincosf
__device__ inline void __sincosf(float __x, float *__sine, float *__cosine) { *__sine = __sinf(__x), *__cosine = __cosf(__x); }
//: powif
__device__ float powif(float, int) __HIP_LIBRARY("__ocml_pown_f32", "__nv_powif");
//: powi
__device__ double powi(double, int) __HIP_LIBRARY("__ocml_pown_f64", "__nv_powi");
//: acosf
__device__ float acosf(float) __HIP_LIBRARY("__ocml_acos_f32", "__nv_acosf");
//: acos
__device__ double acos(double) __HIP_LIBRARY("__ocml_acos_f64", "__nv_acos");
__HIP_OVERLOADS_1(acos, acosf)
//: acoshf
__device__ float acoshf(float) __HIP_LIBRARY("__ocml_acosh_f32", "__nv_acoshf");
//: acosh
__device__ double acosh(double) __HIP_LIBRARY("__ocml_acosh_f64", "__nv_acosh");
__HIP_OVERLOADS_1(acosh, acoshf)
//: asinf
__device__ float asinf(float) __HIP_LIBRARY("__ocml_asin_f32", "__nv_asinf");
//: asin
__device__ double asin(double) __HIP_LIBRARY("__ocml_asin_f64", "__nv_asin");
__HIP_OVERLOADS_1(asin, asinf)
//: asinhf
__device__ float asinhf(float) __HIP_LIBRARY("__ocml_asinh_f32", "__nv_asinhf");
//: asinh
__device__ double asinh(double) __HIP_LIBRARY("__ocml_asinh_f64", "__nv_asinh");
__HIP_OVERLOADS_1(asinh, asinhf)
//: atanf
__device__ float atanf(float) __HIP_LIBRARY("__ocml_atan_f32", "__nv_atanf");
//: atan
__device__ double atan(double) __HIP_LIBRARY("__ocml_atan_f64", "__nv_atan");
__HIP_OVERLOADS_1(atan, atanf)
//: atanhf
__device__ float atanhf(float) __HIP_LIBRARY("__ocml_atanh_f32", "__nv_atanhf");
//: atanh
__device__ double atanh(double) __HIP_LIBRARY("__ocml_atanh_f64", "__nv_atanh");
__HIP_OVERLOADS_1(atanh, atanhf)
//: cbrtf
__device__ float cbrtf(float) __HIP_LIBRARY("__ocml_cbrt_f32", "__nv_cbrtf");
//: cbrt
__device__ double cbrt(double) __HIP_LIBRARY("__ocml_cbrt_f64", "__nv_cbrt");
__HIP_OVERLOADS_1(cbrt, cbrtf)
//: ceilf
__HIP_MATH_1(float, ceilf, __builtin_ceilf)
//: ceil
__HIP_MATH_1(double, ceil, __builtin_ceil) __HIP_OVERLOADS_1(ceil, __builtin_ceilf)
//: cosf
#ifdef __CLANG_GPU_APPROX_TRANSCENDENTALS__
__HIP_MATH_1(float, cosf, __cosf)
#else
__device__ float cosf(float) __HIP_LIBRARY("__ocml_cos_f32", "__nv_cosf");
#endif
//: cos
__device__ double cos(double) __HIP_LIBRARY("__ocml_cos_f64", "__nv_cos");
__HIP_OVERLOADS_1(cos, cosf)
//: coshf
__device__ float coshf(float) __HIP_LIBRARY("__ocml_cosh_f32", "__nv_coshf");
//: cosh
__device__ double cosh(double) __HIP_LIBRARY("__ocml_cosh_f64", "__nv_cosh");
__HIP_OVERLOADS_1(cosh, coshf)
//: erff
__device__ float erff(float) __HIP_LIBRARY("__ocml_erf_f32", "__nv_erff");
//: erf
__device__ double erf(double) __HIP_LIBRARY("__ocml_erf_f64", "__nv_erf");
__HIP_OVERLOADS_1(erf, erff)
//: erfcf
__device__ float erfcf(float) __HIP_LIBRARY("__ocml_erfc_f32", "__nv_erfcf");
//: erfc
__device__ double erfc(double) __HIP_LIBRARY("__ocml_erfc_f64", "__nv_erfc");
__HIP_OVERLOADS_1(erfc, erfcf)
//: expf
__HIP_LIBRARY_ON_NVIDIA(float, expf, __builtin_expf, "__nv_expf")
//: exp
__HIP_LIBRARY_ON_NVIDIA(double, exp, __builtin_exp, "__nv_exp") __HIP_OVERLOADS_1(exp, expf)
//: exp2f
__HIP_LIBRARY_ON_NVIDIA(float, exp2f, __builtin_exp2f, "__nv_exp2f")
//: exp2
__HIP_LIBRARY_ON_NVIDIA(double, exp2, __builtin_exp2, "__nv_exp2") __HIP_OVERLOADS_1(exp2, exp2f)
//: expm1f
__device__ float expm1f(float) __HIP_LIBRARY("__ocml_expm1_f32", "__nv_expm1f");
//: expm1
__device__ double expm1(double) __HIP_LIBRARY("__ocml_expm1_f64", "__nv_expm1");
__HIP_OVERLOADS_1(expm1, expm1f)
//: fabsf
__HIP_MATH_1(float, fabsf, __builtin_fabsf)
//: fabs
__HIP_MATH_1(double, fabs, __builtin_fabs) __HIP_OVERLOADS_1(fabs, __builtin_fabsf)
//: floorf
__HIP_MATH_1(float, floorf, __builtin_floorf)
//: floor
__HIP_MATH_1(double, floor, __builtin_floor) __HIP_OVERLOADS_1(floor, __builtin_floorf)
//: lgammaf
__device__ float lgammaf(float) __HIP_LIBRARY("__ocml_lgamma_f32", "__nv_lgammaf");
//: lgamma
__device__ double lgamma(double) __HIP_LIBRARY("__ocml_lgamma_f64", "__nv_lgamma");
__HIP_OVERLOADS_1(lgamma, lgammaf)
//: logf
__HIP_LIBRARY_ON_NVIDIA(float, logf, __builtin_logf, "__nv_logf")
//: log
__device__ double log(double) __HIP_LIBRARY("__ocml_log_f64", "__nv_log");
__HIP_OVERLOADS_1(log, logf)
//: log10f
__HIP_LIBRARY_ON_NVIDIA(float, log10f, __builtin_log10f, "__nv_log10f")
//: log10
__device__ double log10(double) __HIP_LIBRARY("__ocml_log10_f64", "__nv_log10");
__HIP_OVERLOADS_1(log10, log10f)
//: log1pf
__device__ float log1pf(float) __HIP_LIBRARY("__ocml_log1p_f32", "__nv_log1pf");
//: log1p
__device__ double log1p(double) __HIP_LIBRARY("__ocml_log1p_f64", "__nv_log1p");
__HIP_OVERLOADS_1(log1p, log1pf)
//: log2f
#ifdef __CLANG_GPU_APPROX_TRANSCENDENTALS__
__HIP_MATH_1(float, log2f, __log2f)
#else
__HIP_LIBRARY_ON_NVIDIA(float, log2f, __builtin_log2f, "__nv_log2f")
#endif
//: log2
__device__ double log2(double) __HIP_LIBRARY("__ocml_log2_f64", "__nv_log2");
__HIP_OVERLOADS_1(log2, log2f)
//: logbf
__HIP_LIBRARY_ON_NVIDIA(float, logbf, __builtin_logbf, "__nv_logbf")
//: logb
__HIP_LIBRARY_ON_NVIDIA(double, logb, __builtin_logb, "__nv_logb") __HIP_OVERLOADS_1(logb, logbf)
//: nearbyintf
__HIP_MATH_1(float, nearbyintf, __builtin_nearbyintf)
//: nearbyint
__HIP_MATH_1(double, nearbyint, __builtin_nearbyint) __HIP_OVERLOADS_1(nearbyint, __builtin_nearbyintf)
//: rintf
__HIP_MATH_1(float, rintf, __builtin_rintf)
//: rint
__HIP_MATH_1(double, rint, __builtin_rint) __HIP_OVERLOADS_1(rint, __builtin_rintf)
//: roundf
__HIP_MATH_1(float, roundf, __builtin_roundf)
//: round
__HIP_MATH_1(double, round, __builtin_round) __HIP_OVERLOADS_1(round, __builtin_roundf)
//: sinf
#ifdef __CLANG_GPU_APPROX_TRANSCENDENTALS__
__HIP_MATH_1(float, sinf, __sinf)
#else
__device__ float sinf(float) __HIP_LIBRARY("__ocml_sin_f32", "__nv_sinf");
#endif
//: sin
__device__ double sin(double) __HIP_LIBRARY("__ocml_sin_f64", "__nv_sin");
__HIP_OVERLOADS_1(sin, sinf)
//: sinhf
__device__ float sinhf(float) __HIP_LIBRARY("__ocml_sinh_f32", "__nv_sinhf");
//: sinh
__device__ double sinh(double) __HIP_LIBRARY("__ocml_sinh_f64", "__nv_sinh");
__HIP_OVERLOADS_1(sinh, sinhf)
//: sqrtf
__HIP_MATH_1(float, sqrtf, __builtin_sqrtf)
//: sqrt
__HIP_MATH_1(double, sqrt, __builtin_sqrt) __HIP_OVERLOADS_1(sqrt, __builtin_sqrtf)
//: tanf
__device__ float tanf(float) __HIP_LIBRARY("__ocml_tan_f32", "__nv_tanf");
//: tan
__device__ double tan(double) __HIP_LIBRARY("__ocml_tan_f64", "__nv_tan");
__HIP_OVERLOADS_1(tan, tanf)
//: tanhf
__device__ float tanhf(float) __HIP_LIBRARY("__ocml_tanh_f32", "__nv_tanhf");
//: tanh
__device__ double tanh(double) __HIP_LIBRARY("__ocml_tanh_f64", "__nv_tanh");
__HIP_OVERLOADS_1(tanh, tanhf)
//: tgammaf
__device__ float tgammaf(float) __HIP_LIBRARY("__ocml_tgamma_f32", "__nv_tgammaf");
//: tgamma
__device__ double tgamma(double) __HIP_LIBRARY("__ocml_tgamma_f64", "__nv_tgamma");
__HIP_OVERLOADS_1(tgamma, tgammaf)
//: truncf
__HIP_MATH_1(float, truncf, __builtin_truncf)
//: trunc
__HIP_MATH_1(double, trunc, __builtin_trunc) __HIP_OVERLOADS_1(trunc, __builtin_truncf)
//: atan2f
__device__ float atan2f(float, float) __HIP_LIBRARY("__ocml_atan2_f32", "__nv_atan2f");
//: atan2
__device__ double atan2(double, double) __HIP_LIBRARY("__ocml_atan2_f64", "__nv_atan2");
__HIP_OVERLOADS_2(atan2, atan2f)
//: copysignf
__HIP_MATH_2(float, copysignf, __builtin_copysignf)
//: copysign
__HIP_MATH_2(double, copysign, __builtin_copysign) __HIP_OVERLOADS_2(copysign, __builtin_copysignf)
//: fdimf
__device__ float fdimf(float, float) __HIP_LIBRARY("__ocml_fdim_f32", "__nv_fdimf");
//: fdim
__device__ double fdim(double, double) __HIP_LIBRARY("__ocml_fdim_f64", "__nv_fdim");
__HIP_OVERLOADS_2(fdim, fdimf)
//: fmaxf
__HIP_MATH_2(float, fmaxf, __builtin_fmaxf)
//: fmax
__HIP_MATH_2(double, fmax, __builtin_fmax) __HIP_OVERLOADS_2(fmax, __builtin_fmaxf)
//: fminf
__HIP_MATH_2(float, fminf, __builtin_fminf)
//: fmin
__HIP_MATH_2(double, fmin, __builtin_fmin) __HIP_OVERLOADS_2(fmin, __builtin_fminf)
//: fmodf
__device__ float fmodf(float, float) __HIP_LIBRARY("__ocml_fmod_f32", "__nv_fmodf");
//: fmod
__device__ double fmod(double, double) __HIP_LIBRARY("__ocml_fmod_f64", "__nv_fmod");
__HIP_OVERLOADS_2(fmod, fmodf)
//: hypotf
__device__ float hypotf(float, float) __HIP_LIBRARY("__ocml_hypot_f32", "__nv_hypotf");
//: hypot
__device__ double hypot(double, double) __HIP_LIBRARY("__ocml_hypot_f64", "__nv_hypot");
__HIP_OVERLOADS_2(hypot, hypotf)
//: nextafterf
__device__ float nextafterf(float, float) __HIP_LIBRARY("__ocml_nextafter_f32", "__nv_nextafterf");
//: nextafter
__device__ double nextafter(double, double) __HIP_LIBRARY("__ocml_nextafter_f64", "__nv_nextafter");
__HIP_OVERLOADS_2(nextafter, nextafterf)
//: powf
__device__ float powf(float, float) __HIP_LIBRARY("__ocml_pow_f32", "__nv_powf");
//: pow
__device__ double pow(double, double) __HIP_LIBRARY("__ocml_pow_f64", "__nv_pow");
__HIP_OVERLOADS_2(pow, powf)
__device__ inline float pow(float __x, int __n) { return powif(__x, __n); }
__device__ inline double pow(double __x, int __n) { return powi(__x, __n); }
//: remainderf
__device__ float remainderf(float, float) __HIP_LIBRARY("__ocml_remainder_f32", "__nv_remainderf");
//: remainder
__device__ double remainder(double, double) __HIP_LIBRARY("__ocml_remainder_f64", "__nv_remainder");
__HIP_OVERLOADS_2(remainder, remainderf)
//: cospif
__device__ float cospif(float) __HIP_LIBRARY("__ocml_cospi_f32", "__nv_cospif");
//: cospi
__device__ double cospi(double) __HIP_LIBRARY("__ocml_cospi_f64", "__nv_cospi");
//: sinpif
__device__ float sinpif(float) __HIP_LIBRARY("__ocml_sinpi_f32", "__nv_sinpif");
//: sinpi
__device__ double sinpi(double) __HIP_LIBRARY("__ocml_sinpi_f64", "__nv_sinpi");
//: cyl_bessel_i0f
__device__ float cyl_bessel_i0f(float) __HIP_LIBRARY("__ocml_i0_f32", "__nv_cyl_bessel_i0f");
//: cyl_bessel_i0
__device__ double cyl_bessel_i0(double) __HIP_LIBRARY("__ocml_i0_f64", "__nv_cyl_bessel_i0");
//: cyl_bessel_i1f
__device__ float cyl_bessel_i1f(float) __HIP_LIBRARY("__ocml_i1_f32", "__nv_cyl_bessel_i1f");
//: cyl_bessel_i1
__device__ double cyl_bessel_i1(double) __HIP_LIBRARY("__ocml_i1_f64", "__nv_cyl_bessel_i1");
//: erfcinvf
__device__ float erfcinvf(float) __HIP_LIBRARY("__ocml_erfcinv_f32", "__nv_erfcinvf");
//: erfcinv
__device__ double erfcinv(double) __HIP_LIBRARY("__ocml_erfcinv_f64", "__nv_erfcinv");
//: erfcxf
__device__ float erfcxf(float) __HIP_LIBRARY("__ocml_erfcx_f32", "__nv_erfcxf");
//: erfcx
__device__ double erfcx(double) __HIP_LIBRARY("__ocml_erfcx_f64", "__nv_erfcx");
//: erfinvf
__device__ float erfinvf(float) __HIP_LIBRARY("__ocml_erfinv_f32", "__nv_erfinvf");
//: erfinv
__device__ double erfinv(double) __HIP_LIBRARY("__ocml_erfinv_f64", "__nv_erfinv");
//: exp10f
__HIP_LIBRARY_ON_NVIDIA(float, exp10f, __builtin_exp10f, "__nv_exp10f")
//: exp10
__HIP_LIBRARY_ON_NVIDIA(double, exp10, __builtin_exp10, "__nv_exp10")
//: j0f
__device__ float j0f(float) __HIP_LIBRARY("__ocml_j0_f32", "__nv_j0f");
//: j0
__device__ double j0(double) __HIP_LIBRARY("__ocml_j0_f64", "__nv_j0");
//: j1f
__device__ float j1f(float) __HIP_LIBRARY("__ocml_j1_f32", "__nv_j1f");
//: j1
__device__ double j1(double) __HIP_LIBRARY("__ocml_j1_f64", "__nv_j1");
//: y0f
__device__ float y0f(float) __HIP_LIBRARY("__ocml_y0_f32", "__nv_y0f");
//: y0
__device__ double y0(double) __HIP_LIBRARY("__ocml_y0_f64", "__nv_y0");
//: y1f
__device__ float y1f(float) __HIP_LIBRARY("__ocml_y1_f32", "__nv_y1f");
//: y1
__device__ double y1(double) __HIP_LIBRARY("__ocml_y1_f64", "__nv_y1");
//: normcdff
__device__ float normcdff(float) __HIP_LIBRARY("__ocml_ncdf_f32", "__nv_normcdff");
//: normcdf
__device__ double normcdf(double) __HIP_LIBRARY("__ocml_ncdf_f64", "__nv_normcdf");
//: normcdfinvf
__device__ float normcdfinvf(float) __HIP_LIBRARY("__ocml_ncdfinv_f32", "__nv_normcdfinvf");
//: normcdfinv
__device__ double normcdfinv(double) __HIP_LIBRARY("__ocml_ncdfinv_f64", "__nv_normcdfinv");
//: rcbrtf
__device__ float rcbrtf(float) __HIP_LIBRARY("__ocml_rcbrt_f32", "__nv_rcbrtf");
//: rcbrt
__device__ double rcbrt(double) __HIP_LIBRARY("__ocml_rcbrt_f64", "__nv_rcbrt");
//: rsqrtf
__device__ float rsqrtf(float) __HIP_LIBRARY("__ocml_rsqrt_f32", "__nv_rsqrtf");
//: rsqrt
__device__ double rsqrt(double) __HIP_LIBRARY("__ocml_rsqrt_f64", "__nv_rsqrt");
//: rhypotf
__device__ float rhypotf(float, float) __HIP_LIBRARY("__ocml_rhypot_f32", "__nv_rhypotf");
//: rhypot
__device__ double rhypot(double, double) __HIP_LIBRARY("__ocml_rhypot_f64", "__nv_rhypot");
//: norm3df
__device__ float norm3df(float, float, float) __HIP_LIBRARY("__ocml_len3_f32", "__nv_norm3df");
//: norm3d
__device__ double norm3d(double, double, double) __HIP_LIBRARY("__ocml_len3_f64", "__nv_norm3d");
//: rnorm3df
__device__ float rnorm3df(float, float, float) __HIP_LIBRARY("__ocml_rlen3_f32", "__nv_rnorm3df");
//: rnorm3d
__device__ double rnorm3d(double, double, double) __HIP_LIBRARY("__ocml_rlen3_f64", "__nv_rnorm3d");
//: norm4df
__device__ float norm4df(float, float, float, float) __HIP_LIBRARY("__ocml_len4_f32", "__nv_norm4df");
//: norm4d
__device__ double norm4d(double, double, double, double) __HIP_LIBRARY("__ocml_len4_f64", "__nv_norm4d");
//: rnorm4df
__device__ float rnorm4df(float, float, float, float) __HIP_LIBRARY("__ocml_rlen4_f32", "__nv_rnorm4df");
//: rnorm4d
__device__ double rnorm4d(double, double, double, double) __HIP_LIBRARY("__ocml_rlen4_f64", "__nv_rnorm4d");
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
__device__ int ilogbf(float) __HIP_LIBRARY("__ocml_ilogb_f32", "__nv_ilogbf");
//: ilogb
__device__ int ilogb(double) __HIP_LIBRARY("__ocml_ilogb_f64", "__nv_ilogb");
__HIP_RETURNING(int, ilogb, float, ilogbf) __HIP_IF_INTEGER int ilogb(_Tp __x) { return ilogb(double(__x)); }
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
//: __HIP_OVERLOADS_WITH_OPERAND
#define __HIP_OVERLOADS_WITH_OPERAND(name, operand, of_float) \
  __HIP_WITH_OPERAND(float, name, operand, of_float) \
  __HIP_IF_INTEGER double name(_Tp __x, operand __n) { return name(double(__x), __n); }
//: frexp
__HIP_OVERLOADS_WITH_OPERAND(frexp, int *, frexpf)
//: ldexp
__HIP_OVERLOADS_WITH_OPERAND(ldexp, int, ldexpf)
//: scalbnf
__HIP_WITH_OPERAND(float, scalbnf, int, ldexpf)
//: scalbn
__HIP_WITH_OPERAND(double, scalbn, int, ldexp) __HIP_OVERLOADS_WITH_OPERAND(scalbn, int, ldexpf)
//: __hip_scale_far
template <class _Tp> __device__ inline _Tp __hip_scale_far(_Tp __x, long __n) {
  return ldexp(__x, __n > 4096 ? 4096 : __n < -4096 ? -4096 : int(__n));
}
//: scalblnf
__HIP_WITH_OPERAND(float, scalblnf, long, __hip_scale_far)
//: scalbln
__HIP_WITH_OPERAND(double, scalbln, long, __hip_scale_far) __HIP_OVERLOADS_WITH_OPERAND(scalbln, long, __hip_scale_far)
//: modf
__HIP_WITH_OPERAND(float, modf, float *, modff)
__HIP_IF_INTEGER double modf(_Tp __x, double *__whole) { return modf(double(__x), __whole); }
//: remquo
__device__ inline float remquo(float __x, float __y, int *__quotient) { return remquof(__x, __y, __quotient); }
__HIP_IF_NUMBERS double remquo(_Tp __x, _Up __y, int *__quotient) { return remquo(double(__x), double(__y), __quotient); }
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
#define __HIP_EXTREME(name, op, of_float, of_double) \
  template <class _Tp> __device__ inline _Tp name(_Tp __x, _Tp __y) { return __x op __y ? __x : __y; } \
  __device__ inline int name(int __x, int __y) { return __x op __y ? __x : __y; } \
  __HIP_MATH_2(float, name, of_float) __HIP_MATH_2(double, name, of_double) \
  __HIP_IF_NUMBERS __HIP_MIXED name(_Tp __x, _Up __y) { return name(__HIP_MIXED(__x), __HIP_MIXED(__y)); }
//: min
__HIP_EXTREME(min, <, __builtin_fminf, __builtin_fmin)
//: max
__HIP_EXTREME(max, >, __builtin_fmaxf, __builtin_fmax)
