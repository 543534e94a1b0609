// Cooperative groups.
//: thread_group
namespace cooperative_groups {
class thread_group {
 public:
  // The numbers are those that AMD's cg_type gives.
  enum __kinds { __grid = 2, __block, __tiled, __coalesced };
  __device__ thread_group(__kinds __kind, unsigned __size, unsigned __rank, unsigned long long __members = 0)
      : __members(__members), __kind(__kind), __size(__size), __rank(__rank) {}
  __device__ unsigned size() const { return __size; }
  __device__ unsigned num_threads() const { return __size; }
  __device__ unsigned thread_rank() const { return __rank; }
  __device__ unsigned cg_type() const { return __kind; }
  __device__ bool is_valid() const { return __kind != __grid || __hip_can_sync_grid(); }
  __device__ void sync() const {
    if (__kind == __grid) __hip_sync_grid();
    else if (__kind == __block) __syncthreads();
    else __hip_sync_lanes(__members);
  }

  // This thread's part, when the group is cut into runs of `__length` ranks. The last run may be shorter.
  __device__ thread_group __run(unsigned __length) const {
    unsigned __before = __rank % __length, __left = __size - (__rank - __before), __count = __left < __length ? __left : __length;
    if (__kind != __coalesced) return {__tiled, __count, __before, ~0ull >> (64 - __count) << (__lane_id() - __before)};
    unsigned long long __first = 1ull << __fns64(__members, 0, __rank - __before + 1);
    unsigned long long __last = 1ull << __fns64(__members, 0, __rank - __before + __count);
    return {__coalesced, __count, __before, __members & (2 * __last - __first)};
  }

  unsigned long long __members;  // the lanes, of a group that lies in one wave

 private:
  __kinds __kind;
  unsigned __size, __rank;
};

__device__ inline unsigned __volume(dim3 __extent) { return __extent.x * __extent.y * __extent.z; }
__device__ inline unsigned __rank_in(dim3 __extent, dim3 __at) { return __at.x + __extent.x * (__at.y + __extent.y * __at.z); }
}
//: thread_block this_thread_block
namespace cooperative_groups {
class thread_block : public thread_group {
  __device__ thread_block() : thread_group(__block, size(), thread_rank()) {}
  friend __device__ thread_block this_thread_block();

 public:
  __device__ static dim3 group_index() { return blockIdx; }
  __device__ static dim3 thread_index() { return threadIdx; }
  __device__ static dim3 group_dim() { return blockDim; }
  __device__ static dim3 dim_threads() { return blockDim; }
  __device__ static unsigned size() { return __volume(blockDim); }
  __device__ static unsigned num_threads() { return size(); }
  __device__ static unsigned thread_rank() { return __rank_in(blockDim, threadIdx); }
  __device__ static bool is_valid() { return true; }
  __device__ static void sync() { __syncthreads(); }

  // Where the chip cannot split a barrier, a thread both arrives and waits in barrier_wait.
  struct arrival_token {};
#if __has_builtin(__builtin_amdgcn_s_barrier_signal)
  __device__ static arrival_token barrier_arrive() {
    __builtin_amdgcn_fence(__ATOMIC_RELEASE, "workgroup");
    __builtin_amdgcn_s_barrier_signal(-1);
    return {};
  }
  __device__ static void barrier_wait(arrival_token &&) {
    __builtin_amdgcn_s_barrier_wait(-1);
    __builtin_amdgcn_fence(__ATOMIC_ACQUIRE, "workgroup");
  }
#else
  __device__ static arrival_token barrier_arrive() { return {}; }
  __device__ static void barrier_wait(arrival_token &&) { sync(); }
#endif
};
__device__ inline thread_block this_thread_block() { return thread_block(); }
}
//: grid_group this_grid
namespace cooperative_groups {
class grid_group : public thread_group {
#ifdef __HIPFRONT_PARTIAL_BLOCKS__
  // A partial block ends where the grid does, and any other is preceded by blocks of its own size.
  __device__ static unsigned __start(unsigned __index, unsigned __blocks, unsigned __size, unsigned __threads) {
    return __index + 1 == __blocks ? __threads - __size : __index * __size;
  }
  __device__ static unsigned __threads_before(dim3 __all) {
    return __start(blockIdx.z, gridDim.z, blockDim.z, __all.z) * __all.y * __all.x +
           blockDim.z * (__start(blockIdx.y, gridDim.y, blockDim.y, __all.y) * __all.x +
                         blockDim.y * __start(blockIdx.x, gridDim.x, blockDim.x, __all.x));
  }
  __device__ grid_group(dim3 __all = dim3(__builtin_amdgcn_grid_size_x(), __builtin_amdgcn_grid_size_y(),
                                          __builtin_amdgcn_grid_size_z()))
      : thread_group(__grid, __volume(__all), __threads_before(__all) + thread_block::thread_rank()) {}
#else
  __device__ grid_group()
      : thread_group(__grid, num_blocks() * thread_block::size(),
                     block_rank() * thread_block::size() + thread_block::thread_rank()) {}
#endif
  friend __device__ grid_group this_grid();

