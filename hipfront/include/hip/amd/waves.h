// What AMD's threads do together: votes and shuffles in a wave, fences and barriers.
//: __ballot
__device__ inline unsigned long long __ballot(int __predicate) { return __builtin_amdgcn_ballot_w64(__predicate); }
//: __activemask
__device__ inline unsigned long long __activemask() { return __ballot(1); }
//: __mbcnt_lo
__device__ inline unsigned __mbcnt_lo(unsigned __mask, unsigned __sum) { return __builtin_amdgcn_mbcnt_lo(__mask, __sum); }
//: __mbcnt_hi
__device__ inline unsigned __mbcnt_hi(unsigned __mask, unsigned __sum) { return __builtin_amdgcn_mbcnt_hi(__mask, __sum); }
//: __hip_ds_bpermute
__device__ inline unsigned __hip_ds_bpermute(int __address, unsigned __x) { return __builtin_amdgcn_ds_bpermute(__address, __x); }
//: __hip_ds_bpermutef
__device__ inline float __hip_ds_bpermutef(int __address, float __x) {
  return __builtin_bit_cast(float, __hip_ds_bpermute(__address, __builtin_bit_cast(unsigned, __x)));
}
//: __hip_ds_permute
__device__ inline unsigned __hip_ds_permute(int __address, unsigned __x) { return __builtin_amdgcn_ds_permute(__address, __x); }
//: __hip_ds_permutef
__device__ inline float __hip_ds_permutef(int __address, float __x) {
  return __builtin_bit_cast(float, __hip_ds_permute(__address, __builtin_bit_cast(unsigned, __x)));
}
//: __hip_ds_swizzle_N
template <int __pattern> __device__ inline unsigned __hip_ds_swizzle_N(unsigned __x) {
  return __builtin_amdgcn_ds_swizzle(__x, __pattern);
}
//: __hip_ds_swizzlef_N
template <int __pattern> __device__ inline float __hip_ds_swizzlef_N(float __x) {
  return __builtin_bit_cast(float, __hip_ds_swizzle_N<__pattern>(__builtin_bit_cast(unsigned, __x)));
}
//: __hip_move_dpp_N
template <int __control, int __rows, int __banks, bool __bound> __device__ inline int __hip_move_dpp_N(int __x) {
  return __builtin_amdgcn_mov_dpp(__x, __control, __rows, __banks, __bound);
}
//: __hip_from_lane
// The bits that another lane holds.
__device__ inline int __hip_from_lane(int __x, unsigned __lane) { return __builtin_amdgcn_ds_bpermute(__lane * 4, __x); }
__device__ inline long __hip_from_lane(long __x, unsigned __lane) {
  return long(__builtin_amdgcn_ds_bpermute(__lane * 4, __x >> 32)) << 32 | unsigned(__builtin_amdgcn_ds_bpermute(__lane * 4, __x));
}
//: __hip_value_in
template <class _Tp> __device__ inline _Tp __hip_value_in(unsigned __lane, _Tp __x) {
  static_assert(sizeof(_Tp) == 4 || sizeof(_Tp) == 8, "only values of 32 or 64 bits can be matched");
  if constexpr (sizeof(_Tp) == 4) return __builtin_bit_cast(_Tp, __hip_from_lane(__builtin_bit_cast(int, __x), __lane));
  else return __builtin_bit_cast(_Tp, __hip_from_lane(__builtin_bit_cast(long, __x), __lane));
}
//: __HIP_SHUFFLES
// Overloads and not a template, so that narrow integers and classes convert as they do with AMD's header.
// Programs often shuffle a variable that only the source lane has set: hence maybe_undef.
#define __HIP_SHUFFLE(type, bits, name, operand, source) \
  __device__ inline type name(__attribute__((maybe_undef)) type __x, operand __n, int __width = warpSize) { \
    return __builtin_bit_cast(type, __hip_from_lane(__builtin_bit_cast(bits, __x), source(__lane_id(), __n, __width))); \
  }
