// The part of the math library that is NVIDIA's own.
//: __HIP_LIBRARY
#define __HIP_LIBRARY(ocml, libdevice) __asm__(libdevice)
//: __HIP_LIBRARY_ON_NVIDIA
#define __HIP_LIBRARY_ON_NVIDIA(type, name, builtin, libdevice) __device__ type name(type) __asm__(libdevice);
//: __HIP_HALF_LIBRARY
#define __HIP_HALF_LIBRARY(name, ocml, libdevice) __device__ float name(float) __asm__(libdevice);
//: __HIP_MIXED
// What min and max of two different types compare and return, as in CUDA.
#define __HIP_MIXED __hip_sum<_Tp, _Up>
template <class _Tp, class _Up> using __hip_sum = decltype(_Tp() + _Up());
//: __sinf
__HIP_MATH_1(float, __sinf, __nvvm_sin_approx_f)
//: __cosf
__HIP_MATH_1(float, __cosf, __nvvm_cos_approx_f)
//: __log2f
__HIP_MATH_1(float, __log2f, __nvvm_lg2_approx_f)
//: __saturatef
__HIP_MATH_1(float, __saturatef, __nvvm_saturate_f)
//: __fdividef
__HIP_MATH_2(float, __fdividef, __nvvm_div_approx_f)
//: fdividef
#ifdef __CLANG_GPU_APPROX_TRANSCENDENTALS__
__HIP_MATH_2(float, fdividef, __fdividef)
#else
__device__ inline float fdividef(float __x, float __y) { return __x / __y; }
#endif
//: __tanf
__device__ inline float __tanf(float __x) { return __fdividef(__sinf(__x), __cosf(__x)); }
//: __expf
__device__ inline float __expf(float __x) { return __nvvm_ex2_approx_f(__x * 1.44269504088896341f); }
//: __exp10f
__device__ inline float __exp10f(float __x) { return __nvvm_ex2_approx_f(__x * 3.32192809488736235f); }
//: __logf
__device__ inline float __logf(float __x) { return __log2f(__x) * 0.693147180559945309f; }
//: __log10f
__device__ inline float __log10f(float __x) { return __log2f(__x) * 0.301029995663981195f; }
//: __powf
__device__ inline float __powf(float __x, float __y) { return __nvvm_ex2_approx_f(__y * __log2f(__x)); }
//: __frsqrt_rn
__device__ float __frsqrt_rn(float) __asm__("__nv_frsqrt_rn");
//: __fadd_rn
__HIP_MATH_2(float, __fadd_rn, __nvvm_add_rn_f)
//: __fsub_rn
__device__ inline float __fsub_rn(float __x, float __y) { return __nvvm_add_rn_f(__x, -__y); }
//: __fmul_rn
__HIP_MATH_2(float, __fmul_rn, __nvvm_mul_rn_f)
//: __fdiv_rn
__HIP_MATH_2(float, __fdiv_rn, __nvvm_div_rn_f)
//: __frcp_rn
__HIP_MATH_1(float, __frcp_rn, __nvvm_rcp_rn_f)
//: __fsqrt_rn
__HIP_MATH_1(float, __fsqrt_rn, __nvvm_sqrt_rn_f)
//: __fmaf_rn
__HIP_MATH_3(float, __fmaf_rn, __nvvm_fma_rn_f)
//: __fadd_rd
__HIP_MATH_2(float, __fadd_rd, __nvvm_add_rm_f)
//: __fsub_rd
__device__ inline float __fsub_rd(float __x, float __y) { return __nvvm_add_rm_f(__x, -__y); }
//: __fmul_rd
__HIP_MATH_2(float, __fmul_rd, __nvvm_mul_rm_f)
//: __fdiv_rd
__HIP_MATH_2(float, __fdiv_rd, __nvvm_div_rm_f)
//: __frcp_rd
__HIP_MATH_1(float, __frcp_rd, __nvvm_rcp_rm_f)
//: __fsqrt_rd
__HIP_MATH_1(float, __fsqrt_rd, __nvvm_sqrt_rm_f)
//: __fmaf_rd
__HIP_MATH_3(float, __fmaf_rd, __nvvm_fma_rm_f)
//: __fadd_ru
__HIP_MATH_2(float, __fadd_ru, __nvvm_add_rp_f)
//: __fsub_ru
__device__ inline float __fsub_ru(float __x, float __y) { return __nvvm_add_rp_f(__x, -__y); }
//: __fmul_ru
__HIP_MATH_2(float, __fmul_ru, __nvvm_mul_rp_f)
//: __fdiv_ru
__HIP_MATH_2(float, __fdiv_ru, __nvvm_div_rp_f)
//: __frcp_ru
__HIP_MATH_1(float, __frcp_ru, __nvvm_rcp_rp_f)
//: __fsqrt_ru
__HIP_MATH_1(float, __fsqrt_ru, __nvvm_sqrt_rp_f)
//: __fmaf_ru
__HIP_MATH_3(float, __fmaf_ru, __nvvm_fma_rp_f)
//: __fadd_rz
__HIP_MATH_2(float, __fadd_rz, __nvvm_add_rz_f)
//: __fsub_rz
__device__ inline float __fsub_rz(float __x, float __y) { return __nvvm_add_rz_f(__x, -__y); }
//: __fmul_rz
__HIP_MATH_2(float, __fmul_rz, __nvvm_mul_rz_f)
//: __fdiv_rz
__HIP_MATH_2(float, __fdiv_rz, __nvvm_div_rz_f)
//: __frcp_rz
__HIP_MATH_1(float, __frcp_rz, __nvvm_rcp_rz_f)
//: __fsqrt_rz
__HIP_MATH_1(float, __fsqrt_rz, __nvvm_sqrt_rz_f)
//: __fmaf_rz
__HIP_MATH_3(float, __fmaf_rz, __nvvm_fma_rz_f)
//: __dadd_rn
__HIP_MATH_2(double, __dadd_rn, __nvvm_add_rn_d)
//: __dsub_rn
__device__ inline double __dsub_rn(double __x, double __y) { return __nvvm_add_rn_d(__x, -__y); }
//: __dmul_rn
__HIP_MATH_2(double, __dmul_rn, __nvvm_mul_rn_d)
//: __ddiv_rn
__HIP_MATH_2(double, __ddiv_rn, __nvvm_div_rn_d)
//: __drcp_rn
__HIP_MATH_1(double, __drcp_rn, __nvvm_rcp_rn_d)
//: __dsqrt_rn
__HIP_MATH_1(double, __dsqrt_rn, __nvvm_sqrt_rn_d)
//: __fma_rn
__HIP_MATH_3(double, __fma_rn, __nvvm_fma_rn_d)
//: __dadd_rd
__HIP_MATH_2(double, __dadd_rd, __nvvm_add_rm_d)
//: __dsub_rd
__device__ inline double __dsub_rd(double __x, double __y) { return __nvvm_add_rm_d(__x, -__y); }
//: __dmul_rd
__HIP_MATH_2(double, __dmul_rd, __nvvm_mul_rm_d)
//: __ddiv_rd
__HIP_MATH_2(double, __ddiv_rd, __nvvm_div_rm_d)
//: __drcp_rd
__HIP_MATH_1(double, __drcp_rd, __nvvm_rcp_rm_d)
//: __dsqrt_rd
__HIP_MATH_1(double, __dsqrt_rd, __nvvm_sqrt_rm_d)
//: __fma_rd
__HIP_MATH_3(double, __fma_rd, __nvvm_fma_rm_d)
//: __dadd_ru
__HIP_MATH_2(double, __dadd_ru, __nvvm_add_rp_d)
//: __dsub_ru
__device__ inline double __dsub_ru(double __x, double __y) { return __nvvm_add_rp_d(__x, -__y); }
//: __dmul_ru
__HIP_MATH_2(double, __dmul_ru, __nvvm_mul_rp_d)
//: __ddiv_ru
__HIP_MATH_2(double, __ddiv_ru, __nvvm_div_rp_d)
//: __drcp_ru
__HIP_MATH_1(double, __drcp_ru, __nvvm_rcp_rp_d)
//: __dsqrt_ru
__HIP_MATH_1(double, __dsqrt_ru, __nvvm_sqrt_rp_d)
//: __fma_ru
__HIP_MATH_3(double, __fma_ru, __nvvm_fma_rp_d)
//: __dadd_rz
__HIP_MATH_2(double, __dadd_rz, __nvvm_add_rz_d)
//: __dsub_rz
__device__ inline double __dsub_rz(double __x, double __y) { return __nvvm_add_rz_d(__x, -__y); }
//: __dmul_rz
__HIP_MATH_2(double, __dmul_rz, __nvvm_mul_rz_d)
//: __ddiv_rz
__HIP_MATH_2(double, __ddiv_rz, __nvvm_div_rz_d)
//: __drcp_rz
__HIP_MATH_1(double, __drcp_rz, __nvvm_rcp_rz_d)
//: __dsqrt_rz
__HIP_MATH_1(double, __dsqrt_rz, __nvvm_sqrt_rz_d)
//: __fma_rz
__HIP_MATH_3(double, __fma_rz, __nvvm_fma_rz_d)
//: frexpf
__device__ float frexpf(float, int *) __asm__("__nv_frexpf");
//: frexp
__device__ double frexp(double, int *) __asm__("__nv_frexp");
//: ldexpf
__device__ float ldexpf(float, int) __asm__("__nv_ldexpf");
//: ldexp
__device__ double ldexp(double, int) __asm__("__nv_ldexp");
//: modff
__device__ float modff(float, float *) __asm__("__nv_modff");
//: modf
__device__ double modf(double, double *) __asm__("__nv_modf");
//: remquof
__device__ float remquof(float, float, int *) __asm__("__nv_remquof");
//: remquo
__device__ double remquo(double, double, int *) __asm__("__nv_remquo");
//: sincosf
__device__ void sincosf(float, float *, float *) __asm__("__nv_sincosf");
//: sincos
__device__ void sincos(double, double *, double *) __asm__("__nv_sincos");
//: sincospif
__device__ void sincospif(float, float *, float *) __asm__("__nv_sincospif");
//: sincospi
__device__ void sincospi(double, double *, double *) __asm__("__nv_sincospi");
//: jnf
__device__ float jnf(int, float) __asm__("__nv_jnf");
//: jn
__device__ double jn(int, double) __asm__("__nv_jn");
//: ynf
__device__ float ynf(int, float) __asm__("__nv_ynf");
//: yn
__device__ double yn(int, double) __asm__("__nv_yn");
//: normf
__device__ float normf(int, const float *) __asm__("__nv_normf");
//: norm
__device__ double norm(int, const double *) __asm__("__nv_norm");
//: rnormf
__device__ float rnormf(int, const float *) __asm__("__nv_rnormf");
//: rnorm
__device__ double rnorm(int, const double *) __asm__("__nv_rnorm");
//: __float2int_rn
// Conversions with a stated rounding: to nearest even (rn), down (rd), up (ru) and towards zero (rz).
// Those to integers saturate.
__HIP_CONVERSION(int, __float2int_rn, float, __nvvm_f2i_rn)
//: __float2int_rd
__HIP_CONVERSION(int, __float2int_rd, float, __nvvm_f2i_rm)
//: __float2int_ru
__HIP_CONVERSION(int, __float2int_ru, float, __nvvm_f2i_rp)
//: __float2int_rz
__HIP_CONVERSION(int, __float2int_rz, float, __nvvm_f2i_rz)
//: __float2uint_rn
__HIP_CONVERSION(unsigned, __float2uint_rn, float, __nvvm_f2ui_rn)
//: __float2uint_rd
__HIP_CONVERSION(unsigned, __float2uint_rd, float, __nvvm_f2ui_rm)
//: __float2uint_ru
__HIP_CONVERSION(unsigned, __float2uint_ru, float, __nvvm_f2ui_rp)
//: __float2uint_rz
__HIP_CONVERSION(unsigned, __float2uint_rz, float, __nvvm_f2ui_rz)
//: __float2ll_rn
__HIP_CONVERSION(long long, __float2ll_rn, float, __nvvm_f2ll_rn)
//: __float2ll_rd
__HIP_CONVERSION(long long, __float2ll_rd, float, __nvvm_f2ll_rm)
//: __float2ll_ru
__HIP_CONVERSION(long long, __float2ll_ru, float, __nvvm_f2ll_rp)
//: __float2ll_rz
__HIP_CONVERSION(long long, __float2ll_rz, float, __nvvm_f2ll_rz)
//: __float2ull_rn
__HIP_CONVERSION(unsigned long long, __float2ull_rn, float, __nvvm_f2ull_rn)
//: __float2ull_rd
__HIP_CONVERSION(unsigned long long, __float2ull_rd, float, __nvvm_f2ull_rm)
//: __float2ull_ru
__HIP_CONVERSION(unsigned long long, __float2ull_ru, float, __nvvm_f2ull_rp)
//: __float2ull_rz
__HIP_CONVERSION(unsigned long long, __float2ull_rz, float, __nvvm_f2ull_rz)
//: __int2float_rn
__HIP_CONVERSION(float, __int2float_rn, int, __nvvm_i2f_rn)
//: __int2float_rd
__HIP_CONVERSION(float, __int2float_rd, int, __nvvm_i2f_rm)
//: __int2float_ru
__HIP_CONVERSION(float, __int2float_ru, int, __nvvm_i2f_rp)
//: __int2float_rz
__HIP_CONVERSION(float, __int2float_rz, int, __nvvm_i2f_rz)
//: __uint2float_rn
__HIP_CONVERSION(float, __uint2float_rn, unsigned, __nvvm_ui2f_rn)
//: __uint2float_rd
__HIP_CONVERSION(float, __uint2float_rd, unsigned, __nvvm_ui2f_rm)
//: __uint2float_ru
__HIP_CONVERSION(float, __uint2float_ru, unsigned, __nvvm_ui2f_rp)
//: __uint2float_rz
__HIP_CONVERSION(float, __uint2float_rz, unsigned, __nvvm_ui2f_rz)
//: __ll2float_rn
__HIP_CONVERSION(float, __ll2float_rn, long long, __nvvm_ll2f_rn)
//: __ll2float_rd
__HIP_CONVERSION(float, __ll2float_rd, long long, __nvvm_ll2f_rm)
//: __ll2float_ru
__HIP_CONVERSION(float, __ll2float_ru, long long, __nvvm_ll2f_rp)
//: __ll2float_rz
__HIP_CONVERSION(float, __ll2float_rz, long long, __nvvm_ll2f_rz)
//: __ull2float_rn
__HIP_CONVERSION(float, __ull2float_rn, unsigned long long, __nvvm_ull2f_rn)
//: __ull2float_rd
__HIP_CONVERSION(float, __ull2float_rd, unsigned long long, __nvvm_ull2f_rm)
//: __ull2float_ru
__HIP_CONVERSION(float, __ull2float_ru, unsigned long long, __nvvm_ull2f_rp)
//: __ull2float_rz
__HIP_CONVERSION(float, __ull2float_rz, unsigned long long, __nvvm_ull2f_rz)
//: __double2int_rn
__HIP_CONVERSION(int, __double2int_rn, double, __nvvm_d2i_rn)
//: __double2int_rd
__HIP_CONVERSION(int, __double2int_rd, double, __nvvm_d2i_rm)
//: __double2int_ru
__HIP_CONVERSION(int, __double2int_ru, double, __nvvm_d2i_rp)
//: __double2int_rz
__HIP_CONVERSION(int, __double2int_rz, double, __nvvm_d2i_rz)
//: __double2uint_rn
__HIP_CONVERSION(unsigned, __double2uint_rn, double, __nvvm_d2ui_rn)
//: __double2uint_rd
__HIP_CONVERSION(unsigned, __double2uint_rd, double, __nvvm_d2ui_rm)
//: __double2uint_ru
__HIP_CONVERSION(unsigned, __double2uint_ru, double, __nvvm_d2ui_rp)
//: __double2uint_rz
__HIP_CONVERSION(unsigned, __double2uint_rz, double, __nvvm_d2ui_rz)
//: __double2ll_rn
__HIP_CONVERSION(long long, __double2ll_rn, double, __nvvm_d2ll_rn)
//: __double2ll_rd
__HIP_CONVERSION(long long, __double2ll_rd, double, __nvvm_d2ll_rm)
//: __double2ll_ru
__HIP_CONVERSION(long long, __double2ll_ru, double, __nvvm_d2ll_rp)
//: __double2ll_rz
__HIP_CONVERSION(long long, __double2ll_rz, double, __nvvm_d2ll_rz)
//: __double2ull_rn
__HIP_CONVERSION(unsigned long long, __double2ull_rn, double, __nvvm_d2ull_rn)
//: __double2ull_rd
__HIP_CONVERSION(unsigned long long, __double2ull_rd, double, __nvvm_d2ull_rm)
//: __double2ull_ru
__HIP_CONVERSION(unsigned long long, __double2ull_ru, double, __nvvm_d2ull_rp)
//: __double2ull_rz
__HIP_CONVERSION(unsigned long long, __double2ull_rz, double, __nvvm_d2ull_rz)
//: __int2double_rn
__HIP_CONVERSION(double, __int2double_rn, int, __nvvm_i2d_rn)
//: __uint2double_rn
__HIP_CONVERSION(double, __uint2double_rn, unsigned, __nvvm_ui2d_rn)
//: __ll2double_rn
__HIP_CONVERSION(double, __ll2double_rn, long long, __nvvm_ll2d_rn)
//: __ll2double_rd
__HIP_CONVERSION(double, __ll2double_rd, long long, __nvvm_ll2d_rm)
//: __ll2double_ru
__HIP_CONVERSION(double, __ll2double_ru, long long, __nvvm_ll2d_rp)
//: __ll2double_rz
__HIP_CONVERSION(double, __ll2double_rz, long long, __nvvm_ll2d_rz)
//: __ull2double_rn
__HIP_CONVERSION(double, __ull2double_rn, unsigned long long, __nvvm_ull2d_rn)
//: __ull2double_rd
__HIP_CONVERSION(double, __ull2double_rd, unsigned long long, __nvvm_ull2d_rm)
//: __ull2double_ru
__HIP_CONVERSION(double, __ull2double_ru, unsigned long long, __nvvm_ull2d_rp)
//: __ull2double_rz
__HIP_CONVERSION(double, __ull2double_rz, unsigned long long, __nvvm_ull2d_rz)
//: __double2float_rn
__HIP_CONVERSION(float, __double2float_rn, double, __nvvm_d2f_rn)
//: __double2float_rd
__HIP_CONVERSION(float, __double2float_rd, double, __nvvm_d2f_rm)
//: __double2float_ru
__HIP_CONVERSION(float, __double2float_ru, double, __nvvm_d2f_rp)
//: __double2float_rz
__HIP_CONVERSION(float, __double2float_rz, double, __nvvm_d2f_rz)
