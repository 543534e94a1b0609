// Atomics. Each name has exactly AMD's overloads, because programs define the ones that are missing.
//: __HIP_ON_DEVICE
#define __HIP_ON_DEVICE(operation, operand) return operation(__p, operand, __ATOMIC_RELAXED, __HIP_MEMORY_SCOPE_AGENT);
//: __HIP_IN_SYSTEM
#define __HIP_IN_SYSTEM(operation, operand) \
  __HIP_ANY_MEMORY { return operation(__p, operand, __ATOMIC_RELAXED, __HIP_MEMORY_SCOPE_SYSTEM); }
//: __HIP_SAFELY
#define __HIP_SAFELY(...) __HIP_ANY_MEMORY { __HIP_ON_DEVICE(__VA_ARGS__) }
//: __HIP_UNSAFELY
#define __HIP_UNSAFELY(...) [[clang::atomic(ignore_denormal_mode)]] { __HIP_ON_DEVICE(__VA_ARGS__) }
//: __HIP_AS_FLAGS_SAY
#ifdef __AMDGCN_UNSAFE_FP_ATOMICS__
#define __HIP_AS_FLAGS_SAY __HIP_UNSAFELY
#else
#define __HIP_AS_FLAGS_SAY __HIP_SAFELY
#endif
//: __HIP_ATOMIC
#define __HIP_ATOMIC(type, name, ...) __HIP_ATOMIC_HEAD type name(type *__p, type __x) { __VA_ARGS__ }
//: __HIP_ATOMIC_INTEGERS
#define __HIP_ATOMIC_INTEGERS(...) \
  __HIP_ATOMIC(int, __VA_ARGS__) __HIP_ATOMIC(unsigned, __VA_ARGS__) \
  __HIP_ATOMIC(unsigned long, __VA_ARGS__) __HIP_ATOMIC(unsigned long long, __VA_ARGS__)
//: __HIP_ATOMIC_FLOATS
#define __HIP_ATOMIC_FLOATS(...) __HIP_ATOMIC(float, __VA_ARGS__) __HIP_ATOMIC(double, __VA_ARGS__)
//: __HIP_SWAP_WHILE
// Stores the operand while it compares better. So a NaN in memory stays, and one as the operand is ignored.
#define __HIP_SWAP_WHILE(comparison, scope) \
  auto __old = __hip_atomic_load(__p, __ATOMIC_RELAXED, scope); \
  while (__x comparison __old && \
         !__hip_atomic_compare_exchange_strong(__p, &__old, __x, __ATOMIC_RELAXED, __ATOMIC_RELAXED, scope)) {} \
  return __old;
//: __HIP_UNSAFE_EXTREME
// Where AMD's header takes the instruction for a double, a number replaces a NaN in memory.
#if defined(__gfx90a__) || defined(__gfx942__) || defined(__gfx950__)
#define __HIP_DOUBLE_EXTREME(operation, ...) return __builtin_amdgcn_flat_atomic_f##operation##_f64(__p, __x);
#else
#define __HIP_DOUBLE_EXTREME(operation, ...) __HIP_SWAP_WHILE(__VA_ARGS__)
#endif
#define __HIP_UNSAFE_EXTREME(name, operation, comparison) \
  __HIP_ATOMIC(float, name, __HIP_SWAP_WHILE(comparison, __HIP_MEMORY_SCOPE_AGENT)) \
  __HIP_ATOMIC(double, name, __HIP_DOUBLE_EXTREME(operation, comparison, __HIP_MEMORY_SCOPE_AGENT))
//: __HIP_SAFE_EXTREME
#ifdef __NVPTX__
#define __HIP_IF_PRIVATE(function)
#else
#define __HIP_IF_PRIVATE(function) \
  if (__builtin_amdgcn_is_private(__p)) { double __own = *__p; *__p = function(__own, __x); return __own; }
#endif
#define __HIP_SAFE_EXTREME(name, function, comparison) \
  __HIP_ATOMIC(float, name, __HIP_SWAP_WHILE(comparison, __HIP_MEMORY_SCOPE_AGENT)) \
  __HIP_ATOMIC(double, name, __HIP_IF_PRIVATE(function) __HIP_SWAP_WHILE(comparison, __HIP_MEMORY_SCOPE_AGENT))
