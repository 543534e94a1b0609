// Conversions with a stated rounding: to nearest even (rn), down (rd), up (ru) and towards zero (rz).
//: __HIP_CONVERSION
#define __HIP_CONVERSION(to, name, from, rounding) __device__ inline to name(from __x) { return (to)rounding(__x); }
//: __HIP_DIRECTED
#define __HIP_DIRECTED(to, name, from, function) \
  extern "C" __device__ __attribute__((const)) to function(from); \
  __HIP_CONVERSION(to, name, from, function)
//: __HIP_SAME_BITS
#define __HIP_SAME_BITS(to, name, from) __device__ inline to name(from __x) { return __builtin_bit_cast(to, __x); }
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
__HIP_DIRECTED(float, __int2float_rd, int, __ocml_cvtrtn_f32_s32)
//: __int2float_ru
__HIP_DIRECTED(float, __int2float_ru, int, __ocml_cvtrtp_f32_s32)
//: __int2float_rz
__HIP_DIRECTED(float, __int2float_rz, int, __ocml_cvtrtz_f32_s32)
//: __uint2float_rn
__HIP_CONVERSION(float, __uint2float_rn, unsigned, )
//: __uint2float_rd
__HIP_DIRECTED(float, __uint2float_rd, unsigned, __ocml_cvtrtn_f32_u32)
//: __uint2float_ru
__HIP_DIRECTED(float, __uint2float_ru, unsigned, __ocml_cvtrtp_f32_u32)
//: __uint2float_rz
__HIP_DIRECTED(float, __uint2float_rz, unsigned, __ocml_cvtrtz_f32_u32)
//: __ll2float_rn
__HIP_CONVERSION(float, __ll2float_rn, long long, )
//: __ll2float_rd
__HIP_DIRECTED(float, __ll2float_rd, long long, __ocml_cvtrtn_f32_s64)
//: __ll2float_ru
__HIP_DIRECTED(float, __ll2float_ru, long long, __ocml_cvtrtp_f32_s64)
//: __ll2float_rz
__HIP_DIRECTED(float, __ll2float_rz, long long, __ocml_cvtrtz_f32_s64)
//: __ull2float_rn
__HIP_CONVERSION(float, __ull2float_rn, unsigned long long, )
//: __ull2float_rd
__HIP_DIRECTED(float, __ull2float_rd, unsigned long long, __ocml_cvtrtn_f32_u64)
//: __ull2float_ru
__HIP_DIRECTED(float, __ull2float_ru, unsigned long long, __ocml_cvtrtp_f32_u64)
//: __ull2float_rz
__HIP_DIRECTED(float, __ull2float_rz, unsigned long long, __ocml_cvtrtz_f32_u64)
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
__HIP_DIRECTED(double, __ll2double_rd, long long, __ocml_cvtrtn_f64_s64)
//: __ll2double_ru
__HIP_DIRECTED(double, __ll2double_ru, long long, __ocml_cvtrtp_f64_s64)
//: __ll2double_rz
__HIP_DIRECTED(double, __ll2double_rz, long long, __ocml_cvtrtz_f64_s64)
//: __ull2double_rn
__HIP_CONVERSION(double, __ull2double_rn, unsigned long long, )
//: __ull2double_rd
__HIP_DIRECTED(double, __ull2double_rd, unsigned long long, __ocml_cvtrtn_f64_u64)
//: __ull2double_ru
__HIP_DIRECTED(double, __ull2double_ru, unsigned long long, __ocml_cvtrtp_f64_u64)
//: __ull2double_rz
__HIP_DIRECTED(double, __ull2double_rz, unsigned long long, __ocml_cvtrtz_f64_u64)
//: __double2float_rn
__HIP_CONVERSION(float, __double2float_rn, double, )
//: __double2float_rd
__HIP_DIRECTED(float, __double2float_rd, double, __ocml_cvtrtn_f32_f64)
//: __double2float_ru
__HIP_DIRECTED(float, __double2float_ru, double, __ocml_cvtrtp_f32_f64)
//: __double2float_rz
__HIP_DIRECTED(float, __double2float_rz, double, __ocml_cvtrtz_f32_f64)
//: __float_as_int
__HIP_SAME_BITS(int, __float_as_int, float)
//: __int_as_float
__HIP_SAME_BITS(float, __int_as_float, int)
//: __float_as_uint
__HIP_SAME_BITS(unsigned, __float_as_uint, float)
//: __uint_as_float
__HIP_SAME_BITS(float, __uint_as_float, unsigned)
//: __double_as_longlong
__HIP_SAME_BITS(long long, __double_as_longlong, double)
//: __longlong_as_double
__HIP_SAME_BITS(double, __longlong_as_double, long long)
//: __double2hiint
__device__ inline int __double2hiint(double __x) { return __double_as_longlong(__x) >> 32; }
//: __double2loint
__device__ inline int __double2loint(double __x) { return __double_as_longlong(__x); }
//: __hiloint2double
__device__ inline double __hiloint2double(int __high, int __low) { return __longlong_as_double(__hip_join(__low, __high)); }
