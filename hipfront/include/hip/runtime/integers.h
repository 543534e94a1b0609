// Intrinsics on integers, and on the bits of other numbers.
//: __popc
__device__ inline __HIP_COUNT __popc(unsigned __x) { return __builtin_popcount(__x); }
//: __popcll
__device__ inline __HIP_COUNT __popcll(unsigned long long __x) { return __builtin_popcountll(__x); }
//: __clz
__device__ inline int __clz(int __x) { return __builtin_clzg(unsigned(__x), 32); }
//: __clzll
__device__ inline int __clzll(long long __x) { return __builtin_clzg((unsigned long long)__x, 64); }
//: __ffs
__device__ inline int __ffs(unsigned __x) { return __builtin_ffs(__x); }
__device__ inline int __ffs(int __x) { return __builtin_ffs(__x); }
//: __ffsll
__device__ inline int __ffsll(unsigned long long __x) { return __builtin_ffsll(__x); }
__device__ inline int __ffsll(long long __x) { return __builtin_ffsll(__x); }
__device__ inline int __ffsll(unsigned long __x) { return __builtin_ffsll(__x); }
__device__ inline int __ffsll(long __x) { return __builtin_ffsll(__x); }
//: __lastbit_u32_u64
__device__ inline unsigned __lastbit_u32_u64(unsigned long __x) { return __ffsll(__x) - 1; }
//: __brev
__device__ inline unsigned __brev(unsigned __x) { return __builtin_bitreverse32(__x); }
//: __brevll
__device__ inline unsigned long long __brevll(unsigned long long __x) { return __builtin_bitreverse64(__x); }
//: __fns64
__device__ inline int __fns64(unsigned long __mask, unsigned __base, int __offset) {
  if (__offset == 0) return __mask >> __base & 1 ? int(__base) : -1;
  bool __down = __offset < 0;
  unsigned long long __ahead = __down ? __brevll(__mask) >> (63 - __base) : __mask >> __base;
  for (int __skip = __down ? ~__offset : __offset - 1; __skip && __ahead; --__skip) __ahead &= __ahead - 1;
  if (!__ahead) return -1;
  return __down ? __base - __builtin_ctzll(__ahead) : __base + __builtin_ctzll(__ahead);
}
//: __fns32
__device__ inline int __fns32(unsigned long __mask, unsigned __base, int __offset) {
  return __fns64(unsigned(__mask), __base, __offset);
}
//: __fns
__device__ inline int __fns(unsigned __mask, unsigned __base, int __offset) { return __fns64(__mask, __base, __offset); }
//: __bitextract_u32
__device__ inline unsigned __bitextract_u32(unsigned __x, unsigned __at, unsigned __width) {
  return __x >> __at % 32 & ~(~0u << __width % 32);
}
//: __bitextract_u64
__device__ inline unsigned long __bitextract_u64(unsigned long __x, unsigned __at, unsigned __width) {
  return __x >> __at % 64 & ~(~0ul << __width % 64);
}
//: __bitinsert_u32
__device__ inline unsigned __bitinsert_u32(unsigned __x, unsigned __field, unsigned __at, unsigned __width) {
  return __x ^ (__bitextract_u32(__x >> __at % 32 ^ __field, 0, __width) << __at % 32);
}
//: __bitinsert_u64
__device__ inline unsigned long __bitinsert_u64(unsigned long __x, unsigned long __field, unsigned __at, unsigned __width) {
  return __x ^ (__bitextract_u64(__x >> __at % 64 ^ __field, 0, __width) << __at % 64);
}
//: __funnelshift_l
__device__ inline unsigned __funnelshift_l(unsigned __low, unsigned __high, unsigned __n) {
  return __builtin_elementwise_fshl(__high, __low, __n);
}
//: __funnelshift_lc
__device__ inline unsigned __funnelshift_lc(unsigned __low, unsigned __high, unsigned __n) {
  return __n < 32 ? __funnelshift_l(__low, __high, __n) : __low;
}
//: __funnelshift_r
__device__ inline unsigned __funnelshift_r(unsigned __low, unsigned __high, unsigned __n) {
  return __builtin_elementwise_fshr(__high, __low, __n);
}
//: __funnelshift_rc
__device__ inline unsigned __funnelshift_rc(unsigned __low, unsigned __high, unsigned __n) {
  return __n < 32 ? __funnelshift_r(__low, __high, __n) : __high;
}
//: __hadd
__device__ inline int __hadd(int __x, int __y) { return (__x & __y) + ((__x ^ __y) >> 1); }
//: __uhadd
__device__ inline unsigned __uhadd(unsigned __x, unsigned __y) { return (__x & __y) + ((__x ^ __y) >> 1); }
//: __rhadd
__device__ inline int __rhadd(int __x, int __y) { return (__x | __y) - ((__x ^ __y) >> 1); }
//: __urhadd
__device__ inline unsigned __urhadd(unsigned __x, unsigned __y) { return (__x | __y) - ((__x ^ __y) >> 1); }
//: __mul24
__device__ inline int __mul24(int __x, int __y) {
  return unsigned(int(unsigned(__x) << 8) >> 8) * unsigned(int(unsigned(__y) << 8) >> 8);
}
//: __umul24
__device__ inline __HIP_PRODUCT_24 __umul24(unsigned __x, unsigned __y) { return (__x & 0xffffff) * (__y & 0xffffff); }
//: __mulhi
__device__ inline int __mulhi(int __x, int __y) { return (long long)__x * __y >> 32; }
//: __umulhi
__device__ inline unsigned __umulhi(unsigned __x, unsigned __y) { return (unsigned long long)__x * __y >> 32; }
//: __mul64hi
__device__ inline long long __mul64hi(long long __x, long long __y) { return (__int128)__x * __y >> 64; }
//: __umul64hi
__device__ inline unsigned long long __umul64hi(unsigned long long __x, unsigned long long __y) {
  return (unsigned __int128)__x * __y >> 64;
}
//: __sad
__device__ inline unsigned __sad(int __x, int __y, unsigned __sum) {
  return __sum + (__x < __y ? unsigned(__y) - __x : unsigned(__x) - __y);
}
//: __usad
__device__ inline unsigned __usad(unsigned __x, unsigned __y, unsigned __sum) {
  return __sum + (__x < __y ? __y - __x : __x - __y);
}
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
