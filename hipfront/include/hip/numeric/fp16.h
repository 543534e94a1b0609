//: _Float16_2
typedef _Float16 _Float16_2 __attribute__((ext_vector_type(2)));
//: __half_raw
struct __half_raw {
  union {
    _Float16 data;
    unsigned short x;
  };
};
//: __half2_raw
struct __half2_raw {
  union {
    struct {
      __half_raw x, y;
    };
    _Float16_2 data;
  };
};
//: __half
__HIPFRONT_CLASS(__half) {
  __HIPFRONT_STORAGE(__half, _Float16, __half_raw)
#ifndef __HIPFRONT_NO_HALF_CONVERSIONS
  __HIPFRONT_CONVERSIONS(__half, _Float16, )
#endif
};
#ifndef __HIPFRONT_NO_HALF_OPERATORS
__HIPFRONT_OPERATORS(__half, _Float16, bool)
#endif
//: __half2
__HIPFRONT_CLASS(__half2) {
  union {
    struct {
      __half x, y;
    };
    _Float16_2 data;
  };
  __half2() = default;
  constexpr __half2(__half low, __half high) : x(low), y(high) {}
  __HIPFRONT_BOTH __half2(__half2_raw raw) : data(raw.data) {}
  __HIPFRONT_BOTH __half2(_Float16_2 lanes) : data(lanes) {}
  __HIPFRONT_BOTH operator __half2_raw() const { return __builtin_bit_cast(__half2_raw, data); }
  __HIPFRONT_BOTH operator _Float16_2() const { return data; }
  __HIPFRONT_BOTH static __half2 __of(_Float16_2 lanes) { return lanes; }
};
#ifndef __HIPFRONT_NO_HALF_OPERATORS
__HIPFRONT_OPERATORS(__half2, _Float16, __hipfront_both_lanes)
#endif
//: make_half2
__HIPFRONT_BOTH __half2 make_half2(__half a, __half b) { return {a, b}; }
//: __halves2half2
__HIPFRONT_BOTH __half2 __halves2half2(__half a, __half b) { return {a, b}; }
//: __half2half2
__HIPFRONT_BOTH __half2 __half2half2(__half a) { return {a, a}; }
//: __low2half
__HIPFRONT_BOTH __half __low2half(__half2 a) { return a.x; }
//: __low2half2
__HIPFRONT_BOTH __half2 __low2half2(__half2 a) { return {a.x, a.x}; }
//: __lows2half2
__HIPFRONT_BOTH __half2 __lows2half2(__half2 a, __half2 b) { return {a.x, b.x}; }
//: __low2float
__HIPFRONT_BOTH float __low2float(__half2 a) { return a.x.data; }
//: __high2half
__HIPFRONT_BOTH __half __high2half(__half2 a) { return a.y; }
//: __high2half2
__HIPFRONT_BOTH __half2 __high2half2(__half2 a) { return {a.y, a.y}; }
//: __highs2half2
__HIPFRONT_BOTH __half2 __highs2half2(__half2 a, __half2 b) { return {a.y, b.y}; }
//: __high2float
__HIPFRONT_BOTH float __high2float(__half2 a) { return a.y.data; }
//: __lowhigh2highlow
__HIPFRONT_BOTH __half2 __lowhigh2highlow(__half2 a) { return {a.y, a.x}; }
//: __half_as_short
__HIPFRONT_BOTH short __half_as_short(__half a) { return a.__x; }
//: __short_as_half
__HIPFRONT_BOTH __half __short_as_half(short a) { return __builtin_bit_cast(__half, a); }
//: __half_as_ushort
__HIPFRONT_BOTH unsigned short __half_as_ushort(__half a) { return a.__x; }
//: __ushort_as_half
__HIPFRONT_BOTH __half __ushort_as_half(unsigned short a) { return __builtin_bit_cast(__half, a); }
//: __float2half
__HIPFRONT_BOTH __half __float2half(float a) { return __half::__of(a); }
//: __double2half
__HIPFRONT_EXTRA __HIPFRONT_BOTH __half __double2half(double a) { return __half::__of(a); }
//: __half2float
__HIPFRONT_BOTH float __half2float(__half a) { return a.data; }
//: __floats2half2_rn
__HIPFRONT_BOTH __half2 __floats2half2_rn(float a, float b) { return {__half::__of(a), __half::__of(b)}; }
//: __float2half2_rn
__HIPFRONT_BOTH __half2 __float2half2_rn(float a) { return {__half::__of(a), __half::__of(a)}; }
//: __float22half2_rn
__HIPFRONT_BOTH __half2 __float22half2_rn(float2 a) { return {__half::__of(a.x), __half::__of(a.y)}; }
//: __half22float2
__HIPFRONT_BOTH float2 __half22float2(__half2 a) { return make_float2(a.x.data, a.y.data); }
//: __float2half_rn __float2half_rd __float2half_rz __float2half_ru
__HIPFRONT_DIRECTED(__half, __float2half, float)
//: __short2half_rn __short2half_rd __short2half_rz __short2half_ru
__HIPFRONT_DIRECTED(__half, __short2half, short)
//: __ushort2half_rn __ushort2half_rd __ushort2half_rz __ushort2half_ru
__HIPFRONT_DIRECTED(__half, __ushort2half, unsigned short)
//: __int2half_rn __int2half_rd __int2half_rz __int2half_ru
__HIPFRONT_DIRECTED(__half, __int2half, int)
//: __uint2half_rn __uint2half_rd __uint2half_rz __uint2half_ru
__HIPFRONT_DIRECTED(__half, __uint2half, unsigned)
//: __ll2half_rn __ll2half_rd __ll2half_rz __ll2half_ru
__HIPFRONT_DIRECTED(__half, __ll2half, long long)
//: __ull2half_rn __ull2half_rd __ull2half_rz __ull2half_ru
__HIPFRONT_DIRECTED(__half, __ull2half, unsigned long long)
//: __half2short_rn __half2short_rd __half2short_rz __half2short_ru
__HIPFRONT_TO_INTEGER(__half, __half2short, short)
//: __half2ushort_rn __half2ushort_rd __half2ushort_rz __half2ushort_ru
__HIPFRONT_TO_INTEGER(__half, __half2ushort, unsigned short)
//: __half2int_rn __half2int_rd __half2int_rz __half2int_ru
__HIPFRONT_TO_INTEGER(__half, __half2int, int)
//: __half2uint_rn __half2uint_rd __half2uint_rz __half2uint_ru
__HIPFRONT_TO_INTEGER(__half, __half2uint, unsigned)
//: __half2ll_rn __half2ll_rd __half2ll_rz __half2ll_ru
__HIPFRONT_TO_INTEGER(__half, __half2ll, long long)
//: __half2ull_rn __half2ull_rd __half2ull_rz __half2ull_ru
__HIPFRONT_TO_INTEGER(__half, __half2ull, unsigned long long)
//: __heq
__HIPFRONT_TEST(__half, __heq, a == b)
//: __heq2 __hbeq2
__HIPFRONT_PAIR_TEST(__half, __half2, __heq2, __hbeq2, __heq)
//: __hne
__HIPFRONT_TEST(__half, __hne, __HIPFRONT_HNE)
//: __hne2 __hbne2
__HIPFRONT_PAIR_TEST(__half, __half2, __hne2, __hbne2, __hne)
//: __hlt
__HIPFRONT_TEST(__half, __hlt, a < b)
//: __hlt2 __hblt2
__HIPFRONT_PAIR_TEST(__half, __half2, __hlt2, __hblt2, __hlt)
//: __hle
__HIPFRONT_TEST(__half, __hle, a <= b)
//: __hle2 __hble2
__HIPFRONT_PAIR_TEST(__half, __half2, __hle2, __hble2, __hle)
//: __hgt
__HIPFRONT_TEST(__half, __hgt, a > b)
//: __hgt2 __hbgt2
__HIPFRONT_PAIR_TEST(__half, __half2, __hgt2, __hbgt2, __hgt)
//: __hge
__HIPFRONT_TEST(__half, __hge, a >= b)
//: __hge2 __hbge2
__HIPFRONT_PAIR_TEST(__half, __half2, __hge2, __hbge2, __hge)
//: __hequ
__HIPFRONT_TEST(__half, __hequ, !(a < b || a > b))
//: __hequ2 __hbequ2
__HIPFRONT_PAIR_TEST(__half, __half2, __hequ2, __hbequ2, __hequ)
//: __hneu
__HIPFRONT_TEST(__half, __hneu, a != b)
//: __hneu2 __hbneu2
__HIPFRONT_PAIR_TEST(__half, __half2, __hneu2, __hbneu2, __hneu)
//: __hltu
__HIPFRONT_TEST(__half, __hltu, !(a >= b))
//: __hltu2 __hbltu2
__HIPFRONT_PAIR_TEST(__half, __half2, __hltu2, __hbltu2, __hltu)
//: __hleu
__HIPFRONT_TEST(__half, __hleu, !(a > b))
//: __hleu2 __hbleu2
__HIPFRONT_PAIR_TEST(__half, __half2, __hleu2, __hbleu2, __hleu)
//: __hgtu
__HIPFRONT_TEST(__half, __hgtu, !(a <= b))
//: __hgtu2 __hbgtu2
__HIPFRONT_PAIR_TEST(__half, __half2, __hgtu2, __hbgtu2, __hgtu)
//: __hgeu
__HIPFRONT_TEST(__half, __hgeu, !(a < b))
//: __hgeu2 __hbgeu2
__HIPFRONT_PAIR_TEST(__half, __half2, __hgeu2, __hbgeu2, __hgeu)
//: __hisnan
__HIPFRONT_BOTH bool __hisnan(__half a) { return (a.__x & 0x7fff) > 0x7c00; }
//: __hisinf
__HIPFRONT_INFINITY(bool, __half, 0x7c00)
//: __hisnan2
__HIPFRONT_BOTH __half2 __hisnan2(__half2 a) { return {__half::__of(float(__hisnan(a.x))), __half::__of(float(__hisnan(a.y)))}; }
//: __hisinf2
__HIPFRONT_BOTH __half2 __hisinf2(__half2 a) { return {__half::__of(float(__hisinf(a.x) != 0)), __half::__of(float(__hisinf(a.y) != 0))}; }
//: __hadd
__HIPFRONT_BOTH __half __hadd(__half a, __half b) { return __half::__of(a.data + b.data); }
//: __hadd_rn
__HIPFRONT_UNFUSED(__half, __hadd_rn, +, add)
//: __hsub
__HIPFRONT_BOTH __half __hsub(__half a, __half b) { return __half::__of(a.data - b.data); }
//: __hsub_rn
__HIPFRONT_UNFUSED(__half, __hsub_rn, -, sub)
//: __hmul
__HIPFRONT_BOTH __half __hmul(__half a, __half b) { return __half::__of(a.data * b.data); }
//: __hmul_rn
__HIPFRONT_UNFUSED(__half, __hmul_rn, *, mul)
//: __hdiv
__HIPFRONT_BOTH __half __hdiv(__half a, __half b) { return __half::__of(a.data / b.data); }
//: __hneg
__HIPFRONT_BOTH __half __hneg(__half a) { return __half::__of(-a.data); }
//: __habs
__HIPFRONT_BOTH __half __habs(__half a) { return __half::__of(__builtin_elementwise_abs(a.data)); }
//: __hfma
__HIPFRONT_BOTH __half __hfma(__half a, __half b, __half c) { return __half::__of(__builtin_elementwise_fma(a.data, b.data, c.data)); }
//: __hmax
__HIPFRONT_BOTH __half __hmax(__half a, __half b) { return __half::__of(__builtin_elementwise_maxnum(a.data, b.data)); }
//: __hmax_nan
__HIPFRONT_BOTH __half __hmax_nan(__half a, __half b) { return __hisnan(a) ? a : __hisnan(b) ? b : __hmax(a, b); }
//: __hmin
__HIPFRONT_BOTH __half __hmin(__half a, __half b) { return __half::__of(__builtin_elementwise_minnum(a.data, b.data)); }
//: __hmin_nan
__HIPFRONT_BOTH __half __hmin_nan(__half a, __half b) { return __hisnan(a) ? a : __hisnan(b) ? b : __hmin(a, b); }
//: __hadd_sat
__HIPFRONT_BOTH __half __hadd_sat(__half a, __half b) { return __hipfront_unit(__hadd(a, b)); }
//: __hsub_sat
__HIPFRONT_BOTH __half __hsub_sat(__half a, __half b) { return __hipfront_unit(__hsub(a, b)); }
//: __hmul_sat
__HIPFRONT_BOTH __half __hmul_sat(__half a, __half b) { return __hipfront_unit(__hmul(a, b)); }
//: __hfma_sat
__HIPFRONT_BOTH __half __hfma_sat(__half a, __half b, __half c) { return __hipfront_unit(__hfma(a, b, c)); }
//: __hadd2
__HIPFRONT_BOTH __half2 __hadd2(__half2 a, __half2 b) { return __half2::__of(a.data + b.data); }
//: __hadd2_rn
__HIPFRONT_UNFUSED_PAIR(__half2, __hadd2_rn, +, __hadd_rn)
//: __hsub2
__HIPFRONT_BOTH __half2 __hsub2(__half2 a, __half2 b) { return __half2::__of(a.data - b.data); }
//: __hsub2_rn
__HIPFRONT_UNFUSED_PAIR(__half2, __hsub2_rn, -, __hsub_rn)
//: __hmul2
__HIPFRONT_BOTH __half2 __hmul2(__half2 a, __half2 b) { return __half2::__of(a.data * b.data); }
//: __hmul2_rn
__HIPFRONT_UNFUSED_PAIR(__half2, __hmul2_rn, *, __hmul_rn)
//: __h2div
__HIPFRONT_BOTH __half2 __h2div(__half2 a, __half2 b) { return __half2::__of(a.data / b.data); }
//: __hneg2
__HIPFRONT_BOTH __half2 __hneg2(__half2 a) { return __half2::__of(-a.data); }
//: __habs2
__HIPFRONT_BOTH __half2 __habs2(__half2 a) { return __half2::__of(__builtin_elementwise_abs(a.data)); }
//: __hfma2
__HIPFRONT_BOTH __half2 __hfma2(__half2 a, __half2 b, __half2 c) { return __half2::__of(__builtin_elementwise_fma(a.data, b.data, c.data)); }
//: __hmax2
__HIPFRONT_EXTRA __HIPFRONT_BOTH __half2 __hmax2(__half2 a, __half2 b) { return __half2::__of(__builtin_elementwise_maxnum(a.data, b.data)); }
//: __hmax2_nan
__HIPFRONT_EXTRA __HIPFRONT_BOTH __half2 __hmax2_nan(__half2 a, __half2 b) { return {__hmax_nan(a.x, b.x), __hmax_nan(a.y, b.y)}; }
//: __hmin2
__HIPFRONT_EXTRA __HIPFRONT_BOTH __half2 __hmin2(__half2 a, __half2 b) { return __half2::__of(__builtin_elementwise_minnum(a.data, b.data)); }
//: __hmin2_nan
__HIPFRONT_EXTRA __HIPFRONT_BOTH __half2 __hmin2_nan(__half2 a, __half2 b) { return {__hmin_nan(a.x, b.x), __hmin_nan(a.y, b.y)}; }
//: __hadd2_sat
__HIPFRONT_BOTH __half2 __hadd2_sat(__half2 a, __half2 b) { return {__hadd_sat(a.x, b.x), __hadd_sat(a.y, b.y)}; }
//: __hsub2_sat
__HIPFRONT_BOTH __half2 __hsub2_sat(__half2 a, __half2 b) { return {__hsub_sat(a.x, b.x), __hsub_sat(a.y, b.y)}; }
//: __hmul2_sat
__HIPFRONT_BOTH __half2 __hmul2_sat(__half2 a, __half2 b) { return {__hmul_sat(a.x, b.x), __hmul_sat(a.y, b.y)}; }
//: __hfma2_sat
__HIPFRONT_BOTH __half2 __hfma2_sat(__half2 a, __half2 b, __half2 c) { return {__hfma_sat(a.x, b.x, c.x), __hfma_sat(a.y, b.y, c.y)}; }
//: hceil
__device__ inline __half hceil(__half a) { return __half::__of(__builtin_elementwise_ceil(a.data)); }
//: h2ceil
__device__ inline __half2 h2ceil(__half2 a) { return {hceil(a.x), hceil(a.y)}; }
//: hfloor
__device__ inline __half hfloor(__half a) { return __half::__of(__builtin_elementwise_floor(a.data)); }
//: h2floor
__device__ inline __half2 h2floor(__half2 a) { return {hfloor(a.x), hfloor(a.y)}; }
//: hrint
__device__ inline __half hrint(__half a) { return __half::__of(__builtin_elementwise_rint(a.data)); }
//: h2rint
__device__ inline __half2 h2rint(__half2 a) { return {hrint(a.x), hrint(a.y)}; }
//: htrunc
__device__ inline __half htrunc(__half a) { return __half::__of(__builtin_elementwise_trunc(a.data)); }
//: h2trunc
__device__ inline __half2 h2trunc(__half2 a) { return {htrunc(a.x), htrunc(a.y)}; }
//: hsqrt
__device__ inline __half hsqrt(__half a) { return __half::__of(__builtin_elementwise_sqrt(a.data)); }
//: h2sqrt
__device__ inline __half2 h2sqrt(__half2 a) { return {hsqrt(a.x), hsqrt(a.y)}; }
//: hrcp
__device__ inline __half hrcp(__half a) { return __half::__of(_Float16(1) / a.data); }
//: h2rcp
__device__ inline __half2 h2rcp(__half2 a) { return {hrcp(a.x), hrcp(a.y)}; }
//: hrsqrt
__HIP_HALF_LIBRARY(__hipfront_rsqrt, "__ocml_rsqrt_f16", "__nv_rsqrtf")
__device__ inline __half hrsqrt(__half a) { return __half::__of(__hipfront_rsqrt(a.data)); }
//: h2rsqrt
__device__ inline __half2 h2rsqrt(__half2 a) { return {hrsqrt(a.x), hrsqrt(a.y)}; }
//: hsin
__HIP_HALF_LIBRARY(__hipfront_sin, "__ocml_sin_f16", "__nv_sinf")
__device__ inline __half hsin(__half a) { return __half::__of(__hipfront_sin(a.data)); }
//: h2sin
__device__ inline __half2 h2sin(__half2 a) { return {hsin(a.x), hsin(a.y)}; }
//: hcos
__HIP_HALF_LIBRARY(__hipfront_cos, "__ocml_cos_f16", "__nv_cosf")
__device__ inline __half hcos(__half a) { return __half::__of(__hipfront_cos(a.data)); }
//: h2cos
__device__ inline __half2 h2cos(__half2 a) { return {hcos(a.x), hcos(a.y)}; }
//: htanh
__HIP_HALF_LIBRARY(__hipfront_tanh, "__ocml_tanh_f16", "__nv_tanhf")
__HIPFRONT_EXTRA __device__ inline __half htanh(__half a) { return __half::__of(__hipfront_tanh(a.data)); }
//: h2tanh
__HIPFRONT_EXTRA __device__ inline __half2 h2tanh(__half2 a) { return {htanh(a.x), htanh(a.y)}; }
//: hexp
__HIP_HALF_LIBRARY(__hipfront_exp, "__ocml_exp_f16", "__nv_expf")
__device__ inline __half hexp(__half a) { return __half::__of(__hipfront_exp(a.data)); }
//: h2exp
__device__ inline __half2 h2exp(__half2 a) { return {hexp(a.x), hexp(a.y)}; }
//: hexp2
__HIP_HALF_LIBRARY(__hipfront_exp2, "__ocml_exp2_f16", "__nv_exp2f")
__device__ inline __half hexp2(__half a) { return __half::__of(__hipfront_exp2(a.data)); }
//: h2exp2
__device__ inline __half2 h2exp2(__half2 a) { return {hexp2(a.x), hexp2(a.y)}; }
//: hexp10
__HIP_HALF_LIBRARY(__hipfront_exp10, "__ocml_exp10_f16", "__nv_exp10f")
__device__ inline __half hexp10(__half a) { return __half::__of(__hipfront_exp10(a.data)); }
//: h2exp10
__device__ inline __half2 h2exp10(__half2 a) { return {hexp10(a.x), hexp10(a.y)}; }
//: hlog
__HIP_HALF_LIBRARY(__hipfront_log, "__ocml_log_f16", "__nv_logf")
__device__ inline __half hlog(__half a) { return __half::__of(__hipfront_log(a.data)); }
//: h2log
__device__ inline __half2 h2log(__half2 a) { return {hlog(a.x), hlog(a.y)}; }
//: hlog2
__HIP_HALF_LIBRARY(__hipfront_log2, "__ocml_log2_f16", "__nv_log2f")
__device__ inline __half hlog2(__half a) { return __half::__of(__hipfront_log2(a.data)); }
//: h2log2
__device__ inline __half2 h2log2(__half2 a) { return {hlog2(a.x), hlog2(a.y)}; }
//: hlog10
__HIP_HALF_LIBRARY(__hipfront_log10, "__ocml_log10_f16", "__nv_log10f")
__device__ inline __half hlog10(__half a) { return __half::__of(__hipfront_log10(a.data)); }
//: h2log10
__device__ inline __half2 h2log10(__half2 a) { return {hlog10(a.x), hlog10(a.y)}; }
//: __ldg
#ifndef __NVPTX__
__device__ inline __half __ldg(const __half *address) { return *address; }
__device__ inline __half2 __ldg(const __half2 *address) { return *address; }
#endif
//: __ldca
#ifndef __NVPTX__
__device__ inline __half __ldca(const __half *address) { return *address; }
__device__ inline __half2 __ldca(const __half2 *address) { return *address; }
#endif
//: __ldcg
#ifndef __NVPTX__
__device__ inline __half __ldcg(const __half *address) { return *address; }
__device__ inline __half2 __ldcg(const __half2 *address) { return *address; }
#endif
//: __ldcs
#ifndef __NVPTX__
__device__ inline __half __ldcs(const __half *address) { return *address; }
__device__ inline __half2 __ldcs(const __half2 *address) { return *address; }
#endif
//: __shfl
__HIPFRONT_SHUFFLE(__half, unsigned short, __shfl, int)
__HIPFRONT_SHUFFLE(__half2, unsigned, __shfl, int)
//: __shfl_up
__HIPFRONT_SHUFFLE(__half, unsigned short, __shfl_up, unsigned)
__HIPFRONT_SHUFFLE(__half2, unsigned, __shfl_up, unsigned)
//: __shfl_down
__HIPFRONT_SHUFFLE(__half, unsigned short, __shfl_down, unsigned)
__HIPFRONT_SHUFFLE(__half2, unsigned, __shfl_down, unsigned)
//: __shfl_xor
__HIPFRONT_SHUFFLE(__half, unsigned short, __shfl_xor, int)
__HIPFRONT_SHUFFLE(__half2, unsigned, __shfl_xor, int)
//: atomicAdd
__HIPFRONT_EXTRA __device__ inline __half atomicAdd(__half *address, __half x) { return __hipfront_atomic_add(address, x); }
__HIPFRONT_EXTRA __device__ inline __half2 atomicAdd(__half2 *address, __half2 x) { return __hipfront_atomic_add_two<false>(address, x); }
//: unsafeAtomicAdd
__HIPFRONT_EXTRA __device__ inline __half unsafeAtomicAdd(__half *address, __half x) { return __hipfront_unsafe_atomic_add<__half2>(address, x); }
__device__ inline __half2 unsafeAtomicAdd(__half2 *address, __half2 x) { return __hipfront_atomic_add_two<true>(address, x); }
//: amd_mixed_dot
#ifndef __NVPTX__
__device__ inline float amd_mixed_dot(__half2 a, __half2 b, float c, bool saturate) { return __ockl_fdot2(a.data, b.data, c, saturate); }
#endif