//: atomicAdd
__HIP_ATOMIC_INTEGERS(atomicAdd, __HIP_ON_DEVICE(__hip_atomic_fetch_add, __x))
__HIP_ATOMIC_FLOATS(atomicAdd, __HIP_AS_FLAGS_SAY(__hip_atomic_fetch_add, __x))
//: atomicAdd_system
__HIP_ATOMIC_INTEGERS(atomicAdd_system, __HIP_IN_SYSTEM(__hip_atomic_fetch_add, __x))
__HIP_ATOMIC_FLOATS(atomicAdd_system, __HIP_IN_SYSTEM(__hip_atomic_fetch_add, __x))
//: atomicSub
__HIP_ATOMIC_INTEGERS(atomicSub, __HIP_ON_DEVICE(__hip_atomic_fetch_sub, __x))
// The hardware can only add floats.
__HIP_ATOMIC_FLOATS(atomicSub, __HIP_AS_FLAGS_SAY(__hip_atomic_fetch_add, -__x))
//: atomicSub_system
__HIP_ATOMIC_INTEGERS(atomicSub_system, __HIP_IN_SYSTEM(__hip_atomic_fetch_sub, __x))
__HIP_ATOMIC_FLOATS(atomicSub_system, __HIP_IN_SYSTEM(__hip_atomic_fetch_add, -__x))
//: atomicExch
__HIP_ATOMIC_INTEGERS(atomicExch, __HIP_ON_DEVICE(__hip_atomic_exchange, __x))
__HIP_ATOMIC_FLOATS(atomicExch, __HIP_ON_DEVICE(__hip_atomic_exchange, __x))
//: atomicExch_system
__HIP_ATOMIC_INTEGERS(atomicExch_system, __HIP_IN_SYSTEM(__hip_atomic_exchange, __x))
__HIP_ATOMIC_FLOATS(atomicExch_system, __HIP_IN_SYSTEM(__hip_atomic_exchange, __x))
//: atomicMin
__HIP_ATOMIC_INTEGERS(atomicMin, __HIP_ON_DEVICE(__hip_atomic_fetch_min, __x))
__HIP_ATOMIC(long long, atomicMin, __HIP_ON_DEVICE(__hip_atomic_fetch_min, __x))
#ifdef __AMDGCN_UNSAFE_FP_ATOMICS__
__HIP_UNSAFE_EXTREME(atomicMin, min, <)
#else
__HIP_ATOMIC_FLOATS(atomicMin, __HIP_SAFELY(__hip_atomic_fetch_min, __x))
#endif
//: atomicMin_system
__HIP_ATOMIC_INTEGERS(atomicMin_system, __HIP_IN_SYSTEM(__hip_atomic_fetch_min, __x))
__HIP_ATOMIC(long long, atomicMin_system, __HIP_IN_SYSTEM(__hip_atomic_fetch_min, __x))
#ifdef __AMDGCN_UNSAFE_FP_ATOMICS__
__HIP_ATOMIC_FLOATS(atomicMin_system, __HIP_SWAP_WHILE(<, __HIP_MEMORY_SCOPE_SYSTEM))
#else
__HIP_ATOMIC_FLOATS(atomicMin_system, __HIP_IN_SYSTEM(__hip_atomic_fetch_min, __x))
#endif
//: atomicMax
__HIP_ATOMIC_INTEGERS(atomicMax, __HIP_ON_DEVICE(__hip_atomic_fetch_max, __x))
__HIP_ATOMIC(long long, atomicMax, __HIP_ON_DEVICE(__hip_atomic_fetch_max, __x))
#ifdef __AMDGCN_UNSAFE_FP_ATOMICS__
__HIP_UNSAFE_EXTREME(atomicMax, max, >)
#else
__HIP_ATOMIC_FLOATS(atomicMax, __HIP_SAFELY(__hip_atomic_fetch_max, __x))
#endif
//: atomicMax_system
__HIP_ATOMIC_INTEGERS(atomicMax_system, __HIP_IN_SYSTEM(__hip_atomic_fetch_max, __x))
__HIP_ATOMIC(long long, atomicMax_system, __HIP_IN_SYSTEM(__hip_atomic_fetch_max, __x))
#ifdef __AMDGCN_UNSAFE_FP_ATOMICS__
__HIP_ATOMIC_FLOATS(atomicMax_system, __HIP_SWAP_WHILE(>, __HIP_MEMORY_SCOPE_SYSTEM))
#else
__HIP_ATOMIC_FLOATS(atomicMax_system, __HIP_IN_SYSTEM(__hip_atomic_fetch_max, __x))
#endif
//: atomicAnd
__HIP_ATOMIC_INTEGERS(atomicAnd, __HIP_ON_DEVICE(__hip_atomic_fetch_and, __x))
//: atomicAnd_system
__HIP_ATOMIC_INTEGERS(atomicAnd_system, __HIP_IN_SYSTEM(__hip_atomic_fetch_and, __x))
//: atomicOr
__HIP_ATOMIC_INTEGERS(atomicOr, __HIP_ON_DEVICE(__hip_atomic_fetch_or, __x))
//: atomicOr_system
__HIP_ATOMIC_INTEGERS(atomicOr_system, __HIP_IN_SYSTEM(__hip_atomic_fetch_or, __x))
//: atomicXor
__HIP_ATOMIC_INTEGERS(atomicXor, __HIP_ON_DEVICE(__hip_atomic_fetch_xor, __x))
//: atomicXor_system
__HIP_ATOMIC_INTEGERS(atomicXor_system, __HIP_IN_SYSTEM(__hip_atomic_fetch_xor, __x))
//: unsafeAtomicAdd
__HIP_ATOMIC_FLOATS(unsafeAtomicAdd, __HIP_UNSAFELY(__hip_atomic_fetch_add, __x))
//: unsafeAtomicMin
__HIP_UNSAFE_EXTREME(unsafeAtomicMin, min, <)
//: unsafeAtomicMax
__HIP_UNSAFE_EXTREME(unsafeAtomicMax, max, >)
//: safeAtomicAdd
__HIP_ATOMIC_FLOATS(safeAtomicAdd, __HIP_SAFELY(__hip_atomic_fetch_add, __x))
//: safeAtomicMin
__HIP_SAFE_EXTREME(safeAtomicMin, __builtin_fmin, <)
//: safeAtomicMax
__HIP_SAFE_EXTREME(safeAtomicMax, __builtin_fmax, >)
//: atomicAddNoRet
__device__ inline void atomicAddNoRet(float *__p, float __x) { unsafeAtomicAdd(__p, __x); }
//: __HIP_ATOMIC_CAS
#define __HIP_ONE_CAS(type, name, scope, memory) \
  __HIP_ATOMIC_HEAD type name(type *__p, type __expected, type __x) { \
    memory { __hip_atomic_compare_exchange_strong(__p, &__expected, __x, __ATOMIC_RELAXED, __ATOMIC_RELAXED, scope); } \
    return __expected; \
  }