#define __HIP_SHUFFLES(...) \
  __HIP_SHUFFLE(int, int, __VA_ARGS__) __HIP_SHUFFLE(unsigned, int, __VA_ARGS__) \
  __HIP_SHUFFLE(long, long, __VA_ARGS__) __HIP_SHUFFLE(unsigned long, long, __VA_ARGS__) \
  __HIP_SHUFFLE(long long, long, __VA_ARGS__) __HIP_SHUFFLE(unsigned long long, long, __VA_ARGS__) \
  __HIP_SHUFFLE(float, int, __VA_ARGS__) __HIP_SHUFFLE(double, long, __VA_ARGS__)
//: __shfl
__device__ inline int __hip_lane_at(int __self, int __n, int __width) { return (__self & -__width) | (__n & (__width - 1)); }
__HIP_SHUFFLES(__shfl, int, __hip_lane_at)
//: __shfl_up
__device__ inline int __hip_lane_below(int __self, int __n, int __width) {
  return __n <= (__self & (__width - 1)) ? __self - __n : __self;
}
__HIP_SHUFFLES(__shfl_up, unsigned, __hip_lane_below)
//: __shfl_down
__device__ inline int __hip_lane_above(int __self, int __n, int __width) {
  return __n < __width - (__self & (__width - 1)) ? __self + __n : __self;
}
__HIP_SHUFFLES(__shfl_down, unsigned, __hip_lane_above)
//: __shfl_xor
__device__ inline int __hip_lane_across(int __self, int __n, int __width) {
  return (__self ^ __n) <= (__self | (__width - 1)) ? __self ^ __n : __self;
}
__HIP_SHUFFLES(__shfl_xor, int, __hip_lane_across)
//: __match_any
// Each round settles the lanes that agree with the first lane left. That lane always leaves, even with a NaN.
template <class _Tp> __device__ inline unsigned long long __match_any(_Tp __x) {
  unsigned long long __result = 0;
  for (unsigned long long __left = __activemask(); __left;) {
    unsigned __first = __builtin_ctzll(__left);
    bool __same = __hip_value_in(__first, __x) == __x || __lane_id() == __first;
    unsigned long long __group = __ballot(__same);
    if (__same) __result = __group;
    __left &= ~__group;
  }
  return __result;
}
//: __match_all
template <class _Tp> __device__ inline unsigned long long __match_all(_Tp __x, int *__same) {
  unsigned long long __active = __activemask();
  *__same = !__ballot(!(__hip_value_in(__builtin_ctzll(__active), __x) == __x));
  return *__same ? __active : 0;
}
//: __hip_lanes
template <class _Mask> __device__ inline unsigned long long __hip_lanes(_Mask __mask) {
  static_assert(__is_integral(_Mask) && sizeof(_Mask) == 8,
                "a mask of lanes must be a 64-bit integer: a narrower one leaves out half of a 64-lane wave");
  return __mask & ~0ull >> (64 - warpSize);
}
//: __syncwarp
__device__ inline void __syncwarp() {
  __builtin_amdgcn_fence(__ATOMIC_RELEASE, "wavefront");
  __builtin_amdgcn_wave_barrier();
  __builtin_amdgcn_fence(__ATOMIC_ACQUIRE, "wavefront");
}
template <class _Mask> __device__ inline void __syncwarp(_Mask __mask) { __hip_lanes(__mask), __syncwarp(); }
//: __ballot_sync
template <class _Mask> __device__ inline unsigned long long __ballot_sync(_Mask __mask, int __predicate) {
  return __ballot(__predicate) & __hip_lanes(__mask);
}
//: __any_sync
template <class _Mask> __device__ inline int __any_sync(_Mask __mask, int __predicate) {
  return __ballot_sync(__mask, __predicate) != 0;
}
//: __all_sync
template <class _Mask> __device__ inline int __all_sync(_Mask __mask, int __predicate) {
  return __ballot_sync(__mask, !__predicate) == 0;
}
//: __match_any_sync
template <class _Mask, class _Tp> __device__ inline unsigned long long __match_any_sync(_Mask __mask, _Tp __x) {
  return __match_any(__x) & __hip_lanes(__mask);
}
//: __match_all_sync
template <class _Mask, class _Tp> __device__ inline unsigned long long __match_all_sync(_Mask __mask, _Tp __x, int *__same) {
  unsigned long long __members = __hip_lanes(__mask) & __activemask();
  *__same = __all_sync(__members, __hip_value_in(__builtin_ctzll(__members), __x) == __x);
  return *__same ? __members : 0;
}
//: __HIP_SHUFFLE_SYNC
#define __HIP_SHUFFLE_SYNC(name, plain, operand) \
  template <class _Mask, class _Tp> __device__ inline _Tp name(_Mask __mask, _Tp __x, operand __n, int __width = warpSize) { \
    return __hip_lanes(__mask), plain(__x, __n, __width); \
  }
