// What AMD's headers declare for their own use, and programs use too.
//: uchar
typedef unsigned char uchar;
//: ullong
typedef unsigned long long ullong;
//: __hip_int8_t __hip_int16_t __hip_int32_t __hip_int64_t
typedef signed char __hip_int8_t;
typedef short __hip_int16_t;
typedef int __hip_int32_t;
typedef long long __hip_int64_t;
//: __hip_uint8_t __hip_uint16_t __hip_uint32_t __hip_uint64_t
typedef unsigned char __hip_uint8_t;
typedef unsigned short __hip_uint16_t;
typedef unsigned __hip_uint32_t;
typedef unsigned long long __hip_uint64_t;
//: __hip_internal
// The traits that hiprtc's programs have in place of the standard ones. They know only the standard's arithmetic types.
namespace __hip_internal {
using int8_t = __hip_int8_t;
using int16_t = __hip_int16_t;
using int32_t = __hip_int32_t;
using int64_t = __hip_int64_t;
using uint8_t = __hip_uint8_t;
using uint16_t = __hip_uint16_t;
using uint32_t = __hip_uint32_t;
using uint64_t = __hip_uint64_t;
using size_t = __SIZE_TYPE__;

template <class _Tp, _Tp _Value> struct integral_constant {
  using value_type = _Tp;
  using type = integral_constant;
  static constexpr _Tp value = _Value;
  constexpr operator _Tp() const { return _Value; }
  constexpr _Tp operator()() const { return _Value; }
};
template <bool _Value> using bool_constant = integral_constant<bool, _Value>;
using true_type = bool_constant<true>;
using false_type = bool_constant<false>;
template <bool _Value> struct true_or_false_type : bool_constant<_Value> {};

template <class _Tp> struct type_identity { using type = _Tp; };
template <bool, class = void> struct enable_if {};
template <class _Tp> struct enable_if<true, _Tp> : type_identity<_Tp> {};
template <bool, class _Then, class> struct conditional : type_identity<_Then> {};
template <class _Then, class _Else> struct conditional<false, _Then, _Else> : type_identity<_Else> {};
template <class _Tp> struct remove_cv : type_identity<__remove_cv(_Tp)> {};
template <class _Tp> struct add_lvalue_reference : type_identity<__add_lvalue_reference(_Tp)> {};
template <class _Tp> struct add_rvalue_reference : type_identity<__add_rvalue_reference(_Tp)> {};
template <class _Tp> __add_rvalue_reference(_Tp) declval() noexcept;

template <class _Tp, class... _Among> struct __one_of : bool_constant<(__is_same(_Tp, _Among) || ...)> {};
template <class _Tp> struct is_integral
    : __one_of<_Tp, bool, char, signed char, unsigned char, wchar_t, short, unsigned short, int, unsigned, long,
               unsigned long, long long, unsigned long long> {};
template <class _Tp> struct is_floating_point : __one_of<_Tp, float, double, long double> {};
template <class _Tp> struct is_arithmetic : bool_constant<is_integral<_Tp>::value || __one_of<_Tp, float, double>::value> {};
template <class _Tp> struct is_signed : bool_constant<is_arithmetic<_Tp>::value && __is_signed(_Tp)> {};
template <class _Tp, class _Up> struct is_same : bool_constant<__is_same(_Tp, _Up)> {};
template <class _Tp> struct is_void : bool_constant<__is_void(_Tp)> {};
template <class _From, class _To> struct is_convertible : bool_constant<__is_convertible(_From, _To)> {};
template <class _Tp> struct is_standard_layout : bool_constant<__is_standard_layout(_Tp)> {};
template <class _Tp> struct is_trivial : bool_constant<__is_trivial(_Tp)> {};
template <class _Tp> struct alignment_of : integral_constant<size_t, alignof(_Tp)> {};

template <class _Tp, _Tp... _Values> struct integer_sequence {
  using value_type = _Tp;
  static constexpr size_t size() noexcept { return sizeof...(_Values); }
};
template <size_t... _Values> using index_sequence = integer_sequence<size_t, _Values...>;
template <size_t _Count> using make_index_sequence = __make_integer_seq<integer_sequence, size_t, _Count>;

template <class> struct char_traits;
template <class _Char, class = char_traits<_Char>> class basic_istream;
template <class _Char, class = char_traits<_Char>> class basic_ostream;
using istream = basic_istream<char>;
using ostream = basic_ostream<char>;
}
//: get_native_vector
// Three lanes of the compiler's own take the room of four, so a vector of three stands for itself.
#define __HIP_NATIVE_VECTOR(qualifier) \
  template <class _Tp, unsigned _Np> __host__ __device__ inline auto &get_native_vector(qualifier HIP_vector_base<_Tp, _Np> &__v) { \
    if constexpr (_Np == 3) return static_cast<qualifier HIP_vector_type<_Tp, _Np> &>(__v); \
    else return reinterpret_cast<qualifier typename HIP_vector_base<_Tp, _Np>::Native_vec_ &>(__v); \
  }
