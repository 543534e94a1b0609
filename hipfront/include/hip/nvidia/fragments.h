// CUDA's matrix products on fragments, which are tiles spread over the lanes of a warp.
//: wmma
namespace nvcuda {
namespace wmma {
struct row_major;
struct col_major;
struct matrix_a;
struct matrix_b;
struct accumulator;
enum layout_t { mem_row_major, mem_col_major };
namespace precision { struct tf32; }
namespace experimental {
namespace precision { struct u4; struct s4; struct b1; }
#if __CUDA_ARCH__ >= 800
enum bmmaBitOp { bmmaBitOpXOR = 1, bmmaBitOpAND };
#else
enum bmmaBitOp { bmmaBitOpXOR = 1 };
#endif
enum bmmaAccumulateOp { bmmaAccumulateOpPOPC = 1 };
}

// What holds the elements of a type, and how many share one of those.
template <class _Tp> struct __storage { typedef _Tp __type; enum { __count = 1 }; };
template <> struct __storage<precision::tf32> { typedef float __type; enum { __count = 1 }; };
template <> struct __storage<experimental::precision::u4> { typedef unsigned __type; enum { __count = 8 }; };
template <> struct __storage<experimental::precision::s4> { typedef int __type; enum { __count = 8 }; };
template <> struct __storage<experimental::precision::b1> { typedef unsigned __type; enum { __count = 32 }; };

template <class _Tp, int _Size, int _Stored = _Size> struct alignas(8) __frag_base {
  enum { num_elements = _Size };
  enum { num_storage_elements = _Stored };
  typedef _Tp element_type;
  typedef typename __storage<_Tp>::__type storage_element_type;
  storage_element_type x[_Stored];
};

// A lane has its share of the tile, but always 16 elements of an operand of halves.
template <class _Use, int _M, int _N, int _K, class _Tp>
constexpr int __share = __is_same(_Use, accumulator) ? _M * _N / 32
                        : __is_same(_Tp, __half)     ? 16
                                                     : (__is_same(_Use, matrix_a) ? _M : _N) * _K / 32;

template <class _Use, int _M, int _N, int _K, class _Tp, class _Layout = void>
class fragment : public __frag_base<_Tp, __share<_Use, _M, _N, _K, _Tp>, __share<_Use, _M, _N, _K, _Tp> / __storage<_Tp>::__count> {
  static_assert(__is_same(_Use, accumulator) ? __is_void(_Layout) : __is_same(_Layout, row_major) || __is_same(_Layout, col_major),
                "an operand is row_major or col_major, and an accumulator has no layout");
};

// A fragment as the builtins take it: words, unless it is of floats that they know as such.
template <class _Word, class _Fragment> struct __registers {
  _Word __at[sizeof(_Fragment::x) / sizeof(_Word)];
  __registers() = default;
  __device__ __registers(const _Fragment &__from) { __builtin_memcpy(__at, __from.x, sizeof __at); }
  __device__ void __copy_to(_Fragment &__to) const { __builtin_memcpy(__to.x, __at, sizeof __at); }
};
template <class _Tp> struct __word { typedef int __type; };
template <> struct __word<float> { typedef float __type; };
template <> struct __word<double> { typedef double __type; };
}
}
// Each of these opens one branch of a choice by shape and type, which __HIP_NO_SUCH_FRAGMENT ends.
#define __HIP_SHAPE(m, n, k, test) if constexpr (_M == m && _N == n && _K == k && test)
#define __HIP_THREE_SHAPES(test, use, family, name) \
  __HIP_SHAPE(16, 16, 16, test) use(family##_m16n16k16_##name) \
  else __HIP_SHAPE(32, 8, 16, test) use(family##_m32n8k16_##name) \
  else __HIP_SHAPE(8, 32, 16, test) use(family##_m8n32k16_##name) else
#define __HIP_ONE_SHAPE(m, n, k, test, use, builtin) __HIP_SHAPE(m, n, k, test) use(builtin) else
#define __HIP_NO_SUCH_FRAGMENT static_assert(_M < 0, "there is no matrix instruction for this shape with these types");
#define __HIP_IS(type) __is_same(_Tp, type)
// `move` is ld or st.
#define __HIP_ACCUMULATORS(use, move, integers, tf32, doubles) \
  __HIP_THREE_SHAPES(__HIP_IS(__half), use, __hmma, move##_c_f16) \
  __HIP_THREE_SHAPES(__HIP_IS(float), use, __hmma, move##_c_f32) \
  __HIP_THREE_SHAPES(__HIP_IS(int), use, __imma, integers) \
  __HIP_ONE_SHAPE(8, 8, 32, __HIP_IS(int), use, __imma_m8n8k32_##integers) \
  __HIP_ONE_SHAPE(8, 8, 128, __HIP_IS(int), use, __bmma_m8n8k128_##integers) \
  __HIP_ONE_SHAPE(16, 16, 8, __HIP_IS(float), use, tf32) \
  __HIP_ONE_SHAPE(8, 8, 4, __HIP_IS(double), use, doubles) __HIP_NO_SUCH_FRAGMENT
//: __float_to_tf32
namespace nvcuda {
namespace wmma {
__device__ inline float __float_to_tf32(float __x) { return __builtin_bit_cast(float, __nvvm_f2tf32_rna(__x)); }
}
}
//: fill_fragment
namespace nvcuda {
namespace wmma {
template <class _Tp, int _Size, int _Stored>
__device__ inline void fill_fragment(__frag_base<_Tp, _Size, _Stored> &__to, typename __storage<_Tp>::__type __value) {
  if constexpr (_Size != _Stored) {
    constexpr unsigned __mask = (1 << 32 * _Stored / _Size) - 1;
    __value = (__value & __mask) * (~0u / __mask);
  }
#pragma unroll
  for (int __i = 0; __i < _Stored; ++__i) __to.x[__i] = __value;
}
}
}
//: load_matrix_sync
namespace nvcuda {
namespace wmma {
#define __HIP_LOAD_OPERAND(builtin) builtin(__words.__at, (const _Word *)__from, __stride, __is_same(_Layout, col_major));
#define __HIP_OPERANDS(side) \
  __HIP_THREE_SHAPES(__HIP_IS(__half), __HIP_LOAD_OPERAND, __hmma, side) \
  __HIP_THREE_SHAPES(__HIP_IS(__nv_bfloat16), __HIP_LOAD_OPERAND, __mma_bf16, side) \
  __HIP_THREE_SHAPES(__HIP_IS(signed char), __HIP_LOAD_OPERAND, __imma, side##_s8) \
  __HIP_THREE_SHAPES(__HIP_IS(unsigned char), __HIP_LOAD_OPERAND, __imma, side##_u8) \
  __HIP_ONE_SHAPE(8, 8, 32, __HIP_IS(experimental::precision::s4), __HIP_LOAD_OPERAND, __imma_m8n8k32_##side##_s4) \
  __HIP_ONE_SHAPE(8, 8, 32, __HIP_IS(experimental::precision::u4), __HIP_LOAD_OPERAND, __imma_m8n8k32_##side##_u4) \
  __HIP_ONE_SHAPE(8, 8, 128, __HIP_IS(experimental::precision::b1), __HIP_LOAD_OPERAND, __bmma_m8n8k128_##side##_b1) \
  __HIP_ONE_SHAPE(16, 16, 8, __HIP_IS(precision::tf32), __HIP_LOAD_OPERAND, __mma_tf32_m16n16k8_##side) \
  __HIP_ONE_SHAPE(8, 8, 4, __HIP_IS(double), __HIP_LOAD_OPERAND, __dmma_m8n8k4_##side) __HIP_NO_SUCH_FRAGMENT
// Elements of less than a byte come from memory of any type.
template <class _Tp> using __in_memory = std::conditional_t<__storage<_Tp>::__count == 1, typename __storage<_Tp>::__type, void>;

template <class _Use, int _M, int _N, int _K, class _Tp, class _Layout>
__device__ inline void load_matrix_sync(fragment<_Use, _M, _N, _K, _Tp, _Layout> &__to, const __in_memory<_Tp> *__from, unsigned __stride) {
  static_assert(!__is_same(_Use, accumulator), "loading an accumulator needs the layout of its memory");
  typedef typename __word<_Tp>::__type _Word;
  __registers<_Word, fragment<_Use, _M, _N, _K, _Tp, _Layout>> __words;
  if constexpr (__is_same(_Use, matrix_a)) { __HIP_OPERANDS(ld_a) } else { __HIP_OPERANDS(ld_b) }
  __words.__copy_to(__to);
}

#define __HIP_LOAD_SUM(builtin) \
  __layout == mem_row_major ? builtin(__words.__at, (const _Word *)__from, __stride, 0) : builtin(__words.__at, (const _Word *)__from, __stride, 1);
template <int _M, int _N, int _K, class _Tp>
__device__ inline void load_matrix_sync(fragment<accumulator, _M, _N, _K, _Tp> &__to, const _Tp *__from, unsigned __stride, layout_t __layout) {
  typedef typename __word<_Tp>::__type _Word;
  __registers<_Word, fragment<accumulator, _M, _N, _K, _Tp>> __words;
  __HIP_ACCUMULATORS(__HIP_LOAD_SUM, ld, ld_c, __mma_tf32_m16n16k8_ld_c, __dmma_m8n8k4_ld_c)
  __words.__copy_to(__to);
}
}
}
//: store_matrix_sync
namespace nvcuda {
namespace wmma {
#define __HIP_STORE_SUM(builtin) \
  __layout == mem_row_major ? builtin((_Word *)__to, __words.__at, __stride, 0) : builtin((_Word *)__to, __words.__at, __stride, 1);
template <int _M, int _N, int _K, class _Tp>
__device__ inline void store_matrix_sync(_Tp *__to, const fragment<accumulator, _M, _N, _K, _Tp> &__from, unsigned __stride, layout_t __layout) {
  typedef typename __word<_Tp>::__type _Word;
  const __registers<_Word, fragment<accumulator, _M, _N, _K, _Tp>> __words(__from);
  __HIP_ACCUMULATORS(__HIP_STORE_SUM, st, st_c_i32, __mma_m16n16k8_st_c_f32, __dmma_m8n8k4_st_c_f64)
}
}
}
//: mma_sync
namespace nvcuda {
namespace wmma {
#define __HIP_PRODUCT(builtin, saturates) builtin(__d.__at, __a.__at, __b.__at, __c.__at, __layouts, saturates)
#define __HIP_OF_FLOATS(builtin) __HIP_PRODUCT(builtin, 0);
#define __HIP_OF_INTEGERS(builtin) __saturates ? __HIP_PRODUCT(builtin, 1) : __HIP_PRODUCT(builtin, 0);
#define __HIP_ARE(operand, result, addend) (__HIP_IS(operand) && __is_same(_Result, result) && __is_same(_Addend, addend))
template <int _M, int _N, int _K, class _Result, class _Tp, class _Left, class _Right, class _Addend, class... _Flag>
__device__ inline void mma_sync(fragment<accumulator, _M, _N, _K, _Result> &__result, const fragment<matrix_a, _M, _N, _K, _Tp, _Left> &__left,
                                const fragment<matrix_b, _M, _N, _K, _Tp, _Right> &__right,
                                const fragment<accumulator, _M, _N, _K, _Addend> &__addend, _Flag... __flag) {
  static_assert(sizeof...(_Flag) <= __is_same(_Result, int), "only a product of integers can be asked to saturate");
  const bool __saturates = (__flag || ...);
  constexpr int __layouts = 2 * __is_same(_Left, col_major) + __is_same(_Right, col_major);
  const __registers<typename __word<_Tp>::__type, __remove_cvref(decltype(__left))> __a(__left);
  const __registers<typename __word<_Tp>::__type, __remove_cvref(decltype(__right))> __b(__right);
  const __registers<typename __word<_Addend>::__type, __remove_cvref(decltype(__addend))> __c(__addend);
  __registers<typename __word<_Result>::__type, __remove_cvref(decltype(__result))> __d;
  __HIP_THREE_SHAPES(__HIP_ARE(__half, __half, __half), __HIP_OF_FLOATS, __hmma, mma_f16f16)
  __HIP_THREE_SHAPES(__HIP_ARE(__half, __half, float), __HIP_OF_FLOATS, __hmma, mma_f16f32)
  __HIP_THREE_SHAPES(__HIP_ARE(__half, float, __half), __HIP_OF_FLOATS, __hmma, mma_f32f16)
  __HIP_THREE_SHAPES(__HIP_ARE(__half, float, float), __HIP_OF_FLOATS, __hmma, mma_f32f32)
  __HIP_THREE_SHAPES(__HIP_ARE(__nv_bfloat16, float, float), __HIP_OF_FLOATS, __mma_bf16, mma_f32)
  __HIP_THREE_SHAPES(__HIP_ARE(signed char, int, int), __HIP_OF_INTEGERS, __imma, mma_s8)
  __HIP_THREE_SHAPES(__HIP_ARE(unsigned char, int, int), __HIP_OF_INTEGERS, __imma, mma_u8)
  __HIP_ONE_SHAPE(8, 8, 32, __HIP_ARE(experimental::precision::s4, int, int), __HIP_OF_INTEGERS, __imma_m8n8k32_mma_s4)
  __HIP_ONE_SHAPE(8, 8, 32, __HIP_ARE(experimental::precision::u4, int, int), __HIP_OF_INTEGERS, __imma_m8n8k32_mma_u4)
  __HIP_ONE_SHAPE(16, 16, 8, __HIP_ARE(precision::tf32, float, float), __HIP_OF_FLOATS, __mma_tf32_m16n16k8_mma_f32)
  __HIP_ONE_SHAPE(8, 8, 4, __HIP_ARE(double, double, double), __HIP_OF_FLOATS, __dmma_m8n8k4_mma_f64)
  __HIP_NO_SUCH_FRAGMENT
  __d.__copy_to(__result);
}
}
}
//: bmma_sync
namespace nvcuda {
namespace wmma {
__device__ inline void bmma_sync(fragment<accumulator, 8, 8, 128, int> &__result,
                                 const fragment<matrix_a, 8, 8, 128, experimental::precision::b1, row_major> &__left,
                                 const fragment<matrix_b, 8, 8, 128, experimental::precision::b1, col_major> &__right,
                                 const fragment<accumulator, 8, 8, 128, int> &__addend,
                                 experimental::bmmaBitOp __operation = experimental::bmmaBitOpXOR,
                                 experimental::bmmaAccumulateOp = experimental::bmmaAccumulateOpPOPC) {
  const int __a = __left.x[0], __b = __right.x[0];
#if __CUDA_ARCH__ >= 800
  if (__operation == experimental::bmmaBitOpAND) return __bmma_m8n8k128_mma_and_popc_b1(__result.x, &__a, &__b, __addend.x, 1);
#endif
  __bmma_m8n8k128_mma_xor_popc_b1(__result.x, &__a, &__b, __addend.x, 1);
}
}
}
