// What NVIDIA's threads do together: votes and shuffles in a warp, fences and barriers. __syncthreads is a builtin.
// A mask is taken as 64 bits, so that both CUDA's and HIP's fit.
//: __hip_lanes
__device__ inline unsigned __hip_lanes(unsigned long long __mask) { return __mask; }
//: __activemask
__device__ inline unsigned __activemask() { return __nvvm_activemask(); }
//: __syncwarp
__device__ inline void __syncwarp(unsigned long long __mask = ~0u) { __nvvm_bar_warp_sync(__mask); }
//: __ballot_sync
__device__ inline unsigned __ballot_sync(unsigned long long __mask, int __predicate) { return __nvvm_vote_ballot_sync(__mask, __predicate); }
//: __any_sync
__device__ inline int __any_sync(unsigned long long __mask, int __predicate) { return __nvvm_vote_any_sync(__mask, __predicate); }
//: __all_sync
__device__ inline int __all_sync(unsigned long long __mask, int __predicate) { return __nvvm_vote_all_sync(__mask, __predicate); }
//: __uni_sync
__device__ inline int __uni_sync(unsigned long long __mask, int __predicate) { return __nvvm_vote_uni_sync(__mask, __predicate); }
//: __ballot
__device__ inline unsigned long long __ballot(int __predicate) { return __ballot_sync(__activemask(), __predicate); }
//: __HIP_SHUFFLE_SYNC
// Moves a value of any size, a word at a time. `last` is the lane of a segment beyond which the instruction does not look.
#define __HIP_SHUFFLE_SYNC(name, operand, instruction, last) \
  template <class _Tp> \
  __device__ inline auto name(unsigned long long __mask, __attribute__((maybe_undef)) _Tp __x, operand __n, int __width = 32) { \
    if constexpr (__is_integral(_Tp) && sizeof(_Tp) <= 4) { \
      return decltype(+__x)(instruction(__mask, __x, __n, (32 - __width) << 8 | last)); \
    } else { \
      int __words[(sizeof(_Tp) + 3) / 4] = {}; \
      __builtin_memcpy(__words, &__x, sizeof __x); \
      for (int &__word : __words) __word = instruction(__mask, __word, __n, (32 - __width) << 8 | last); \
      __builtin_memcpy(&__x, __words, sizeof __x); \
      return __x; \
    } \
  }
//: __shfl_sync
__HIP_SHUFFLE_SYNC(__shfl_sync, int, __nvvm_shfl_sync_idx_i32, 31)
//: __shfl_up_sync
__HIP_SHUFFLE_SYNC(__shfl_up_sync, unsigned, __nvvm_shfl_sync_up_i32, 0)
//: __shfl_down_sync
__HIP_SHUFFLE_SYNC(__shfl_down_sync, unsigned, __nvvm_shfl_sync_down_i32, 31)
//: __shfl_xor_sync
__HIP_SHUFFLE_SYNC(__shfl_xor_sync, int, __nvvm_shfl_sync_bfly_i32, 31)
//: __HIP_SHUFFLE
// With no mask, the whole warp takes part, as it does with HIP's own headers for NVIDIA.
#define __HIP_SHUFFLE(name, operand, with_mask) \
  template <class _Tp> __device__ inline auto name(__attribute__((maybe_undef)) _Tp __x, operand __n, int __width = 32) { \
    return with_mask(~0u, __x, __n, __width); \
  }
