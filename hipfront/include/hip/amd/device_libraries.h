// The functions of AMD's device libraries that a program may call by name.
//: __HIP_EXTERN
#define __HIP_EXTERN extern "C" __device__
//: __HIP_CONST
#define __HIP_CONST __HIP_EXTERN __attribute__((const))
//: __HIP_PURE
#define __HIP_PURE __HIP_EXTERN __attribute__((pure))
//: __hip_descriptor
typedef __attribute__((address_space(4))) unsigned *__hip_descriptor;
//: __2f16
typedef _Float16 __2f16 __attribute__((ext_vector_type(2)));
//: __2i16
typedef short __2i16 __attribute__((ext_vector_type(2)));
//: __hip_char4
typedef char __hip_char4 __attribute__((ext_vector_type(4)));
//: __hip_uchar4
typedef unsigned char __hip_uchar4 __attribute__((ext_vector_type(4)));
//: __hip_short2
typedef short __hip_short2 __attribute__((ext_vector_type(2)));
//: __hip_ushort2
typedef unsigned short __hip_ushort2 __attribute__((ext_vector_type(2)));
//: __hip_int2
typedef int __hip_int2 __attribute__((ext_vector_type(2)));
//: __hip_int4
typedef int __hip_int4 __attribute__((ext_vector_type(4)));
//: __hip_float2
typedef float __hip_float2 __attribute__((ext_vector_type(2)));
//: __hip_float4
typedef float __hip_float4 __attribute__((ext_vector_type(4)));
//: __ocml_acos_f32 __ocml_acos_f64
__HIP_CONST float __ocml_acos_f32(float);
__HIP_CONST double __ocml_acos_f64(double);
//: __ocml_acosh_f32 __ocml_acosh_f64
__HIP_PURE float __ocml_acosh_f32(float);
__HIP_PURE double __ocml_acosh_f64(double);
//: __ocml_add_rte_f32 __ocml_add_rte_f64
__HIP_CONST float __ocml_add_rte_f32(float, float);
__HIP_CONST double __ocml_add_rte_f64(double, double);
//: __ocml_add_rtn_f32 __ocml_add_rtn_f64
__HIP_CONST float __ocml_add_rtn_f32(float, float);
__HIP_CONST double __ocml_add_rtn_f64(double, double);
//: __ocml_add_rtp_f32 __ocml_add_rtp_f64
__HIP_CONST float __ocml_add_rtp_f32(float, float);
__HIP_CONST double __ocml_add_rtp_f64(double, double);
//: __ocml_add_rtz_f32 __ocml_add_rtz_f64
__HIP_CONST float __ocml_add_rtz_f32(float, float);
__HIP_CONST double __ocml_add_rtz_f64(double, double);
//: __ocml_asin_f32 __ocml_asin_f64
__HIP_CONST float __ocml_asin_f32(float);
__HIP_CONST double __ocml_asin_f64(double);
//: __ocml_asinh_f32 __ocml_asinh_f64
__HIP_PURE float __ocml_asinh_f32(float);
__HIP_PURE double __ocml_asinh_f64(double);
//: __ocml_atan2_f32 __ocml_atan2_f64
__HIP_CONST float __ocml_atan2_f32(float, float);
__HIP_CONST double __ocml_atan2_f64(double, double);
//: __ocml_atan_f32 __ocml_atan_f64
__HIP_CONST float __ocml_atan_f32(float);
__HIP_CONST double __ocml_atan_f64(double);
//: __ocml_atanh_f32 __ocml_atanh_f64
__HIP_PURE float __ocml_atanh_f32(float);
__HIP_PURE double __ocml_atanh_f64(double);
//: __ocml_cbrt_f32 __ocml_cbrt_f64
__HIP_PURE float __ocml_cbrt_f32(float);
__HIP_PURE double __ocml_cbrt_f64(double);
//: __ocml_ceil_2f16 __ocml_ceil_f16 __ocml_ceil_f32 __ocml_ceil_f64
__HIP_CONST __2f16 __ocml_ceil_2f16(__2f16);
__HIP_CONST _Float16 __ocml_ceil_f16(_Float16);
__HIP_CONST float __ocml_ceil_f32(float);
__HIP_CONST double __ocml_ceil_f64(double);
//: __ocml_copysign_f32 __ocml_copysign_f64
__HIP_CONST float __ocml_copysign_f32(float, float);
__HIP_CONST double __ocml_copysign_f64(double, double);
//: __ocml_cos_2f16 __ocml_cos_f16 __ocml_cos_f32 __ocml_cos_f64
__HIP_EXTERN __2f16 __ocml_cos_2f16(__2f16);
__HIP_EXTERN _Float16 __ocml_cos_f16(_Float16);
__HIP_EXTERN float __ocml_cos_f32(float);
__HIP_EXTERN double __ocml_cos_f64(double);
//: __ocml_cosh_f32 __ocml_cosh_f64
__HIP_PURE float __ocml_cosh_f32(float);
__HIP_PURE double __ocml_cosh_f64(double);
//: __ocml_cospi_f32 __ocml_cospi_f64
__HIP_EXTERN float __ocml_cospi_f32(float);
__HIP_EXTERN double __ocml_cospi_f64(double);
//: __ocml_cvtrtn_f16_f32 __ocml_cvtrtn_f32_f64 __ocml_cvtrtn_f32_s32 __ocml_cvtrtn_f32_s64 __ocml_cvtrtn_f32_u32 __ocml_cvtrtn_f32_u64 __ocml_cvtrtn_f64_s64 __ocml_cvtrtn_f64_u64
__HIP_CONST _Float16 __ocml_cvtrtn_f16_f32(float);
__HIP_CONST float __ocml_cvtrtn_f32_f64(double);
__HIP_CONST float __ocml_cvtrtn_f32_s32(int);
__HIP_CONST float __ocml_cvtrtn_f32_s64(long long);
__HIP_CONST float __ocml_cvtrtn_f32_u32(unsigned);
__HIP_CONST float __ocml_cvtrtn_f32_u64(unsigned long long);
__HIP_CONST double __ocml_cvtrtn_f64_s64(long long);
__HIP_CONST double __ocml_cvtrtn_f64_u64(unsigned long long);
//: __ocml_cvtrtp_f16_f32 __ocml_cvtrtp_f32_f64 __ocml_cvtrtp_f32_s32 __ocml_cvtrtp_f32_s64 __ocml_cvtrtp_f32_u32 __ocml_cvtrtp_f32_u64 __ocml_cvtrtp_f64_s64 __ocml_cvtrtp_f64_u64
__HIP_CONST _Float16 __ocml_cvtrtp_f16_f32(float);
__HIP_CONST float __ocml_cvtrtp_f32_f64(double);
__HIP_CONST float __ocml_cvtrtp_f32_s32(int);
__HIP_CONST float __ocml_cvtrtp_f32_s64(long long);
__HIP_CONST float __ocml_cvtrtp_f32_u32(unsigned);
__HIP_CONST float __ocml_cvtrtp_f32_u64(unsigned long long);
__HIP_CONST double __ocml_cvtrtp_f64_s64(long long);
__HIP_CONST double __ocml_cvtrtp_f64_u64(unsigned long long);
//: __ocml_cvtrtz_f16_f32 __ocml_cvtrtz_f32_f64 __ocml_cvtrtz_f32_s32 __ocml_cvtrtz_f32_s64 __ocml_cvtrtz_f32_u32 __ocml_cvtrtz_f32_u64 __ocml_cvtrtz_f64_s64 __ocml_cvtrtz_f64_u64
__HIP_CONST _Float16 __ocml_cvtrtz_f16_f32(float);
__HIP_CONST float __ocml_cvtrtz_f32_f64(double);
__HIP_CONST float __ocml_cvtrtz_f32_s32(int);
__HIP_CONST float __ocml_cvtrtz_f32_s64(long long);
__HIP_CONST float __ocml_cvtrtz_f32_u32(unsigned);
__HIP_CONST float __ocml_cvtrtz_f32_u64(unsigned long long);
__HIP_CONST double __ocml_cvtrtz_f64_s64(long long);
__HIP_CONST double __ocml_cvtrtz_f64_u64(unsigned long long);
//: __ocml_div_rte_f32 __ocml_div_rte_f64
__HIP_CONST float __ocml_div_rte_f32(float, float);
__HIP_CONST double __ocml_div_rte_f64(double, double);
//: __ocml_div_rtn_f32 __ocml_div_rtn_f64
__HIP_CONST float __ocml_div_rtn_f32(float, float);
__HIP_CONST double __ocml_div_rtn_f64(double, double);
//: __ocml_div_rtp_f32 __ocml_div_rtp_f64
__HIP_CONST float __ocml_div_rtp_f32(float, float);
__HIP_CONST double __ocml_div_rtp_f64(double, double);
//: __ocml_div_rtz_f32 __ocml_div_rtz_f64
__HIP_CONST float __ocml_div_rtz_f32(float, float);
__HIP_CONST double __ocml_div_rtz_f64(double, double);
//: __ocml_erf_f32 __ocml_erf_f64
__HIP_PURE float __ocml_erf_f32(float);
__HIP_PURE double __ocml_erf_f64(double);
//: __ocml_erfc_f32 __ocml_erfc_f64
__HIP_PURE float __ocml_erfc_f32(float);
__HIP_PURE double __ocml_erfc_f64(double);
//: __ocml_erfcinv_f32 __ocml_erfcinv_f64
__HIP_PURE float __ocml_erfcinv_f32(float);
__HIP_PURE double __ocml_erfcinv_f64(double);
//: __ocml_erfcx_f32 __ocml_erfcx_f64
__HIP_PURE float __ocml_erfcx_f32(float);
__HIP_PURE double __ocml_erfcx_f64(double);
//: __ocml_erfinv_f32 __ocml_erfinv_f64
__HIP_PURE float __ocml_erfinv_f32(float);
__HIP_PURE double __ocml_erfinv_f64(double);
//: __ocml_exp10_2f16 __ocml_exp10_f16 __ocml_exp10_f32 __ocml_exp10_f64
__HIP_PURE __2f16 __ocml_exp10_2f16(__2f16);
__HIP_PURE _Float16 __ocml_exp10_f16(_Float16);
__HIP_CONST float __ocml_exp10_f32(float);
__HIP_CONST double __ocml_exp10_f64(double);
//: __ocml_exp2_2f16 __ocml_exp2_f16 __ocml_exp2_f32 __ocml_exp2_f64
__HIP_PURE __2f16 __ocml_exp2_2f16(__2f16);
__HIP_PURE _Float16 __ocml_exp2_f16(_Float16);
__HIP_CONST float __ocml_exp2_f32(float);
__HIP_CONST double __ocml_exp2_f64(double);
//: __ocml_exp_2f16 __ocml_exp_f16 __ocml_exp_f32 __ocml_exp_f64
__HIP_PURE __2f16 __ocml_exp_2f16(__2f16);
__HIP_PURE _Float16 __ocml_exp_f16(_Float16);
__HIP_CONST float __ocml_exp_f32(float);
__HIP_CONST double __ocml_exp_f64(double);
//: __ocml_expm1_f32 __ocml_expm1_f64
__HIP_PURE float __ocml_expm1_f32(float);
__HIP_PURE double __ocml_expm1_f64(double);
//: __ocml_fabs_2f16 __ocml_fabs_f16 __ocml_fabs_f32 __ocml_fabs_f64
__HIP_CONST __2f16 __ocml_fabs_2f16(__2f16);
__HIP_CONST _Float16 __ocml_fabs_f16(_Float16);
__HIP_CONST float __ocml_fabs_f32(float);
__HIP_CONST double __ocml_fabs_f64(double);
//: __ocml_fdim_f32 __ocml_fdim_f64
__HIP_CONST float __ocml_fdim_f32(float, float);
__HIP_CONST double __ocml_fdim_f64(double, double);
//: __ocml_floor_2f16 __ocml_floor_f16 __ocml_floor_f32 __ocml_floor_f64
__HIP_CONST __2f16 __ocml_floor_2f16(__2f16);
__HIP_CONST _Float16 __ocml_floor_f16(_Float16);
__HIP_CONST float __ocml_floor_f32(float);
__HIP_CONST double __ocml_floor_f64(double);
//: __ocml_fma_2f16 __ocml_fma_f16 __ocml_fma_f32 __ocml_fma_f64
__HIP_CONST __2f16 __ocml_fma_2f16(__2f16, __2f16, __2f16);
__HIP_CONST _Float16 __ocml_fma_f16(_Float16, _Float16, _Float16);
__HIP_CONST float __ocml_fma_f32(float, float, float);
__HIP_CONST double __ocml_fma_f64(double, double, double);
//: __ocml_fma_rte_f32 __ocml_fma_rte_f64
__HIP_CONST float __ocml_fma_rte_f32(float, float, float);
__HIP_CONST double __ocml_fma_rte_f64(double, double, double);
//: __ocml_fma_rtn_f32 __ocml_fma_rtn_f64
__HIP_CONST float __ocml_fma_rtn_f32(float, float, float);
__HIP_CONST double __ocml_fma_rtn_f64(double, double, double);
//: __ocml_fma_rtp_f32 __ocml_fma_rtp_f64
__HIP_CONST float __ocml_fma_rtp_f32(float, float, float);
__HIP_CONST double __ocml_fma_rtp_f64(double, double, double);
//: __ocml_fma_rtz_f32 __ocml_fma_rtz_f64
__HIP_CONST float __ocml_fma_rtz_f32(float, float, float);
__HIP_CONST double __ocml_fma_rtz_f64(double, double, double);
//: __ocml_fmax_f16 __ocml_fmax_f32 __ocml_fmax_f64
__HIP_CONST _Float16 __ocml_fmax_f16(_Float16, _Float16);
__HIP_CONST float __ocml_fmax_f32(float, float);
__HIP_CONST double __ocml_fmax_f64(double, double);
//: __ocml_fmin_f16 __ocml_fmin_f32 __ocml_fmin_f64
__HIP_CONST _Float16 __ocml_fmin_f16(_Float16, _Float16);
__HIP_CONST float __ocml_fmin_f32(float, float);
__HIP_CONST double __ocml_fmin_f64(double, double);
//: __ocml_fmod_f32 __ocml_fmod_f64
__HIP_CONST float __ocml_fmod_f32(float, float);
__HIP_CONST double __ocml_fmod_f64(double, double);
//: __ocml_frexp_f32 __ocml_frexp_f64
__HIP_EXTERN float __ocml_frexp_f32(float, __HIP_PRIVATE(int));
__HIP_EXTERN double __ocml_frexp_f64(double, __HIP_PRIVATE(int));
//: __ocml_hypot_f32 __ocml_hypot_f64
__HIP_CONST float __ocml_hypot_f32(float, float);
__HIP_CONST double __ocml_hypot_f64(double, double);
//: __ocml_i0_f32 __ocml_i0_f64 __ocml_i1_f32 __ocml_i1_f64
__HIP_EXTERN float __ocml_i0_f32(float);
__HIP_EXTERN double __ocml_i0_f64(double);
__HIP_EXTERN float __ocml_i1_f32(float);
__HIP_EXTERN double __ocml_i1_f64(double);
//: __ocml_ilogb_f32 __ocml_ilogb_f64
__HIP_CONST int __ocml_ilogb_f32(float);
__HIP_CONST int __ocml_ilogb_f64(double);
//: __ocml_isfinite_f32 __ocml_isfinite_f64
__HIP_CONST int __ocml_isfinite_f32(float);
__HIP_CONST int __ocml_isfinite_f64(double);
//: __ocml_isinf_2f16 __ocml_isinf_f16 __ocml_isinf_f32 __ocml_isinf_f64
__HIP_CONST __2i16 __ocml_isinf_2f16(__2f16);
__HIP_CONST int __ocml_isinf_f16(_Float16);
__HIP_CONST int __ocml_isinf_f32(float);
__HIP_CONST int __ocml_isinf_f64(double);
//: __ocml_isnan_2f16 __ocml_isnan_f16 __ocml_isnan_f32 __ocml_isnan_f64
__HIP_CONST __2i16 __ocml_isnan_2f16(__2f16);
__HIP_CONST int __ocml_isnan_f16(_Float16);
__HIP_CONST int __ocml_isnan_f32(float);
__HIP_CONST int __ocml_isnan_f64(double);
//: __ocml_j0_f32 __ocml_j0_f64
__HIP_EXTERN float __ocml_j0_f32(float);
__HIP_EXTERN double __ocml_j0_f64(double);
//: __ocml_j1_f32 __ocml_j1_f64
__HIP_EXTERN float __ocml_j1_f32(float);
__HIP_EXTERN double __ocml_j1_f64(double);
//: __ocml_ldexp_f32 __ocml_ldexp_f64
__HIP_CONST float __ocml_ldexp_f32(float, int);
__HIP_CONST double __ocml_ldexp_f64(double, int);
//: __ocml_len3_f32 __ocml_len3_f64
__HIP_CONST float __ocml_len3_f32(float, float, float);
__HIP_CONST double __ocml_len3_f64(double, double, double);
//: __ocml_len4_f32 __ocml_len4_f64
__HIP_CONST float __ocml_len4_f32(float, float, float, float);
__HIP_CONST double __ocml_len4_f64(double, double, double, double);
//: __ocml_lgamma_f32 __ocml_lgamma_f64
__HIP_EXTERN float __ocml_lgamma_f32(float);
__HIP_EXTERN double __ocml_lgamma_f64(double);
//: __ocml_log10_2f16 __ocml_log10_f16 __ocml_log10_f32 __ocml_log10_f64
__HIP_PURE __2f16 __ocml_log10_2f16(__2f16);
__HIP_PURE _Float16 __ocml_log10_f16(_Float16);
__HIP_CONST float __ocml_log10_f32(float);
__HIP_CONST double __ocml_log10_f64(double);
//: __ocml_log1p_f32 __ocml_log1p_f64
__HIP_PURE float __ocml_log1p_f32(float);
__HIP_PURE double __ocml_log1p_f64(double);
//: __ocml_log2_2f16 __ocml_log2_f16 __ocml_log2_f32 __ocml_log2_f64
__HIP_PURE __2f16 __ocml_log2_2f16(__2f16);
__HIP_PURE _Float16 __ocml_log2_f16(_Float16);
__HIP_CONST float __ocml_log2_f32(float);
__HIP_CONST double __ocml_log2_f64(double);
//: __ocml_log_2f16 __ocml_log_f16 __ocml_log_f32 __ocml_log_f64
__HIP_PURE __2f16 __ocml_log_2f16(__2f16);
__HIP_PURE _Float16 __ocml_log_f16(_Float16);
__HIP_CONST float __ocml_log_f32(float);
__HIP_CONST double __ocml_log_f64(double);
//: __ocml_logb_f32 __ocml_logb_f64
__HIP_CONST float __ocml_logb_f32(float);
__HIP_CONST double __ocml_logb_f64(double);
//: __ocml_modf_f32 __ocml_modf_f64
__HIP_EXTERN float __ocml_modf_f32(float, __HIP_PRIVATE(float));
__HIP_EXTERN double __ocml_modf_f64(double, __HIP_PRIVATE(double));
//: __ocml_mul_rte_f32 __ocml_mul_rte_f64
__HIP_CONST float __ocml_mul_rte_f32(float, float);
__HIP_CONST double __ocml_mul_rte_f64(double, double);
//: __ocml_mul_rtn_f32 __ocml_mul_rtn_f64
__HIP_CONST float __ocml_mul_rtn_f32(float, float);
__HIP_CONST double __ocml_mul_rtn_f64(double, double);
//: __ocml_mul_rtp_f32 __ocml_mul_rtp_f64
__HIP_CONST float __ocml_mul_rtp_f32(float, float);
__HIP_CONST double __ocml_mul_rtp_f64(double, double);
//: __ocml_mul_rtz_f32 __ocml_mul_rtz_f64
__HIP_CONST float __ocml_mul_rtz_f32(float, float);
__HIP_CONST double __ocml_mul_rtz_f64(double, double);
//: __ocml_native_cos_f32
__HIP_EXTERN float __ocml_native_cos_f32(float);
//: __ocml_native_exp10_f32
__HIP_PURE float __ocml_native_exp10_f32(float);
//: __ocml_native_exp_f32
__HIP_PURE float __ocml_native_exp_f32(float);
//: __ocml_native_log10_f32
__HIP_PURE float __ocml_native_log10_f32(float);
//: __ocml_native_log2_f32
__HIP_PURE float __ocml_native_log2_f32(float);
//: __ocml_native_log_f32
__HIP_PURE float __ocml_native_log_f32(float);
//: __ocml_native_sin_f32
__HIP_EXTERN float __ocml_native_sin_f32(float);
//: __ocml_native_sqrt_f32
__HIP_CONST float __ocml_native_sqrt_f32(float);
//: __ocml_ncdf_f32 __ocml_ncdf_f64
__HIP_PURE float __ocml_ncdf_f32(float);
__HIP_PURE double __ocml_ncdf_f64(double);
//: __ocml_ncdfinv_f32 __ocml_ncdfinv_f64
__HIP_PURE float __ocml_ncdfinv_f32(float);
__HIP_PURE double __ocml_ncdfinv_f64(double);
//: __ocml_nearbyint_f32 __ocml_nearbyint_f64
__HIP_CONST float __ocml_nearbyint_f32(float);
__HIP_CONST double __ocml_nearbyint_f64(double);
//: __ocml_nextafter_f32 __ocml_nextafter_f64
__HIP_CONST float __ocml_nextafter_f32(float, float);
__HIP_CONST double __ocml_nextafter_f64(double, double);
//: __ocml_pow_f32 __ocml_pow_f64
__HIP_PURE float __ocml_pow_f32(float, float);
__HIP_PURE double __ocml_pow_f64(double, double);
//: __ocml_pown_f16 __ocml_pown_f32 __ocml_pown_f64
__HIP_PURE _Float16 __ocml_pown_f16(_Float16, int);
__HIP_PURE float __ocml_pown_f32(float, int);
__HIP_PURE double __ocml_pown_f64(double, int);
//: __ocml_rcbrt_f32 __ocml_rcbrt_f64
__HIP_PURE float __ocml_rcbrt_f32(float);
__HIP_PURE double __ocml_rcbrt_f64(double);
//: __ocml_remainder_f32 __ocml_remainder_f64
__HIP_CONST float __ocml_remainder_f32(float, float);
__HIP_CONST double __ocml_remainder_f64(double, double);
//: __ocml_remquo_f32 __ocml_remquo_f64
__HIP_EXTERN float __ocml_remquo_f32(float, float, __HIP_PRIVATE(int));
__HIP_EXTERN double __ocml_remquo_f64(double, double, __HIP_PRIVATE(int));
//: __ocml_rhypot_f32 __ocml_rhypot_f64
__HIP_CONST float __ocml_rhypot_f32(float, float);
__HIP_CONST double __ocml_rhypot_f64(double, double);
//: __ocml_rint_2f16 __ocml_rint_f16 __ocml_rint_f32 __ocml_rint_f64
__HIP_CONST __2f16 __ocml_rint_2f16(__2f16);
__HIP_CONST _Float16 __ocml_rint_f16(_Float16);
__HIP_CONST float __ocml_rint_f32(float);
__HIP_CONST double __ocml_rint_f64(double);
//: __ocml_rlen3_f32 __ocml_rlen3_f64
__HIP_CONST float __ocml_rlen3_f32(float, float, float);
__HIP_CONST double __ocml_rlen3_f64(double, double, double);
//: __ocml_rlen4_f32 __ocml_rlen4_f64
__HIP_CONST float __ocml_rlen4_f32(float, float, float, float);
__HIP_CONST double __ocml_rlen4_f64(double, double, double, double);
//: __ocml_round_f32 __ocml_round_f64
__HIP_CONST float __ocml_round_f32(float);
__HIP_CONST double __ocml_round_f64(double);
//: __ocml_rsqrt_2f16 __ocml_rsqrt_f16 __ocml_rsqrt_f32 __ocml_rsqrt_f64
__HIP_CONST __2f16 __ocml_rsqrt_2f16(__2f16);
__HIP_CONST _Float16 __ocml_rsqrt_f16(_Float16);
__HIP_PURE float __ocml_rsqrt_f32(float);
__HIP_PURE double __ocml_rsqrt_f64(double);
//: __ocml_scalb_f32 __ocml_scalb_f64
__HIP_CONST float __ocml_scalb_f32(float, float);
__HIP_CONST double __ocml_scalb_f64(double, double);
//: __ocml_scalbn_f32 __ocml_scalbn_f64
__HIP_CONST float __ocml_scalbn_f32(float, int);
__HIP_CONST double __ocml_scalbn_f64(double, int);
//: __ocml_signbit_f32 __ocml_signbit_f64
__HIP_CONST int __ocml_signbit_f32(float);
__HIP_CONST int __ocml_signbit_f64(double);
//: __ocml_sin_2f16 __ocml_sin_f16 __ocml_sin_f32 __ocml_sin_f64
__HIP_EXTERN __2f16 __ocml_sin_2f16(__2f16);
__HIP_EXTERN _Float16 __ocml_sin_f16(_Float16);
__HIP_EXTERN float __ocml_sin_f32(float);
__HIP_EXTERN double __ocml_sin_f64(double);
//: __ocml_sincos_f32 __ocml_sincos_f64
__HIP_EXTERN float __ocml_sincos_f32(float, __HIP_PRIVATE(float));
__HIP_EXTERN double __ocml_sincos_f64(double, __HIP_PRIVATE(double));
//: __ocml_sincospi_f32 __ocml_sincospi_f64
__HIP_EXTERN float __ocml_sincospi_f32(float, __HIP_PRIVATE(float));
__HIP_EXTERN double __ocml_sincospi_f64(double, __HIP_PRIVATE(double));
//: __ocml_sinh_f32 __ocml_sinh_f64
__HIP_PURE float __ocml_sinh_f32(float);
__HIP_PURE double __ocml_sinh_f64(double);
//: __ocml_sinpi_f32 __ocml_sinpi_f64
__HIP_EXTERN float __ocml_sinpi_f32(float);
__HIP_EXTERN double __ocml_sinpi_f64(double);
//: __ocml_sqrt_2f16 __ocml_sqrt_f16 __ocml_sqrt_f32 __ocml_sqrt_f64
__HIP_CONST __2f16 __ocml_sqrt_2f16(__2f16);
__HIP_CONST _Float16 __ocml_sqrt_f16(_Float16);
__HIP_CONST float __ocml_sqrt_f32(float);
__HIP_CONST double __ocml_sqrt_f64(double);
//: __ocml_sqrt_rte_f32 __ocml_sqrt_rte_f64
__HIP_CONST float __ocml_sqrt_rte_f32(float);
__HIP_CONST double __ocml_sqrt_rte_f64(double);
//: __ocml_sqrt_rtn_f32 __ocml_sqrt_rtn_f64
__HIP_CONST float __ocml_sqrt_rtn_f32(float);
__HIP_CONST double __ocml_sqrt_rtn_f64(double);
//: __ocml_sqrt_rtp_f32 __ocml_sqrt_rtp_f64
__HIP_CONST float __ocml_sqrt_rtp_f32(float);
__HIP_CONST double __ocml_sqrt_rtp_f64(double);
//: __ocml_sqrt_rtz_f32 __ocml_sqrt_rtz_f64
__HIP_CONST float __ocml_sqrt_rtz_f32(float);
__HIP_CONST double __ocml_sqrt_rtz_f64(double);
//: __ocml_sub_rte_f32 __ocml_sub_rte_f64
__HIP_CONST float __ocml_sub_rte_f32(float, float);
__HIP_CONST double __ocml_sub_rte_f64(double, double);
//: __ocml_sub_rtn_f32 __ocml_sub_rtn_f64
__HIP_CONST float __ocml_sub_rtn_f32(float, float);
__HIP_CONST double __ocml_sub_rtn_f64(double, double);
//: __ocml_sub_rtp_f32 __ocml_sub_rtp_f64
__HIP_CONST float __ocml_sub_rtp_f32(float, float);
__HIP_CONST double __ocml_sub_rtp_f64(double, double);
//: __ocml_sub_rtz_f32 __ocml_sub_rtz_f64
__HIP_CONST float __ocml_sub_rtz_f32(float, float);
__HIP_CONST double __ocml_sub_rtz_f64(double, double);
//: __ocml_tan_f32 __ocml_tan_f64
__HIP_EXTERN float __ocml_tan_f32(float);
__HIP_EXTERN double __ocml_tan_f64(double);
//: __ocml_tanh_f32 __ocml_tanh_f64
__HIP_PURE float __ocml_tanh_f32(float);
__HIP_PURE double __ocml_tanh_f64(double);
//: __ocml_tgamma_f32 __ocml_tgamma_f64
__HIP_EXTERN float __ocml_tgamma_f32(float);
__HIP_EXTERN double __ocml_tgamma_f64(double);
//: __ocml_trunc_2f16 __ocml_trunc_f16 __ocml_trunc_f32 __ocml_trunc_f64
__HIP_CONST __2f16 __ocml_trunc_2f16(__2f16);
__HIP_CONST _Float16 __ocml_trunc_f16(_Float16);
__HIP_CONST float __ocml_trunc_f32(float);
__HIP_CONST double __ocml_trunc_f64(double);
//: __ocml_y0_f32 __ocml_y0_f64
__HIP_EXTERN float __ocml_y0_f32(float);
__HIP_EXTERN double __ocml_y0_f64(double);
//: __ocml_y1_f32 __ocml_y1_f64
__HIP_EXTERN float __ocml_y1_f32(float);
__HIP_EXTERN double __ocml_y1_f64(double);
//: __ockl_activelane_u32
__HIP_EXTERN unsigned __ockl_activelane_u32();
//: __ockl_atomic_add_noret_f32
__HIP_EXTERN void __ockl_atomic_add_noret_f32(float *, float);
//: __ockl_clz_u16 __ockl_clz_u32 __ockl_clz_u64 __ockl_clz_u8
__HIP_CONST unsigned short __ockl_clz_u16(unsigned short);
__HIP_CONST unsigned __ockl_clz_u32(unsigned);
__HIP_CONST unsigned long long __ockl_clz_u64(unsigned long long);
__HIP_CONST unsigned char __ockl_clz_u8(unsigned char);
//: __ockl_dm_alloc
__HIP_EXTERN unsigned long long __ockl_dm_alloc(unsigned long long);
//: __ockl_dm_dealloc
__HIP_EXTERN void __ockl_dm_dealloc(unsigned long long);
//: __ockl_fdot2
__HIP_CONST float __ockl_fdot2(__2f16, __2f16, float, bool);
//: __ockl_fprintf_append_args
__HIP_EXTERN unsigned long long __ockl_fprintf_append_args(unsigned long long, unsigned, unsigned long long, unsigned long long, unsigned long long, unsigned long long, unsigned long long, unsigned long long, unsigned long long, unsigned);
//: __ockl_fprintf_append_string_n
__HIP_EXTERN unsigned long long __ockl_fprintf_append_string_n(unsigned long long, const char *, unsigned long long, unsigned);
//: __ockl_fprintf_stderr_begin
__HIP_EXTERN unsigned long long __ockl_fprintf_stderr_begin();
//: __ockl_get_global_id
__HIP_CONST unsigned long __ockl_get_global_id(unsigned);
//: __ockl_get_group_id
__HIP_CONST unsigned long __ockl_get_group_id(unsigned);
//: __ockl_get_local_id
__HIP_CONST unsigned long __ockl_get_local_id(unsigned);
//: __ockl_get_local_size
__HIP_CONST unsigned long __ockl_get_local_size(unsigned);
//: __ockl_get_num_groups
__HIP_CONST unsigned long __ockl_get_num_groups(unsigned);
//: __ockl_grid_is_valid
__HIP_CONST int __ockl_grid_is_valid();
//: __ockl_grid_sync
__HIP_EXTERN void __ockl_grid_sync();
//: __ockl_gws_barrier
__HIP_EXTERN void __ockl_gws_barrier(unsigned, unsigned);
//: __ockl_gws_init
__HIP_EXTERN void __ockl_gws_init(unsigned, unsigned);
//: __ockl_image_channel_data_type_1D __ockl_image_channel_data_type_1Da __ockl_image_channel_data_type_1Db __ockl_image_channel_data_type_2D __ockl_image_channel_data_type_2Da __ockl_image_channel_data_type_2Dad __ockl_image_channel_data_type_2Dd __ockl_image_channel_data_type_3D __ockl_image_channel_data_type_CM __ockl_image_channel_data_type_CMa
__HIP_EXTERN int __ockl_image_channel_data_type_1D(__hip_descriptor);
__HIP_EXTERN int __ockl_image_channel_data_type_1Da(__hip_descriptor);
__HIP_EXTERN int __ockl_image_channel_data_type_1Db(__hip_descriptor);
__HIP_EXTERN int __ockl_image_channel_data_type_2D(__hip_descriptor);
__HIP_EXTERN int __ockl_image_channel_data_type_2Da(__hip_descriptor);
__HIP_EXTERN int __ockl_image_channel_data_type_2Dad(__hip_descriptor);
__HIP_EXTERN int __ockl_image_channel_data_type_2Dd(__hip_descriptor);
__HIP_EXTERN int __ockl_image_channel_data_type_3D(__hip_descriptor);
__HIP_EXTERN int __ockl_image_channel_data_type_CM(__hip_descriptor);
__HIP_EXTERN int __ockl_image_channel_data_type_CMa(__hip_descriptor);
//: __ockl_image_channel_order_1D __ockl_image_channel_order_1Da __ockl_image_channel_order_1Db __ockl_image_channel_order_2D __ockl_image_channel_order_2Da __ockl_image_channel_order_2Dad __ockl_image_channel_order_2Dd __ockl_image_channel_order_3D __ockl_image_channel_order_CM __ockl_image_channel_order_CMa
__HIP_EXTERN int __ockl_image_channel_order_1D(__hip_descriptor);
__HIP_EXTERN int __ockl_image_channel_order_1Da(__hip_descriptor);
__HIP_EXTERN int __ockl_image_channel_order_1Db(__hip_descriptor);
__HIP_EXTERN int __ockl_image_channel_order_2D(__hip_descriptor);
__HIP_EXTERN int __ockl_image_channel_order_2Da(__hip_descriptor);
__HIP_EXTERN int __ockl_image_channel_order_2Dad(__hip_descriptor);
__HIP_EXTERN int __ockl_image_channel_order_2Dd(__hip_descriptor);
__HIP_EXTERN int __ockl_image_channel_order_3D(__hip_descriptor);
__HIP_EXTERN int __ockl_image_channel_order_CM(__hip_descriptor);
__HIP_EXTERN int __ockl_image_channel_order_CMa(__hip_descriptor);
//: __ockl_image_gather4a_2D
__HIP_EXTERN __hip_float4 __ockl_image_gather4a_2D(__hip_descriptor, __hip_descriptor, __hip_float2);
//: __ockl_image_gather4b_2D
__HIP_EXTERN __hip_float4 __ockl_image_gather4b_2D(__hip_descriptor, __hip_descriptor, __hip_float2);
//: __ockl_image_gather4g_2D
__HIP_EXTERN __hip_float4 __ockl_image_gather4g_2D(__hip_descriptor, __hip_descriptor, __hip_float2);
//: __ockl_image_gather4r_2D
__HIP_EXTERN __hip_float4 __ockl_image_gather4r_2D(__hip_descriptor, __hip_descriptor, __hip_float2);
//: __ockl_image_load_1D __ockl_image_load_1Da __ockl_image_load_1Db __ockl_image_load_2D __ockl_image_load_2Da __ockl_image_load_3D __ockl_image_load_CM __ockl_image_load_CMa
__HIP_EXTERN __hip_float4 __ockl_image_load_1D(__hip_descriptor, int);
__HIP_EXTERN __hip_float4 __ockl_image_load_1Da(__hip_descriptor, __hip_int2);
__HIP_EXTERN __hip_float4 __ockl_image_load_1Db(__hip_descriptor, int);
__HIP_EXTERN __hip_float4 __ockl_image_load_2D(__hip_descriptor, __hip_int2);
__HIP_EXTERN __hip_float4 __ockl_image_load_2Da(__hip_descriptor, __hip_int4);
__HIP_EXTERN __hip_float4 __ockl_image_load_3D(__hip_descriptor, __hip_int4);
__HIP_EXTERN __hip_float4 __ockl_image_load_CM(__hip_descriptor, __hip_int2, int);
__HIP_EXTERN __hip_float4 __ockl_image_load_CMa(__hip_descriptor, __hip_int4, int);
//: __ockl_image_load_lod_1D __ockl_image_load_lod_1Da __ockl_image_load_lod_2D __ockl_image_load_lod_2Da __ockl_image_load_lod_3D __ockl_image_load_lod_CM __ockl_image_load_lod_CMa
__HIP_EXTERN __hip_float4 __ockl_image_load_lod_1D(__hip_descriptor, int, int);
__HIP_EXTERN __hip_float4 __ockl_image_load_lod_1Da(__hip_descriptor, __hip_int2, int);
__HIP_EXTERN __hip_float4 __ockl_image_load_lod_2D(__hip_descriptor, __hip_int2, int);
__HIP_EXTERN __hip_float4 __ockl_image_load_lod_2Da(__hip_descriptor, __hip_int4, int);
__HIP_EXTERN __hip_float4 __ockl_image_load_lod_3D(__hip_descriptor, __hip_int4, int);
__HIP_EXTERN __hip_float4 __ockl_image_load_lod_CM(__hip_descriptor, __hip_int2, int, int);
__HIP_EXTERN __hip_float4 __ockl_image_load_lod_CMa(__hip_descriptor, __hip_int4, int, int);
//: __ockl_image_sample_1D __ockl_image_sample_1Da __ockl_image_sample_2D __ockl_image_sample_2Da __ockl_image_sample_3D __ockl_image_sample_CM __ockl_image_sample_CMa
__HIP_EXTERN __hip_float4 __ockl_image_sample_1D(__hip_descriptor, __hip_descriptor, float);
__HIP_EXTERN __hip_float4 __ockl_image_sample_1Da(__hip_descriptor, __hip_descriptor, __hip_float2);
__HIP_EXTERN __hip_float4 __ockl_image_sample_2D(__hip_descriptor, __hip_descriptor, __hip_float2);
__HIP_EXTERN __hip_float4 __ockl_image_sample_2Da(__hip_descriptor, __hip_descriptor, __hip_float4);
__HIP_EXTERN __hip_float4 __ockl_image_sample_3D(__hip_descriptor, __hip_descriptor, __hip_float4);
__HIP_EXTERN __hip_float4 __ockl_image_sample_CM(__hip_descriptor, __hip_descriptor, __hip_float4);
__HIP_EXTERN __hip_float4 __ockl_image_sample_CMa(__hip_descriptor, __hip_descriptor, __hip_float4);
//: __ockl_image_sample_grad_1D __ockl_image_sample_grad_1Da __ockl_image_sample_grad_2D __ockl_image_sample_grad_2Da __ockl_image_sample_grad_3D
__HIP_EXTERN __hip_float4 __ockl_image_sample_grad_1D(__hip_descriptor, __hip_descriptor, float, float, float);
__HIP_EXTERN __hip_float4 __ockl_image_sample_grad_1Da(__hip_descriptor, __hip_descriptor, __hip_float2, float, float);
__HIP_EXTERN __hip_float4 __ockl_image_sample_grad_2D(__hip_descriptor, __hip_descriptor, __hip_float2, __hip_float2, __hip_float2);
__HIP_EXTERN __hip_float4 __ockl_image_sample_grad_2Da(__hip_descriptor, __hip_descriptor, __hip_float4, __hip_float2, __hip_float2);
__HIP_EXTERN __hip_float4 __ockl_image_sample_grad_3D(__hip_descriptor, __hip_descriptor, __hip_float4, __hip_float4, __hip_float4);
//: __ockl_image_sample_lod_1D __ockl_image_sample_lod_1Da __ockl_image_sample_lod_2D __ockl_image_sample_lod_2Da __ockl_image_sample_lod_3D __ockl_image_sample_lod_CM __ockl_image_sample_lod_CMa
__HIP_EXTERN __hip_float4 __ockl_image_sample_lod_1D(__hip_descriptor, __hip_descriptor, float, float);
__HIP_EXTERN __hip_float4 __ockl_image_sample_lod_1Da(__hip_descriptor, __hip_descriptor, __hip_float2, float);
__HIP_EXTERN __hip_float4 __ockl_image_sample_lod_2D(__hip_descriptor, __hip_descriptor, __hip_float2, float);
__HIP_EXTERN __hip_float4 __ockl_image_sample_lod_2Da(__hip_descriptor, __hip_descriptor, __hip_float4, float);
__HIP_EXTERN __hip_float4 __ockl_image_sample_lod_3D(__hip_descriptor, __hip_descriptor, __hip_float4, float);
__HIP_EXTERN __hip_float4 __ockl_image_sample_lod_CM(__hip_descriptor, __hip_descriptor, __hip_float4, float);
__HIP_EXTERN __hip_float4 __ockl_image_sample_lod_CMa(__hip_descriptor, __hip_descriptor, __hip_float4, float);
//: __ockl_image_store_1D __ockl_image_store_1Da __ockl_image_store_2D __ockl_image_store_2Da __ockl_image_store_3D __ockl_image_store_CM __ockl_image_store_CMa
__HIP_EXTERN void __ockl_image_store_1D(__hip_descriptor, int, __hip_float4);
__HIP_EXTERN void __ockl_image_store_1Da(__hip_descriptor, __hip_int2, __hip_float4);
__HIP_EXTERN void __ockl_image_store_2D(__hip_descriptor, __hip_int2, __hip_float4);
__HIP_EXTERN void __ockl_image_store_2Da(__hip_descriptor, __hip_int4, __hip_float4);
__HIP_EXTERN void __ockl_image_store_3D(__hip_descriptor, __hip_int4, __hip_float4);
__HIP_EXTERN void __ockl_image_store_CM(__hip_descriptor, __hip_int2, int, __hip_float4);
__HIP_EXTERN void __ockl_image_store_CMa(__hip_descriptor, __hip_int4, int, __hip_float4);
//: __ockl_image_store_lod_1D __ockl_image_store_lod_1Da __ockl_image_store_lod_2D __ockl_image_store_lod_2Da __ockl_image_store_lod_3D __ockl_image_store_lod_CM __ockl_image_store_lod_CMa
__HIP_EXTERN void __ockl_image_store_lod_1D(__hip_descriptor, int, int, __hip_float4);
__HIP_EXTERN void __ockl_image_store_lod_1Da(__hip_descriptor, __hip_int2, int, __hip_float4);
__HIP_EXTERN void __ockl_image_store_lod_2D(__hip_descriptor, __hip_int2, int, __hip_float4);
__HIP_EXTERN void __ockl_image_store_lod_2Da(__hip_descriptor, __hip_int4, int, __hip_float4);
__HIP_EXTERN void __ockl_image_store_lod_3D(__hip_descriptor, __hip_int4, int, __hip_float4);
__HIP_EXTERN void __ockl_image_store_lod_CM(__hip_descriptor, __hip_int2, int, int, __hip_float4);
__HIP_EXTERN void __ockl_image_store_lod_CMa(__hip_descriptor, __hip_int4, int, int, __hip_float4);
//: __ockl_lane_u32
__HIP_CONST unsigned __ockl_lane_u32();
//: __ockl_mul24_i32 __ockl_mul24_u32
__HIP_CONST int __ockl_mul24_i32(int, int);
__HIP_CONST unsigned __ockl_mul24_u32(unsigned, unsigned);
//: __ockl_mul_hi_i32 __ockl_mul_hi_u32
__HIP_CONST int __ockl_mul_hi_i32(int, int);
__HIP_CONST unsigned __ockl_mul_hi_u32(unsigned, unsigned);
//: __ockl_multi_grid_grid_rank
__HIP_CONST unsigned __ockl_multi_grid_grid_rank();
//: __ockl_multi_grid_is_valid
__HIP_CONST int __ockl_multi_grid_is_valid();
//: __ockl_multi_grid_num_grids
__HIP_CONST unsigned __ockl_multi_grid_num_grids();
//: __ockl_multi_grid_size
__HIP_CONST unsigned __ockl_multi_grid_size();
//: __ockl_multi_grid_sync
__HIP_EXTERN void __ockl_multi_grid_sync();
//: __ockl_multi_grid_thread_rank
__HIP_CONST unsigned __ockl_multi_grid_thread_rank();
//: __ockl_sadd_u32
__HIP_CONST unsigned __ockl_sadd_u32(unsigned, unsigned, unsigned);
//: __ockl_sdot2
__HIP_CONST int __ockl_sdot2(__hip_short2, __hip_short2, int, bool);
//: __ockl_sdot4
__HIP_CONST int __ockl_sdot4(__hip_char4, __hip_char4, int, bool);
//: __ockl_sdot8
__HIP_CONST int __ockl_sdot8(int, int, int, bool);
//: __ockl_steadyctr_u64
__HIP_EXTERN unsigned long long __ockl_steadyctr_u64();
//: __ockl_udot2
__HIP_CONST unsigned __ockl_udot2(__hip_ushort2, __hip_ushort2, unsigned, bool);
//: __ockl_udot4
__HIP_CONST unsigned __ockl_udot4(__hip_uchar4, __hip_uchar4, unsigned, bool);
//: __ockl_udot8
__HIP_CONST unsigned __ockl_udot8(unsigned, unsigned, unsigned, bool);
//: __ockl_wfall_i32
__HIP_CONST bool __ockl_wfall_i32(int);
//: __ockl_wfany_i32
__HIP_CONST bool __ockl_wfany_i32(int);
//: __ockl_wfred_add_f32 __ockl_wfred_add_f64 __ockl_wfred_add_i32 __ockl_wfred_add_i64 __ockl_wfred_add_u32 __ockl_wfred_add_u64
__HIP_CONST float __ockl_wfred_add_f32(float);
__HIP_CONST double __ockl_wfred_add_f64(double);
__HIP_CONST int __ockl_wfred_add_i32(int);
__HIP_CONST long long __ockl_wfred_add_i64(long long);
__HIP_CONST unsigned __ockl_wfred_add_u32(unsigned);
__HIP_CONST unsigned long long __ockl_wfred_add_u64(unsigned long long);
//: __ockl_wfred_and_i32 __ockl_wfred_and_i64 __ockl_wfred_and_u32 __ockl_wfred_and_u64
__HIP_CONST int __ockl_wfred_and_i32(int);
__HIP_CONST long long __ockl_wfred_and_i64(long long);
__HIP_CONST unsigned __ockl_wfred_and_u32(unsigned);
__HIP_CONST unsigned long long __ockl_wfred_and_u64(unsigned long long);
//: __ockl_wfred_max_f32 __ockl_wfred_max_f64 __ockl_wfred_max_i32 __ockl_wfred_max_i64 __ockl_wfred_max_u32 __ockl_wfred_max_u64
__HIP_CONST float __ockl_wfred_max_f32(float);
__HIP_CONST double __ockl_wfred_max_f64(double);
__HIP_CONST int __ockl_wfred_max_i32(int);
__HIP_CONST long long __ockl_wfred_max_i64(long long);
__HIP_CONST unsigned __ockl_wfred_max_u32(unsigned);
__HIP_CONST unsigned long long __ockl_wfred_max_u64(unsigned long long);
//: __ockl_wfred_min_f32 __ockl_wfred_min_f64 __ockl_wfred_min_i32 __ockl_wfred_min_i64 __ockl_wfred_min_u32 __ockl_wfred_min_u64
__HIP_CONST float __ockl_wfred_min_f32(float);
__HIP_CONST double __ockl_wfred_min_f64(double);
__HIP_CONST int __ockl_wfred_min_i32(int);
__HIP_CONST long long __ockl_wfred_min_i64(long long);
__HIP_CONST unsigned __ockl_wfred_min_u32(unsigned);
__HIP_CONST unsigned long long __ockl_wfred_min_u64(unsigned long long);
//: __ockl_wfred_or_i32 __ockl_wfred_or_i64 __ockl_wfred_or_u32 __ockl_wfred_or_u64
__HIP_CONST int __ockl_wfred_or_i32(int);
__HIP_CONST long long __ockl_wfred_or_i64(long long);
__HIP_CONST unsigned __ockl_wfred_or_u32(unsigned);
__HIP_CONST unsigned long long __ockl_wfred_or_u64(unsigned long long);
//: __ockl_wfred_xor_i32 __ockl_wfred_xor_i64 __ockl_wfred_xor_u32 __ockl_wfred_xor_u64
__HIP_CONST int __ockl_wfred_xor_i32(int);
__HIP_CONST long long __ockl_wfred_xor_i64(long long);
__HIP_CONST unsigned __ockl_wfred_xor_u32(unsigned);
__HIP_CONST unsigned long long __ockl_wfred_xor_u64(unsigned long long);
//: __ockl_wgred_add_i32
__HIP_EXTERN int __ockl_wgred_add_i32(int);
//: __ockl_wgred_and_i32
__HIP_EXTERN int __ockl_wgred_and_i32(int);
//: __ockl_wgred_or_i32
__HIP_EXTERN int __ockl_wgred_or_i32(int);
