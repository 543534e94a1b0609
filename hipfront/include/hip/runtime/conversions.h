// The bits of a number, as another type.
//: __HIP_SAME_BITS
#define __HIP_SAME_BITS(to, name, from) __device__ inline to name(from __x) { return __builtin_bit_cast(to, __x); }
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
__device__ inline double __hiloint2double(int __high, int __low) {
  return __longlong_as_double((unsigned long long)__high << 32 | unsigned(__low));
}