 public:
  __device__ static dim3 group_dim() { return gridDim; }
  __device__ static unsigned num_blocks() { return __volume(gridDim); }
  __device__ static unsigned block_rank() { return __rank_in(gridDim, blockIdx); }
  __device__ static bool is_valid() { return __hip_can_sync_grid(); }
  __device__ static void sync() { __hip_sync_grid(); }
  struct arrival_token {};
  __device__ static arrival_token barrier_arrive() { return {}; }
  __device__ static void barrier_wait(arrival_token &&) { sync(); }
};
__device__ inline grid_group this_grid() { return grid_group(); }
}
//: multi_grid_group this_multi_grid
// It is no thread_group, so that only a program which names it needs these functions of AMD's library.
#ifndef __NVPTX__
namespace cooperative_groups {
struct multi_grid_group {
  __device__ static unsigned num_grids() { return __ockl_multi_grid_num_grids(); }
  __device__ static unsigned grid_rank() { return __ockl_multi_grid_grid_rank(); }
  __device__ static unsigned size() { return __ockl_multi_grid_size(); }
  __device__ static unsigned num_threads() { return size(); }
  __device__ static unsigned thread_rank() { return __ockl_multi_grid_thread_rank(); }
  __device__ static unsigned cg_type() { return 1; }
  __device__ static bool is_valid() { return __ockl_multi_grid_is_valid(); }
  __device__ static void sync() { __ockl_multi_grid_sync(); }
};
__device__ inline multi_grid_group this_multi_grid() { return {}; }
}
#endif
//: __HIP_BY_WORDS
// A shuffle of any type that can be copied as bytes.
template <class _Tp, class _Shuffle> __device__ inline _Tp __hip_by_words(_Tp __x, _Shuffle __shuffle) {
  static_assert(__is_trivially_copyable(_Tp), "only a trivially copyable value can be shuffled");
  if constexpr (__is_arithmetic(_Tp) && sizeof(_Tp) >= 4 && sizeof(_Tp) <= 8) return __shuffle(__x);
  else {
    int __words[(sizeof(_Tp) + 3) / 4] = {};
    __builtin_memcpy(__words, &__x, sizeof __x);
    for (int &__word : __words) __word = __shuffle(__word);
    __builtin_memcpy(&__x, __words, sizeof __x);
    return __x;
  }
}
#define __HIP_BY_WORDS(shuffle, ...) __hip_by_words(__x, [&](auto __word) { return shuffle(__members, __word, __VA_ARGS__); })
//: __hip_wave_group
namespace cooperative_groups {
// Some lanes of one wave, as part number `meta_group_rank` of a parent group.
class __hip_wave_group : public thread_group {
 public:
  __device__ __hip_wave_group(const thread_group &__lanes, unsigned __part, unsigned __parts)
      : thread_group(__lanes), __part(__part), __parts(__parts) {}
  __device__ unsigned meta_group_rank() const { return __part; }
  __device__ unsigned meta_group_size() const { return __parts; }
  __device__ static bool is_valid() { return true; }
  __device__ void sync() const { __hip_sync_lanes(__members); }
  __device__ int any(int __predicate) const { return __any_sync(__members, __predicate); }
  __device__ int all(int __predicate) const { return __all_sync(__members, __predicate); }

