// Loads and stores of global memory that say how it is to be cached. A value moves as bits, in one instruction.
//: __HIP_BY_SIZE
// The bits are in `__w`, and the address is the operand %4.
#define __HIP_BY_SIZE(move, instruction) \
  static_assert(sizeof(_Tp) <= 16 && sizeof(_Tp) == alignof(_Tp), "a cache hint needs a type of at most 16 bytes that is aligned to its size"); \
  const unsigned long __address = (unsigned long)(const __attribute__((address_space(1))) void *)__p; \
  if constexpr (sizeof(_Tp) == 1) move(instruction ".u8", "%0"); \
  else if constexpr (sizeof(_Tp) == 2) move(instruction ".u16", "%0"); \
  else if constexpr (sizeof(_Tp) == 4) move(instruction ".b32", "%0"); \
  else if constexpr (sizeof(_Tp) == 8) move(instruction ".v2.b32", "{%0, %1}"); \
  else move(instruction ".v4.b32", "{%0, %1, %2, %3}");
//: __HIP_HINTED_LOAD
#define __HIP_LOAD_BITS(form, data) \
  __asm__ volatile(form " " data ", [%4];" : "=r"(__w[0]), "=r"(__w[1]), "=r"(__w[2]), "=r"(__w[3]) : "l"(__address) : "memory")
#define __HIP_HINTED_LOAD(name, hint) \
  template <class _Tp> __device__ inline _Tp name(const _Tp *__p) { \
    unsigned __w[4]; \
    __HIP_BY_SIZE(__HIP_LOAD_BITS, "ld.global." hint) \
    _Tp __value; \
    __builtin_memcpy(&__value, __w, sizeof __value); \
    return __value; \
  }
//: __HIP_HINTED_STORE
#define __HIP_STORE_BITS(form, data) \
  __asm__ volatile(form " [%4], " data ";" : : "r"(__w[0]), "r"(__w[1]), "r"(__w[2]), "r"(__w[3]), "l"(__address) : "memory")
#define __HIP_HINTED_STORE(name, hint) \
  template <class _Tp> __device__ inline void name(_Tp *__p, __remove_cv(_Tp) __value) { \
    unsigned __w[4] = {}; \
    __builtin_memcpy(__w, &__value, sizeof __value); \
    __HIP_BY_SIZE(__HIP_STORE_BITS, "st.global." hint) \
  }
//: __ldca
__HIP_HINTED_LOAD(__ldca, "ca")
//: __ldcg
__HIP_HINTED_LOAD(__ldcg, "cg")
//: __ldcs
__HIP_HINTED_LOAD(__ldcs, "cs")
//: __ldlu
__HIP_HINTED_LOAD(__ldlu, "lu")
//: __ldcv
__HIP_HINTED_LOAD(__ldcv, "cv")
//: __stwb
__HIP_HINTED_STORE(__stwb, "wb")
//: __stcg
__HIP_HINTED_STORE(__stcg, "cg")
//: __stcs
__HIP_HINTED_STORE(__stcs, "cs")
//: __stwt
__HIP_HINTED_STORE(__stwt, "wt")