__HIP_NATIVE_VECTOR()
__HIP_NATIVE_VECTOR(const)
//: make_vector_type
template <class _Tp, unsigned _Np> constexpr HIP_vector_type<_Tp, _Np> make_vector_type(_Tp __x) {
  if constexpr (_Np == 1) return HIP_vector_type<_Tp, _Np>(__x);
  else if constexpr (_Np == 2) return {__x, __x};
  else if constexpr (_Np == 3) return {__x, __x, __x};
  else return {__x, __x, __x, __x};
}
//: __HIP_GETTERS
#define __HIP_GETTERS(name, variable) \
  __device__ inline unsigned name##x() { return variable.x; } \
  __device__ inline unsigned name##y() { return variable.y; } \
  __device__ inline unsigned name##z() { return variable.z; }
//: __hip_get_thread_idx_x __hip_get_thread_idx_y __hip_get_thread_idx_z
__HIP_GETTERS(__hip_get_thread_idx_, threadIdx)
//: __hip_get_block_idx_x __hip_get_block_idx_y __hip_get_block_idx_z
__HIP_GETTERS(__hip_get_block_idx_, blockIdx)
//: __hip_get_block_dim_x __hip_get_block_dim_y __hip_get_block_dim_z
__HIP_GETTERS(__hip_get_block_dim_, blockDim)
//: __hip_get_grid_dim_x __hip_get_grid_dim_y __hip_get_grid_dim_z
__HIP_GETTERS(__hip_get_grid_dim_, gridDim)
//: __to_local
__device__ inline __attribute__((address_space(3))) void *__to_local(unsigned __offset) {
  return (__attribute__((address_space(3))) void *)(unsigned long)__offset;
}
//: __local_to_generic
__device__ inline void *__local_to_generic(void *__address) { return __address; }
//: __get_dynamicgroupbaseptr
__device__ inline void *__get_dynamicgroupbaseptr() { return (void *)__to_local(__builtin_amdgcn_groupstaticsize()); }
//: __amdgcn_get_dynamicgroupbaseptr
__device__ inline void *__amdgcn_get_dynamicgroupbaseptr() { return __get_dynamicgroupbaseptr(); }
//: __named_sync
__device__ inline void __named_sync() { __builtin_amdgcn_s_barrier(); }
//: __cl_mem_fence_flags
typedef unsigned __cl_mem_fence_flags;
//: __work_group_barrier
// Bit 0 asks to order the block's shared memory, and bit 1 global memory.
#define __HIP_FENCE(order) \
  if (__spaces == 3) __builtin_amdgcn_fence(order, "workgroup"); \
  else if (__spaces & 2) __builtin_amdgcn_fence(order, "workgroup", "global"); \
  else if (__spaces & 1) __builtin_amdgcn_fence(order, "workgroup", "local");
__device__ inline void __work_group_barrier(__cl_mem_fence_flags __spaces) {
  __HIP_FENCE(__ATOMIC_RELEASE)
  __builtin_amdgcn_s_barrier();
  __HIP_FENCE(__ATOMIC_ACQUIRE)
}
//: __barrier
__device__ inline void __barrier(int __spaces) { __work_group_barrier(__spaces); }
//: __hip_readfirstlane
template <class _Tp> __device__ inline _Tp __hip_readfirstlane(_Tp __x) {
  unsigned __words[(sizeof(_Tp) + 3) / 4] = {};
  __builtin_memcpy(__words, &__x, sizeof __x);
  for (unsigned &__word : __words) __word = __builtin_amdgcn_readfirstlane(__word);
  __builtin_memcpy(&__x, __words, sizeof __x);
  return __x;
}
//: __hip_hc_memcpy
__device__ inline void *__hip_hc_memcpy(void *__to, const void *__from, __SIZE_TYPE__ __size) {
  return __builtin_memcpy(__to, __from, __size);
}
//: __hip_hc_memset
__device__ inline void *__hip_hc_memset(void *__to, unsigned char __byte, __SIZE_TYPE__ __size) {
  return __builtin_memset(__to, __byte, __size);
}
//: __assertfail
__device__ inline void __assertfail() { __builtin_trap(); }