 private:
  unsigned __part, __parts;
};
}
//: tiled_group thread_block_tile tiled_partition this_thread
namespace cooperative_groups {
class tiled_group : public __hip_wave_group {
 public:
  using __hip_wave_group::__hip_wave_group;
};

template <unsigned _Size, class _Parent = void> class thread_block_tile;

template <unsigned _Size> class thread_block_tile<_Size, void> : public tiled_group {
  static_assert(_Size && !(_Size & (_Size - 1)) && _Size <= warpSize,
                "the size of a tile must be a power of two, and no more than the size of a wave");
  __device__ static unsigned __first_lane() { return __lane_id() & -_Size; }
  __device__ static unsigned long long __lanes() { return ~0ull >> (64 - _Size) << __first_lane(); }

 public:
  __device__ thread_block_tile(unsigned __parent_size, unsigned __parent_rank)
      : tiled_group({__tiled, _Size, __parent_rank % _Size, __lanes()}, __parent_rank / _Size, (__parent_size + _Size - 1) / _Size) {}
  __device__ static void sync() { __hip_sync_lanes(__lanes()); }
  __device__ static constexpr unsigned size() { return _Size; }
  __device__ static constexpr unsigned num_threads() { return _Size; }
  __device__ static unsigned thread_rank() { return thread_block::thread_rank() % _Size; }

  template <class _Tp> __device__ _Tp shfl(_Tp __x, int __source) const { return __HIP_BY_WORDS(__shfl_sync, __source, _Size); }
  template <class _Tp> __device__ _Tp shfl_up(_Tp __x, unsigned __n) const { return __HIP_BY_WORDS(__shfl_up_sync, __n, _Size); }
  template <class _Tp> __device__ _Tp shfl_down(_Tp __x, unsigned __n) const { return __HIP_BY_WORDS(__shfl_down_sync, __n, _Size); }
  template <class _Tp> __device__ _Tp shfl_xor(_Tp __x, unsigned __n) const { return __HIP_BY_WORDS(__shfl_xor_sync, __n, _Size); }
  __device__ unsigned long long ballot(int __predicate) const { return __ballot_sync(__members, __predicate) >> __first_lane(); }
  template <class _Tp> __device__ unsigned long long match_any(_Tp __x) const {
    return __match_any_sync(__members, __x) >> __first_lane();
  }
  template <class _Tp> __device__ unsigned long long match_all(_Tp __x, int &__same) const {
    return __match_all_sync(__members, __x, &__same) >> __first_lane();
  }
};

// A tile of a block or of a tile knows its place from its type alone.
template <unsigned _Size, class _Parent> struct __placed_tile : thread_block_tile<_Size> {
  using thread_block_tile<_Size>::thread_block_tile;
  __device__ static unsigned meta_group_rank() { return _Parent::thread_rank() / _Size; }
  __device__ static unsigned meta_group_size() { return (_Parent::size() + _Size - 1) / _Size; }
};
template <unsigned _Size, class _Parent> struct __tile_base { typedef thread_block_tile<_Size> __type; };
template <unsigned _Size> struct __tile_base<_Size, thread_block> { typedef __placed_tile<_Size, thread_block> __type; };
template <unsigned _Size, unsigned _Outer, class _Above> struct __tile_base<_Size, thread_block_tile<_Outer, _Above>> {
  typedef __placed_tile<_Size, thread_block_tile<_Outer>> __type;
};

template <unsigned _Size, class _Parent> class thread_block_tile : public __tile_base<_Size, _Parent>::__type {
 public:
  __device__ explicit thread_block_tile(const _Parent &__parent)
      : __tile_base<_Size, _Parent>::__type(__parent.size(), __parent.thread_rank()) {}
};

template <unsigned _Size, class _Parent>
__device__ inline thread_block_tile<_Size, _Parent> tiled_partition(const _Parent &__parent) {
  return thread_block_tile<_Size, _Parent>(__parent);
}
__device__ inline thread_group tiled_partition(const thread_group &__parent, unsigned __size) { return __parent.__run(__size); }
__device__ inline tiled_group tiled_partition(const tiled_group &__parent, unsigned __size) {
  return {__parent.__run(__size), __parent.thread_rank() / __size, (__parent.size() + __size - 1) / __size};
}
__device__ inline thread_block_tile<1> this_thread() { return tiled_partition<1>(this_thread_block()); }
}
//: coalesced_group coalesced_threads binary_partition
namespace cooperative_groups {
class coalesced_group : public __hip_wave_group {
  // From one bit for each lane of the wave to one bit for each member.
  __device__ unsigned long long __by_rank(unsigned long long __lanes) const {
    unsigned long long __ranks = 0;
    for (; __lanes; __lanes &= __lanes - 1) __ranks |= 1ull << __popcll(__members & ~__lanes & (__lanes - 1));
    return __ranks;
  }