#define __HIP_ATOMIC_CAS(...) \
  __HIP_ONE_CAS(unsigned short, __VA_ARGS__) __HIP_ONE_CAS(int, __VA_ARGS__) __HIP_ONE_CAS(unsigned, __VA_ARGS__) \
  __HIP_ONE_CAS(unsigned long, __VA_ARGS__) __HIP_ONE_CAS(unsigned long long, __VA_ARGS__) \
  __HIP_ONE_CAS(float, __VA_ARGS__) __HIP_ONE_CAS(double, __VA_ARGS__)
//: atomicCAS
__HIP_ATOMIC_CAS(atomicCAS, __HIP_MEMORY_SCOPE_AGENT, )
//: atomicCAS_system
__HIP_ATOMIC_CAS(atomicCAS_system, __HIP_MEMORY_SCOPE_SYSTEM, __HIP_ANY_MEMORY)
//: __ldg
template <class _Tp> __device__ inline _Tp __ldg(const _Tp *__p) {
#ifdef __NVPTX__
  constexpr int __size = sizeof(_Tp) <= alignof(_Tp) && __is_trivially_copyable(_Tp) ? sizeof(_Tp) : 0;
  if constexpr (__size == 1) return __builtin_bit_cast(_Tp, __nvvm_ldg_uc((const unsigned char *)__p));
  else if constexpr (__size == 2) return __builtin_bit_cast(_Tp, __nvvm_ldg_us((const unsigned short *)__p));
  else if constexpr (__size == 4) return __builtin_bit_cast(_Tp, __nvvm_ldg_ui((const unsigned *)__p));
  else if constexpr (__size == 8) return __builtin_bit_cast(_Tp, __nvvm_ldg_ull((const unsigned long long *)__p));
  else if constexpr (__size == 16) {
    // LLVM forgets that a load is of constant memory when it splits one of a vector.
    unsigned __w[4];
    __asm__ volatile("ld.global.nc.v4.b32 {%0, %1, %2, %3}, [%4];"
            : "=r"(__w[0]), "=r"(__w[1]), "=r"(__w[2]), "=r"(__w[3])
            : "l"((unsigned long)(const __attribute__((address_space(1))) void *)__p));
    return __builtin_bit_cast(_Tp, __w);
  } else
#endif
  return *__p;
}
