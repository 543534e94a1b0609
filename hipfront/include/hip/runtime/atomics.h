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
__HIP_ATOMIC_FLOATS(atomicMin, __HIP_AS_FLAGS_SAY(__hip_atomic_fetch_min, __x))
//: atomicMin_system
__HIP_ATOMIC_INTEGERS(atomicMin_system, __HIP_IN_SYSTEM(__hip_atomic_fetch_min, __x))
__HIP_ATOMIC(long long, atomicMin_system, __HIP_IN_SYSTEM(__hip_atomic_fetch_min, __x))
__HIP_ATOMIC_FLOATS(atomicMin_system, __HIP_IN_SYSTEM(__hip_atomic_fetch_min, __x))
//: atomicMax
__HIP_ATOMIC_INTEGERS(atomicMax, __HIP_ON_DEVICE(__hip_atomic_fetch_max, __x))
__HIP_ATOMIC(long long, atomicMax, __HIP_ON_DEVICE(__hip_atomic_fetch_max, __x))
__HIP_ATOMIC_FLOATS(atomicMax, __HIP_AS_FLAGS_SAY(__hip_atomic_fetch_max, __x))
//: atomicMax_system
__HIP_ATOMIC_INTEGERS(atomicMax_system, __HIP_IN_SYSTEM(__hip_atomic_fetch_max, __x))
__HIP_ATOMIC(long long, atomicMax_system, __HIP_IN_SYSTEM(__hip_atomic_fetch_max, __x))
__HIP_ATOMIC_FLOATS(atomicMax_system, __HIP_IN_SYSTEM(__hip_atomic_fetch_max, __x))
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
__HIP_ATOMIC_FLOATS(unsafeAtomicMin, __HIP_UNSAFELY(__hip_atomic_fetch_min, __x))
//: unsafeAtomicMax
__HIP_ATOMIC_FLOATS(unsafeAtomicMax, __HIP_UNSAFELY(__hip_atomic_fetch_max, __x))
//: safeAtomicAdd
__HIP_ATOMIC_FLOATS(safeAtomicAdd, __HIP_SAFELY(__hip_atomic_fetch_add, __x))
//: safeAtomicMin
__HIP_ATOMIC_FLOATS(safeAtomicMin, __HIP_SAFELY(__hip_atomic_fetch_min, __x))
//: safeAtomicMax
__HIP_ATOMIC_FLOATS(safeAtomicMax, __HIP_SAFELY(__hip_atomic_fetch_max, __x))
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
template <class _Tp> __device__ inline _Tp __ldg(const _Tp *__p) { return *__p; }