 public:
  __device__ explicit coalesced_group(unsigned long long __lanes, unsigned __part = 0, unsigned __parts = 1)
      : __hip_wave_group(thread_group(__coalesced, __popcll(__lanes), __popcll(__lanes & (__lanemask_eq() - 1)), __lanes), __part, __parts) {}

  template <class _Tp> __device__ _Tp shfl(_Tp __x, int __source) const {
    return __HIP_BY_WORDS(__shfl_sync, __fns64(__members, 0, unsigned(__source) % size() + 1));
  }
  template <class _Tp> __device__ _Tp shfl_up(_Tp __x, unsigned __n) const {
    return shfl(__x, thread_rank() - (__n <= thread_rank() ? __n : 0));
  }
  template <class _Tp> __device__ _Tp shfl_down(_Tp __x, unsigned __n) const {
    return shfl(__x, thread_rank() + (__n < size() - thread_rank() ? __n : 0));
  }
  __device__ unsigned long long ballot(int __predicate) const { return __by_rank(__ballot_sync(__members, __predicate)); }
  template <class _Tp> __device__ unsigned long long match_any(_Tp __x) const { return __by_rank(__match_any_sync(__members, __x)); }
  template <class _Tp> __device__ unsigned long long match_all(_Tp __x, int &__same) const {
    return __by_rank(__match_all_sync(__members, __x, &__same));
  }
};

__device__ inline coalesced_group coalesced_threads() { return coalesced_group(__activemask()); }
__device__ inline coalesced_group tiled_partition(const coalesced_group &__parent, unsigned __size) {
  return coalesced_group(__parent.__run(__size).__members, __parent.thread_rank() / __size, (__parent.size() + __size - 1) / __size);
}
__device__ inline coalesced_group binary_partition(const __hip_wave_group &__parent, bool __side) {
  unsigned long long __chosen = __ballot_sync(__parent.__members, __side), __lanes = __side ? __chosen : __parent.__members ^ __chosen;
#ifdef __NVPTX__
  return coalesced_group(__lanes, __side, 2);
#else
  return coalesced_group(__lanes);
#endif
}
}
//: sync
namespace cooperative_groups {
template <class _Group> __device__ inline void sync(const _Group &__group) { __group.sync(); }
}
//: group_size
namespace cooperative_groups {
template <class _Group> __device__ inline unsigned group_size(const _Group &__group) { return __group.size(); }
}
//: thread_rank
namespace cooperative_groups {
template <class _Group> __device__ inline unsigned thread_rank(const _Group &__group) { return __group.thread_rank(); }
}
//: is_valid
namespace cooperative_groups {
template <class _Group> __device__ inline bool is_valid(const _Group &__group) { return __group.is_valid(); }
}
