// Conversions with a stated rounding: to nearest even (rn), down (rd), up (ru) and towards zero (rz).
//: __float2int_rn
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