//: __shfl
__HIP_SHUFFLE(__shfl, int, __shfl_sync)
//: __shfl_up
__HIP_SHUFFLE(__shfl_up, unsigned, __shfl_up_sync)
//: __shfl_down
__HIP_SHUFFLE(__shfl_down, unsigned, __shfl_down_sync)
//: __shfl_xor
__HIP_SHUFFLE(__shfl_xor, int, __shfl_xor_sync)
//: __HIP_MATCH
#define __HIP_MATCH(of_32_bits, of_64_bits, ...) \
  auto __value = +__x; \
  static_assert(sizeof __value == 4 || sizeof __value == 8, "only values of 32 or 64 bits can be matched"); \
  if constexpr (sizeof __value == 4) return of_32_bits(__mask, __builtin_bit_cast(int, __value), ##__VA_ARGS__); \
  else return of_64_bits(__mask, __builtin_bit_cast(long, __value), ##__VA_ARGS__);
//: __match_any_sync
template <class _Tp> __device__ inline unsigned __match_any_sync(unsigned long long __mask, _Tp __x) {
  __HIP_MATCH(__nvvm_match_any_sync_i32, __nvvm_match_any_sync_i64)
}
//: __match_all_sync
template <class _Tp> __device__ inline unsigned __match_all_sync(unsigned long long __mask, _Tp __x, int *__same) {
  __HIP_MATCH(__nvvm_match_all_sync_i32p, __nvvm_match_all_sync_i64p, __same)
}
//: __match_any
template <class _Tp> __device__ inline unsigned long long __match_any(_Tp __x) { return __match_any_sync(__activemask(), __x); }
//: __match_all
template <class _Tp> __device__ inline unsigned long long __match_all(_Tp __x, int *__same) {
  return __match_all_sync(__activemask(), __x, __same);
}
//: __HIP_REDUX
// From sm_80 on, one instruction reduces 32-bit integers. These are a closer match than the general templates.
#if __CUDA_ARCH__ >= 800
#define __HIP_ONE_REDUX(name, mask, type, instruction) \
  __device__ inline type name(mask __mask, type __x) { return instruction(__x, __mask); }
#else
#define __HIP_ONE_REDUX(...)
#endif
#define __HIP_REDUX(name, of_signed, of_unsigned) \
  __HIP_ONE_REDUX(name, unsigned, int, of_signed) __HIP_ONE_REDUX(name, unsigned, unsigned, of_unsigned) \
  __HIP_ONE_REDUX(name, unsigned long long, int, of_signed) __HIP_ONE_REDUX(name, unsigned long long, unsigned, of_unsigned)
//: __reduce_add_sync
__HIP_REDUX(__reduce_add_sync, __nvvm_redux_sync_add, __nvvm_redux_sync_add)
//: __reduce_min_sync
__HIP_REDUX(__reduce_min_sync, __nvvm_redux_sync_min, __nvvm_redux_sync_umin)
//: __reduce_max_sync
__HIP_REDUX(__reduce_max_sync, __nvvm_redux_sync_max, __nvvm_redux_sync_umax)
//: __reduce_and_sync
__HIP_REDUX(__reduce_and_sync, __nvvm_redux_sync_and, __nvvm_redux_sync_and)
//: __reduce_or_sync
__HIP_REDUX(__reduce_or_sync, __nvvm_redux_sync_or, __nvvm_redux_sync_or)
//: __reduce_xor_sync
__HIP_REDUX(__reduce_xor_sync, __nvvm_redux_sync_xor, __nvvm_redux_sync_xor)
//: __hip_sync_lanes
__device__ inline void __hip_sync_lanes(unsigned long long __mask) { __syncwarp(__mask); }
//: __threadfence_block
__device__ inline void __threadfence_block() { __nvvm_membar_cta(); }
//: __threadfence
__device__ inline void __threadfence() { __nvvm_membar_gl(); }
//: __threadfence_system
__device__ inline void __threadfence_system() { __nvvm_membar_sys(); }
//: __syncthreads_count
__device__ inline int __syncthreads_count(int __predicate) { return __nvvm_bar0_popc(__predicate); }
//: __syncthreads_and
__device__ inline int __syncthreads_and(int __predicate) { return __nvvm_bar0_and(__predicate); }
//: __syncthreads_or
__device__ inline int __syncthreads_or(int __predicate) { return __nvvm_bar0_or(__predicate); }
//: __hip_grid_workspace
// The driver sets this address for a cooperative launch. The second word there is the grid's barrier.
__device__ inline unsigned *__hip_grid_workspace() {
  unsigned __high, __low;
  __asm__("mov.u32 %0, %%envreg1; mov.u32 %1, %%envreg2;" : "=r"(__high), "=r"(__low));
  return (unsigned *)((unsigned long)__high << 32 | __low);
}
//: __hip_can_sync_grid
__device__ inline bool __hip_can_sync_grid() { return __hip_grid_workspace(); }
//: __hip_sync_grid
// The blocks' shares add up to 2^31, so the top bit turns over when the last one arrives, and nothing needs resetting.
__device__ inline void __hip_sync_grid() {
  if (!__hip_can_sync_grid()) __builtin_trap();
  __nvvm_barrier_sync(0);
  if (!(threadIdx.x | threadIdx.y | threadIdx.z)) {
    unsigned *__barrier = __hip_grid_workspace() + 1;
    unsigned __share = blockIdx.x | blockIdx.y | blockIdx.z ? 1 : 0x80000001 - gridDim.x * gridDim.y * gridDim.z;
    __threadfence();
    unsigned __before = __hip_atomic_fetch_add(__barrier, __share, __ATOMIC_RELAXED, __HIP_MEMORY_SCOPE_AGENT);
    while (int(__before ^ *(volatile unsigned *)__barrier) >= 0) {}
    __threadfence();
  }
  __nvvm_barrier_sync(0);
}