//: __shfl_sync
__HIP_SHUFFLE_SYNC(__shfl_sync, __shfl, int)
//: __shfl_up_sync
__HIP_SHUFFLE_SYNC(__shfl_up_sync, __shfl_up, unsigned)
//: __shfl_down_sync
__HIP_SHUFFLE_SYNC(__shfl_down_sync, __shfl_down, unsigned)
//: __shfl_xor_sync
__HIP_SHUFFLE_SYNC(__shfl_xor_sync, __shfl_xor, int)
//: __hip_sync_lanes
// The `sync` of a group within a wave. As in AMD's header, it orders memory for the whole device.
__device__ inline void __hip_sync_lanes(unsigned long long) {
  __builtin_amdgcn_fence(__ATOMIC_ACQ_REL, "agent");
  __builtin_amdgcn_wave_barrier();
}
//: __threadfence_block
__device__ inline void __threadfence_block() { __builtin_amdgcn_fence(__ATOMIC_SEQ_CST, "workgroup"); }
//: __threadfence
__device__ inline void __threadfence() { __builtin_amdgcn_fence(__ATOMIC_SEQ_CST, "agent"); }
//: __threadfence_system
__device__ inline void __threadfence_system() { __builtin_amdgcn_fence(__ATOMIC_SEQ_CST, ""); }
//: __syncthreads
__device__ inline void __syncthreads() {
  __builtin_amdgcn_fence(__ATOMIC_RELEASE, "workgroup");
  __builtin_amdgcn_s_barrier();
  __builtin_amdgcn_fence(__ATOMIC_ACQUIRE, "workgroup");
}
//: __syncthreads_count
// Every wave clears the total, because any one of them may have left the kernel.
__device__ inline int __syncthreads_count(int __predicate) {
  __shared__ int __total;
  int __votes = __builtin_popcountll(__ballot(__predicate));
  bool __leader = __lane_id() == __builtin_ctzll(__activemask());
  if (__leader) __hip_atomic_store(&__total, 0, __ATOMIC_RELAXED, __HIP_MEMORY_SCOPE_WORKGROUP);
  __syncthreads();
  if (__leader) __hip_atomic_fetch_add(&__total, __votes, __ATOMIC_RELAXED, __HIP_MEMORY_SCOPE_WORKGROUP);
  __syncthreads();
  int __result = __total;
  __syncthreads();
  return __result;
}
//: __syncthreads_and
__device__ inline int __syncthreads_and(int __predicate) { return __syncthreads_count(!__predicate) == 0; }
//: __syncthreads_or
__device__ inline int __syncthreads_or(int __predicate) { return __syncthreads_count(__predicate) != 0; }
//: __hip_sync_grid
extern "C" __device__ void __ockl_grid_sync();
__device__ inline void __hip_sync_grid() { __ockl_grid_sync(); }
//: __hip_can_sync_grid
extern "C" __device__ int __ockl_grid_is_valid();
__device__ inline bool __hip_can_sync_grid() { return __ockl_grid_is_valid(); }
