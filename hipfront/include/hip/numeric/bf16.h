//: __bf16_2
typedef __bf16 __bf16_2 __attribute__((ext_vector_type(2)));
//: __hip_bfloat16_raw
struct __hip_bfloat16_raw {
  unsigned short x;
};
//: __hip_bfloat162_raw
struct alignas(4) __hip_bfloat162_raw {
  unsigned short x, y;
};
//: __hip_bfloat16
__HIPFRONT_CLASS(__hip_bfloat16) {
  __HIPFRONT_STORAGE(__hip_bfloat16, __bf16, __hip_bfloat16_raw)
  __HIPFRONT_CONVERSIONS(__hip_bfloat16, __bf16, __hipfront_exact)
};
__HIPFRONT_OPERATORS(__hip_bfloat16, __bf16, bool)
//: __hip_bfloat162
__HIPFRONT_CLASS(__hip_bfloat162) {
  union {
    struct {
      __hip_bfloat16 x, y;
    };
    __bf16_2 data;
  };
  __hip_bfloat162() = default;
  constexpr __hip_bfloat162(__hip_bfloat16 low, __hip_bfloat16 high) : x(low), y(high) {}
  __HIPFRONT_BOTH __hip_bfloat162(__hip_bfloat162_raw raw) : data(__builtin_bit_cast(__bf16_2, raw)) {}
  __HIPFRONT_BOTH __hip_bfloat162(__bf16_2 lanes) : data(lanes) {}
  __HIPFRONT_BOTH operator __hip_bfloat162_raw() const { return {x.__x, y.__x}; }
  __HIPFRONT_BOTH operator __bf16_2() const { return data; }
  __HIPFRONT_BOTH operator float2() const { return make_float2(x.data, y.data); }
  __HIPFRONT_BOTH static __hip_bfloat162 __of(__bf16_2 lanes) { return lanes; }
};
__HIPFRONT_OPERATORS(__hip_bfloat162, __bf16, __hipfront_both_lanes)
//: make_bfloat162
__HIPFRONT_EXTRA __HIPFRONT_BOTH __hip_bfloat162 make_bfloat162(__hip_bfloat16 a, __hip_bfloat16 b) { return {a, b}; }
//: __halves2bfloat162
__HIPFRONT_BOTH __hip_bfloat162 __halves2bfloat162(__hip_bfloat16 a, __hip_bfloat16 b) { return {a, b}; }
//: __bfloat162bfloat162
__HIPFRONT_BOTH __hip_bfloat162 __bfloat162bfloat162(__hip_bfloat16 a) { return {a, a}; }
//: __low2bfloat16
__HIPFRONT_BOTH __hip_bfloat16 __low2bfloat16(__hip_bfloat162 a) { return a.x; }
//: __low2bfloat162
__HIPFRONT_BOTH __hip_bfloat162 __low2bfloat162(__hip_bfloat162 a) { return {a.x, a.x}; }
//: __lows2bfloat162
__HIPFRONT_BOTH __hip_bfloat162 __lows2bfloat162(__hip_bfloat162 a, __hip_bfloat162 b) { return {a.x, b.x}; }
//: __low2float
__HIPFRONT_BOTH float __low2float(__hip_bfloat162 a) { return a.x.data; }
//: __high2bfloat16
__HIPFRONT_BOTH __hip_bfloat16 __high2bfloat16(__hip_bfloat162 a) { return a.y; }
//: __high2bfloat162
__HIPFRONT_BOTH __hip_bfloat162 __high2bfloat162(__hip_bfloat162 a) { return {a.y, a.y}; }
//: __highs2bfloat162
__HIPFRONT_BOTH __hip_bfloat162 __highs2bfloat162(__hip_bfloat162 a, __hip_bfloat162 b) { return {a.y, b.y}; }
//: __high2float
__HIPFRONT_BOTH float __high2float(__hip_bfloat162 a) { return a.y.data; }
//: __lowhigh2highlow
__HIPFRONT_BOTH __hip_bfloat162 __lowhigh2highlow(__hip_bfloat162 a) { return {a.y, a.x}; }
//: __bfloat16_as_short
__HIPFRONT_BOTH short __bfloat16_as_short(__hip_bfloat16 a) { return a.__x; }
//: __short_as_bfloat16
__HIPFRONT_BOTH __hip_bfloat16 __short_as_bfloat16(short a) { return __builtin_bit_cast(__hip_bfloat16, a); }
//: __bfloat16_as_ushort
__HIPFRONT_BOTH unsigned short __bfloat16_as_ushort(__hip_bfloat16 a) { return a.__x; }
//: __ushort_as_bfloat16
__HIPFRONT_BOTH __hip_bfloat16 __ushort_as_bfloat16(unsigned short a) { return __builtin_bit_cast(__hip_bfloat16, a); }
//: __float2bfloat16
__HIPFRONT_BOTH __hip_bfloat16 __float2bfloat16(float a) { return __hip_bfloat16::__of(a); }
//: __double2bfloat16
__HIPFRONT_BOTH __hip_bfloat16 __double2bfloat16(double a) { return __hip_bfloat16::__of(a); }
//: __bfloat162float
__HIPFRONT_BOTH float __bfloat162float(__hip_bfloat16 a) { return a.data; }
//: __floats2bfloat162_rn
__HIPFRONT_EXTRA __HIPFRONT_BOTH __hip_bfloat162 __floats2bfloat162_rn(float a, float b) { return {__hip_bfloat16::__of(a), __hip_bfloat16::__of(b)}; }
//: __float2bfloat162_rn
__HIPFRONT_EXTRA __HIPFRONT_BOTH __hip_bfloat162 __float2bfloat162_rn(float a) { return {__hip_bfloat16::__of(a), __hip_bfloat16::__of(a)}; }
//: __float22bfloat162_rn
__HIPFRONT_BOTH __hip_bfloat162 __float22bfloat162_rn(float2 a) { return {__hip_bfloat16::__of(a.x), __hip_bfloat16::__of(a.y)}; }
//: __bfloat1622float2
__HIPFRONT_BOTH float2 __bfloat1622float2(__hip_bfloat162 a) { return make_float2(a.x.data, a.y.data); }
//: __float2bfloat16_rn
__HIPFRONT_EXTRA __HIPFRONT_BOTH __hip_bfloat16 __float2bfloat16_rn(float a) { return __hip_bfloat16::__of(a); }
//: __float2bfloat16_rd
__HIPFRONT_EXTRA __HIPFRONT_BOTH __hip_bfloat16 __float2bfloat16_rd(float a) { return __hipfront_directed<__hip_bfloat16>(a, -1); }
//: __float2bfloat16_rz
__HIPFRONT_EXTRA __HIPFRONT_BOTH __hip_bfloat16 __float2bfloat16_rz(float a) { return __hipfront_directed<__hip_bfloat16>(a, 0); }
//: __float2bfloat16_ru
__HIPFRONT_EXTRA __HIPFRONT_BOTH __hip_bfloat16 __float2bfloat16_ru(float a) { return __hipfront_directed<__hip_bfloat16>(a, 1); }
//: __short2bfloat16_rn
__HIPFRONT_EXTRA __HIPFRONT_BOTH __hip_bfloat16 __short2bfloat16_rn(short a) { return a; }
//: __ushort2bfloat16_rn
__HIPFRONT_EXTRA __HIPFRONT_BOTH __hip_bfloat16 __ushort2bfloat16_rn(unsigned short a) { return a; }
//: __int2bfloat16_rn
__HIPFRONT_EXTRA __HIPFRONT_BOTH __hip_bfloat16 __int2bfloat16_rn(int a) { return a; }
//: __uint2bfloat16_rn
__HIPFRONT_EXTRA __HIPFRONT_BOTH __hip_bfloat16 __uint2bfloat16_rn(unsigned a) { return a; }
//: __ll2bfloat16_rn
__HIPFRONT_EXTRA __HIPFRONT_BOTH __hip_bfloat16 __ll2bfloat16_rn(long long a) { return a; }
//: __ull2bfloat16_rn
__HIPFRONT_EXTRA __HIPFRONT_BOTH __hip_bfloat16 __ull2bfloat16_rn(unsigned long long a) { return a; }
//: __bfloat162short_rn __bfloat162short_rd __bfloat162short_rz __bfloat162short_ru
__HIPFRONT_TO_INTEGER(__hip_bfloat16, __bfloat162short, short, __HIPFRONT_EXTRA)
//: __bfloat162ushort_rn __bfloat162ushort_rd __bfloat162ushort_rz __bfloat162ushort_ru
__HIPFRONT_TO_INTEGER(__hip_bfloat16, __bfloat162ushort, unsigned short, __HIPFRONT_EXTRA)
//: __bfloat162int_rn __bfloat162int_rd __bfloat162int_rz __bfloat162int_ru
__HIPFRONT_TO_INTEGER(__hip_bfloat16, __bfloat162int, int, __HIPFRONT_EXTRA)
//: __bfloat162uint_rn __bfloat162uint_rd __bfloat162uint_rz __bfloat162uint_ru
__HIPFRONT_TO_INTEGER(__hip_bfloat16, __bfloat162uint, unsigned, __HIPFRONT_EXTRA)
//: __bfloat162ll_rn __bfloat162ll_rd __bfloat162ll_rz __bfloat162ll_ru
__HIPFRONT_TO_INTEGER(__hip_bfloat16, __bfloat162ll, long long, __HIPFRONT_EXTRA)
//: __bfloat162ull_rn __bfloat162ull_rd __bfloat162ull_rz __bfloat162ull_ru
__HIPFRONT_TO_INTEGER(__hip_bfloat16, __bfloat162ull, unsigned long long, __HIPFRONT_EXTRA)
//: __heq
__HIPFRONT_TEST(__hip_bfloat16, __heq, a == b)
//: __heq2 __hbeq2
__HIPFRONT_PAIR_TEST(__hip_bfloat16, __hip_bfloat162, __heq2, __hbeq2, __heq)
//: __hne
__HIPFRONT_TEST(__hip_bfloat16, __hne, __HIPFRONT_HNE)
//: __hne2 __hbne2
__HIPFRONT_PAIR_TEST(__hip_bfloat16, __hip_bfloat162, __hne2, __hbne2, __hne)
//: __hlt
__HIPFRONT_TEST(__hip_bfloat16, __hlt, a < b)
//: __hlt2 __hblt2
__HIPFRONT_PAIR_TEST(__hip_bfloat16, __hip_bfloat162, __hlt2, __hblt2, __hlt)
//: __hle
__HIPFRONT_TEST(__hip_bfloat16, __hle, a <= b)
//: __hle2 __hble2
__HIPFRONT_PAIR_TEST(__hip_bfloat16, __hip_bfloat162, __hle2, __hble2, __hle)
//: __hgt
__HIPFRONT_TEST(__hip_bfloat16, __hgt, a > b)
//: __hgt2 __hbgt2
__HIPFRONT_PAIR_TEST(__hip_bfloat16, __hip_bfloat162, __hgt2, __hbgt2, __hgt)
//: __hge
__HIPFRONT_TEST(__hip_bfloat16, __hge, a >= b)
//: __hge2 __hbge2
__HIPFRONT_PAIR_TEST(__hip_bfloat16, __hip_bfloat162, __hge2, __hbge2, __hge)
//: __hequ
__HIPFRONT_TEST(__hip_bfloat16, __hequ, !(a < b || a > b))
//: __hequ2 __hbequ2
__HIPFRONT_PAIR_TEST(__hip_bfloat16, __hip_bfloat162, __hequ2, __hbequ2, __hequ)
//: __hneu
__HIPFRONT_TEST(__hip_bfloat16, __hneu, a != b)
//: __hneu2 __hbneu2
__HIPFRONT_PAIR_TEST(__hip_bfloat16, __hip_bfloat162, __hneu2, __hbneu2, __hneu)
//: __hltu
__HIPFRONT_TEST(__hip_bfloat16, __hltu, !(a >= b))
//: __hltu2 __hbltu2
__HIPFRONT_PAIR_TEST(__hip_bfloat16, __hip_bfloat162, __hltu2, __hbltu2, __hltu)
//: __hleu
__HIPFRONT_TEST(__hip_bfloat16, __hleu, !(a > b))
//: __hleu2 __hbleu2
__HIPFRONT_PAIR_TEST(__hip_bfloat16, __hip_bfloat162, __hleu2, __hbleu2, __hleu)
//: __hgtu
__HIPFRONT_TEST(__hip_bfloat16, __hgtu, !(a <= b))
//: __hgtu2 __hbgtu2
__HIPFRONT_PAIR_TEST(__hip_bfloat16, __hip_bfloat162, __hgtu2, __hbgtu2, __hgtu)
//: __hgeu
__HIPFRONT_TEST(__hip_bfloat16, __hgeu, !(a < b))
//: __hgeu2 __hbgeu2
__HIPFRONT_PAIR_TEST(__hip_bfloat16, __hip_bfloat162, __hgeu2, __hbgeu2, __hgeu)
//: __hisnan
__HIPFRONT_BOTH bool __hisnan(__hip_bfloat16 a) { return (a.__x & 0x7fff) > 0x7f80; }
//: __hisinf
__HIPFRONT_INFINITY(int, __hip_bfloat16, 0x7f80)
//: __hisnan2
__HIPFRONT_BOTH __hip_bfloat162 __hisnan2(__hip_bfloat162 a) { return {__hip_bfloat16::__of(float(__hisnan(a.x))), __hip_bfloat16::__of(float(__hisnan(a.y)))}; }
//: __hisinf2
__HIPFRONT_EXTRA __HIPFRONT_BOTH __hip_bfloat162 __hisinf2(__hip_bfloat162 a) { return {__hip_bfloat16::__of(float(__hisinf(a.x) != 0)), __hip_bfloat16::__of(float(__hisinf(a.y) != 0))}; }
//: __hadd
__HIPFRONT_BOTH __hip_bfloat16 __hadd(__hip_bfloat16 a, __hip_bfloat16 b) { return __hip_bfloat16::__of(a.data + b.data); }
//: __hadd_rn
__HIPFRONT_UNFUSED(__hip_bfloat16, __hadd_rn, +, add)
//: __hsub
__HIPFRONT_BOTH __hip_bfloat16 __hsub(__hip_bfloat16 a, __hip_bfloat16 b) { return __hip_bfloat16::__of(a.data - b.data); }
//: __hsub_rn
__HIPFRONT_UNFUSED(__hip_bfloat16, __hsub_rn, -, sub)
//: __hmul
__HIPFRONT_BOTH __hip_bfloat16 __hmul(__hip_bfloat16 a, __hip_bfloat16 b) { return __hip_bfloat16::__of(a.data * b.data); }
//: __hmul_rn
__HIPFRONT_UNFUSED(__hip_bfloat16, __hmul_rn, *, mul)
//: __hdiv
__HIPFRONT_BOTH __hip_bfloat16 __hdiv(__hip_bfloat16 a, __hip_bfloat16 b) { return __hip_bfloat16::__of(a.data / b.data); }
//: __hneg
__HIPFRONT_BOTH __hip_bfloat16 __hneg(__hip_bfloat16 a) { return __hip_bfloat16::__of(-a.data); }
//: __habs
__HIPFRONT_BOTH __hip_bfloat16 __habs(__hip_bfloat16 a) { return __hip_bfloat16::__of(__builtin_elementwise_abs(a.data)); }
//: __hfma
__HIPFRONT_BOTH __hip_bfloat16 __hfma(__hip_bfloat16 a, __hip_bfloat16 b, __hip_bfloat16 c) { return __hip_bfloat16::__of(__builtin_elementwise_fma(a.data, b.data, c.data)); }
//: __hmax
__HIPFRONT_BOTH __hip_bfloat16 __hmax(__hip_bfloat16 a, __hip_bfloat16 b) { return __hip_bfloat16::__of(__builtin_elementwise_maxnum(a.data, b.data)); }
//: __hmax_nan
__HIPFRONT_EXTRA __HIPFRONT_BOTH __hip_bfloat16 __hmax_nan(__hip_bfloat16 a, __hip_bfloat16 b) { return __hisnan(a) ? a : __hisnan(b) ? b : __hmax(a, b); }
//: __hmin
__HIPFRONT_BOTH __hip_bfloat16 __hmin(__hip_bfloat16 a, __hip_bfloat16 b) { return __hip_bfloat16::__of(__builtin_elementwise_minnum(a.data, b.data)); }
//: __hmin_nan
__HIPFRONT_EXTRA __HIPFRONT_BOTH __hip_bfloat16 __hmin_nan(__hip_bfloat16 a, __hip_bfloat16 b) { return __hisnan(a) ? a : __hisnan(b) ? b : __hmin(a, b); }
//: __hadd_sat
__HIPFRONT_EXTRA __HIPFRONT_BOTH __hip_bfloat16 __hadd_sat(__hip_bfloat16 a, __hip_bfloat16 b) { return __hipfront_unit(__hadd(a, b)); }
//: __hsub_sat
__HIPFRONT_EXTRA __HIPFRONT_BOTH __hip_bfloat16 __hsub_sat(__hip_bfloat16 a, __hip_bfloat16 b) { return __hipfront_unit(__hsub(a, b)); }
//: __hmul_sat
__HIPFRONT_EXTRA __HIPFRONT_BOTH __hip_bfloat16 __hmul_sat(__hip_bfloat16 a, __hip_bfloat16 b) { return __hipfront_unit(__hmul(a, b)); }
//: __hfma_sat
__HIPFRONT_EXTRA __HIPFRONT_BOTH __hip_bfloat16 __hfma_sat(__hip_bfloat16 a, __hip_bfloat16 b, __hip_bfloat16 c) { return __hipfront_unit(__hfma(a, b, c)); }
//: __hadd2
__HIPFRONT_BOTH __hip_bfloat162 __hadd2(__hip_bfloat162 a, __hip_bfloat162 b) { return __hip_bfloat162::__of(a.data + b.data); }
//: __hadd2_rn
__HIPFRONT_UNFUSED_PAIR(__hip_bfloat162, __hadd2_rn, +, __hadd_rn)
//: __hsub2
__HIPFRONT_BOTH __hip_bfloat162 __hsub2(__hip_bfloat162 a, __hip_bfloat162 b) { return __hip_bfloat162::__of(a.data - b.data); }
//: __hsub2_rn
__HIPFRONT_UNFUSED_PAIR(__hip_bfloat162, __hsub2_rn, -, __hsub_rn)
//: __hmul2
__HIPFRONT_BOTH __hip_bfloat162 __hmul2(__hip_bfloat162 a, __hip_bfloat162 b) { return __hip_bfloat162::__of(a.data * b.data); }
//: __hmul2_rn
__HIPFRONT_UNFUSED_PAIR(__hip_bfloat162, __hmul2_rn, *, __hmul_rn)
//: __h2div
__HIPFRONT_BOTH __hip_bfloat162 __h2div(__hip_bfloat162 a, __hip_bfloat162 b) { return __hip_bfloat162::__of(a.data / b.data); }
//: __hneg2
__HIPFRONT_BOTH __hip_bfloat162 __hneg2(__hip_bfloat162 a) { return __hip_bfloat162::__of(-a.data); }
//: __habs2
__HIPFRONT_BOTH __hip_bfloat162 __habs2(__hip_bfloat162 a) { return __hip_bfloat162::__of(__builtin_elementwise_abs(a.data)); }
//: __hfma2
__HIPFRONT_BOTH __hip_bfloat162 __hfma2(__hip_bfloat162 a, __hip_bfloat162 b, __hip_bfloat162 c) { return __hip_bfloat162::__of(__builtin_elementwise_fma(a.data, b.data, c.data)); }
//: __hmax2
__HIPFRONT_BOTH __hip_bfloat162 __hmax2(__hip_bfloat162 a, __hip_bfloat162 b) { return __hip_bfloat162::__of(__builtin_elementwise_maxnum(a.data, b.data)); }
//: __hmax2_nan
__HIPFRONT_EXTRA __HIPFRONT_BOTH __hip_bfloat162 __hmax2_nan(__hip_bfloat162 a, __hip_bfloat162 b) { return {__hmax_nan(a.x, b.x), __hmax_nan(a.y, b.y)}; }
//: __hmin2
__HIPFRONT_BOTH __hip_bfloat162 __hmin2(__hip_bfloat162 a, __hip_bfloat162 b) { return __hip_bfloat162::__of(__builtin_elementwise_minnum(a.data, b.data)); }
//: __hmin2_nan
__HIPFRONT_EXTRA __HIPFRONT_BOTH __hip_bfloat162 __hmin2_nan(__hip_bfloat162 a, __hip_bfloat162 b) { return {__hmin_nan(a.x, b.x), __hmin_nan(a.y, b.y)}; }
//: __hadd2_sat
__HIPFRONT_EXTRA __HIPFRONT_BOTH __hip_bfloat162 __hadd2_sat(__hip_bfloat162 a, __hip_bfloat162 b) { return {__hadd_sat(a.x, b.x), __hadd_sat(a.y, b.y)}; }
//: __hsub2_sat
__HIPFRONT_EXTRA __HIPFRONT_BOTH __hip_bfloat162 __hsub2_sat(__hip_bfloat162 a, __hip_bfloat162 b) { return {__hsub_sat(a.x, b.x), __hsub_sat(a.y, b.y)}; }
//: __hmul2_sat
__HIPFRONT_EXTRA __HIPFRONT_BOTH __hip_bfloat162 __hmul2_sat(__hip_bfloat162 a, __hip_bfloat162 b) { return {__hmul_sat(a.x, b.x), __hmul_sat(a.y, b.y)}; }
//: __hfma2_sat
__HIPFRONT_EXTRA __HIPFRONT_BOTH __hip_bfloat162 __hfma2_sat(__hip_bfloat162 a, __hip_bfloat162 b, __hip_bfloat162 c) { return {__hfma_sat(a.x, b.x, c.x), __hfma_sat(a.y, b.y, c.y)}; }
//: hceil
__device__ inline __hip_bfloat16 hceil(__hip_bfloat16 a) { return __hip_bfloat16::__of(__builtin_ceilf(a.data)); }
//: h2ceil
__device__ inline __hip_bfloat162 h2ceil(__hip_bfloat162 a) { return {hceil(a.x), hceil(a.y)}; }
//: hfloor
__device__ inline __hip_bfloat16 hfloor(__hip_bfloat16 a) { return __hip_bfloat16::__of(__builtin_floorf(a.data)); }
//: h2floor
__device__ inline __hip_bfloat162 h2floor(__hip_bfloat162 a) { return {hfloor(a.x), hfloor(a.y)}; }
//: hrint
__device__ inline __hip_bfloat16 hrint(__hip_bfloat16 a) { return __hip_bfloat16::__of(__builtin_rintf(a.data)); }
//: h2rint
__device__ inline __hip_bfloat162 h2rint(__hip_bfloat162 a) { return {hrint(a.x), hrint(a.y)}; }
//: htrunc
__device__ inline __hip_bfloat16 htrunc(__hip_bfloat16 a) { return __hip_bfloat16::__of(__builtin_truncf(a.data)); }
//: h2trunc
__device__ inline __hip_bfloat162 h2trunc(__hip_bfloat162 a) { return {htrunc(a.x), htrunc(a.y)}; }
//: hsqrt
__device__ inline __hip_bfloat16 hsqrt(__hip_bfloat16 a) { return __hip_bfloat16::__of(__builtin_sqrtf(a.data)); }
//: h2sqrt
__device__ inline __hip_bfloat162 h2sqrt(__hip_bfloat162 a) { return {hsqrt(a.x), hsqrt(a.y)}; }
//: hrcp
__device__ inline __hip_bfloat16 hrcp(__hip_bfloat16 a) { return __hip_bfloat16::__of(__bf16(1) / a.data); }
//: h2rcp
__device__ inline __hip_bfloat162 h2rcp(__hip_bfloat162 a) { return {hrcp(a.x), hrcp(a.y)}; }
//: hrsqrt
__device__ inline __hip_bfloat16 hrsqrt(__hip_bfloat16 a) { return __hip_bfloat16::__of(rsqrtf(a.data)); }
//: h2rsqrt
__device__ inline __hip_bfloat162 h2rsqrt(__hip_bfloat162 a) { return {hrsqrt(a.x), hrsqrt(a.y)}; }
//: hsin
__device__ inline __hip_bfloat16 hsin(__hip_bfloat16 a) { return __hip_bfloat16::__of(sinf(a.data)); }
//: h2sin
__device__ inline __hip_bfloat162 h2sin(__hip_bfloat162 a) { return {hsin(a.x), hsin(a.y)}; }
//: hcos
__device__ inline __hip_bfloat16 hcos(__hip_bfloat16 a) { return __hip_bfloat16::__of(cosf(a.data)); }
//: h2cos
__device__ inline __hip_bfloat162 h2cos(__hip_bfloat162 a) { return {hcos(a.x), hcos(a.y)}; }
//: htanh
__HIPFRONT_EXTRA __device__ inline __hip_bfloat16 htanh(__hip_bfloat16 a) { return __hip_bfloat16::__of(tanhf(a.data)); }
//: h2tanh
__HIPFRONT_EXTRA __device__ inline __hip_bfloat162 h2tanh(__hip_bfloat162 a) { return {htanh(a.x), htanh(a.y)}; }
//: hexp
__device__ inline __hip_bfloat16 hexp(__hip_bfloat16 a) { return __hip_bfloat16::__of(expf(a.data)); }
//: h2exp
__device__ inline __hip_bfloat162 h2exp(__hip_bfloat162 a) { return {hexp(a.x), hexp(a.y)}; }
//: hexp2
__device__ inline __hip_bfloat16 hexp2(__hip_bfloat16 a) { return __hip_bfloat16::__of(exp2f(a.data)); }
//: h2exp2
__device__ inline __hip_bfloat162 h2exp2(__hip_bfloat162 a) { return {hexp2(a.x), hexp2(a.y)}; }
//: hexp10
__device__ inline __hip_bfloat16 hexp10(__hip_bfloat16 a) { return __hip_bfloat16::__of(exp10f(a.data)); }
//: h2exp10
__device__ inline __hip_bfloat162 h2exp10(__hip_bfloat162 a) { return {hexp10(a.x), hexp10(a.y)}; }
//: hlog
__device__ inline __hip_bfloat16 hlog(__hip_bfloat16 a) { return __hip_bfloat16::__of(logf(a.data)); }
//: h2log
__device__ inline __hip_bfloat162 h2log(__hip_bfloat162 a) { return {hlog(a.x), hlog(a.y)}; }
//: hlog2
__device__ inline __hip_bfloat16 hlog2(__hip_bfloat16 a) { return __hip_bfloat16::__of(log2f(a.data)); }
//: h2log2
__device__ inline __hip_bfloat162 h2log2(__hip_bfloat162 a) { return {hlog2(a.x), hlog2(a.y)}; }
//: hlog10
__device__ inline __hip_bfloat16 hlog10(__hip_bfloat16 a) { return __hip_bfloat16::__of(log10f(a.data)); }
//: h2log10
__device__ inline __hip_bfloat162 h2log10(__hip_bfloat162 a) { return {hlog10(a.x), hlog10(a.y)}; }
//: __ldg
#ifndef __NVPTX__
__HIPFRONT_EXTRA __device__ inline __hip_bfloat16 __ldg(const __hip_bfloat16 *address) { return *address; }
__HIPFRONT_EXTRA __device__ inline __hip_bfloat162 __ldg(const __hip_bfloat162 *address) { return *address; }
#endif
//: __ldca
#ifndef __NVPTX__
__HIPFRONT_EXTRA __device__ inline __hip_bfloat16 __ldca(const __hip_bfloat16 *address) { return *address; }
__HIPFRONT_EXTRA __device__ inline __hip_bfloat162 __ldca(const __hip_bfloat162 *address) { return *address; }
#endif
//: __ldcg
#ifndef __NVPTX__
__HIPFRONT_EXTRA __device__ inline __hip_bfloat16 __ldcg(const __hip_bfloat16 *address) { return *address; }
__HIPFRONT_EXTRA __device__ inline __hip_bfloat162 __ldcg(const __hip_bfloat162 *address) { return *address; }
#endif
//: __ldcs
#ifndef __NVPTX__
__HIPFRONT_EXTRA __device__ inline __hip_bfloat16 __ldcs(const __hip_bfloat16 *address) { return *address; }
__HIPFRONT_EXTRA __device__ inline __hip_bfloat162 __ldcs(const __hip_bfloat162 *address) { return *address; }
#endif
//: __shfl
__HIPFRONT_SHUFFLE(__hip_bfloat16, unsigned short, __shfl, int)
__HIPFRONT_SHUFFLE(__hip_bfloat162, unsigned, __shfl, int)
//: __shfl_up
__HIPFRONT_SHUFFLE(__hip_bfloat16, unsigned short, __shfl_up, unsigned)
__HIPFRONT_SHUFFLE(__hip_bfloat162, unsigned, __shfl_up, unsigned)
//: __shfl_down
__HIPFRONT_SHUFFLE(__hip_bfloat16, unsigned short, __shfl_down, unsigned)
__HIPFRONT_SHUFFLE(__hip_bfloat162, unsigned, __shfl_down, unsigned)
//: __shfl_xor
__HIPFRONT_SHUFFLE(__hip_bfloat16, unsigned short, __shfl_xor, int)
__HIPFRONT_SHUFFLE(__hip_bfloat162, unsigned, __shfl_xor, int)
//: atomicAdd
__HIPFRONT_EXTRA __device__ inline __hip_bfloat16 atomicAdd(__hip_bfloat16 *address, __hip_bfloat16 x) { return __hipfront_atomic_add(address, x); }
__HIPFRONT_EXTRA __device__ inline __hip_bfloat162 atomicAdd(__hip_bfloat162 *address, __hip_bfloat162 x) { return __hipfront_atomic_add_two<false>(address, x); }
//: unsafeAtomicAdd
__HIPFRONT_EXTRA __device__ inline __hip_bfloat16 unsafeAtomicAdd(__hip_bfloat16 *address, __hip_bfloat16 x) { return __hipfront_unsafe_atomic_add<__hip_bfloat162>(address, x); }
__device__ inline __hip_bfloat162 unsafeAtomicAdd(__hip_bfloat162 *address, __hip_bfloat162 x) { return __hipfront_atomic_add_two<true>(address, x); }
