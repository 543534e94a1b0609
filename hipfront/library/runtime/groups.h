// What the threads of a block, of a grid, and of the grids on several devices do together.
//: block_barrier
INLINE void block_barrier() {
  __builtin_amdgcn_fence(__ATOMIC_RELEASE, "workgroup");
  __builtin_amdgcn_s_barrier();
  __builtin_amdgcn_fence(__ATOMIC_ACQUIRE, "workgroup");
}
//: leads_block
INLINE bool leads_block() { return (get_local_id(0) | get_local_id(1) | get_local_id(2)) == 0; }
//: wgred
template <Operation operation> INLINE int wgred(int x) {
  __attribute__((shared)) int of_waves[1024 / WAVE_SIZE];
  uint threads = get_local_size(0) * get_local_size(1) * get_local_size(2);
  of_waves[uint(get_local_linear_id()) / WAVE_SIZE] = wfred<operation>(x);
  block_barrier();
  int all = of_waves[0];
  for (uint wave = 1; wave * WAVE_SIZE < threads; ++wave) all = combine<operation>(all, of_waves[wave]);
  block_barrier();
  return all;
}
//: Barrier Cooperation cooperation
// The runtime fills this in for a cooperative launch, with zeroed barriers. Otherwise the pointer is null.
struct Barrier { uint arrived, round; };
struct Cooperation {
  Barrier *of_all_grids;
  uint grid_rank, grid_count;
  ulong threads_before, thread_count;
  Barrier of_grid;
};
INLINE Cooperation *cooperation() {
  return hidden_argument<Cooperation *>(CODE_OBJECT_VERSION < 5 ? 48 : 88);
}
//: meet
template <int scope> INLINE void meet(Barrier *barrier, uint count) {
  uint current = __hip_atomic_load(&barrier->round, __ATOMIC_RELAXED, scope);
  if (__hip_atomic_fetch_add(&barrier->arrived, 1, __ATOMIC_ACQ_REL, scope) == count - 1) {
    __hip_atomic_store(&barrier->arrived, 0, __ATOMIC_RELAXED, scope);
    __hip_atomic_store(&barrier->round, current + 1, __ATOMIC_RELEASE, scope);
  }
  while (__hip_atomic_load(&barrier->round, __ATOMIC_ACQUIRE, scope) == current) __builtin_amdgcn_s_sleep(1);
}
//: meet_other_blocks
// The runtime sets up the chip's own barrier before gfx11, apart from gfx94x and gfx950.
INLINE void meet_other_blocks() {
  uint count = get_num_groups(0) * get_num_groups(1) * get_num_groups(2);
#if ISA_VERSION < 9400 || ISA_VERSION / 1000 == 10
  __builtin_amdgcn_ds_gws_barrier(count - 1, 0);
#else
  meet<__HIP_MEMORY_SCOPE_AGENT>(&cooperation()->of_grid, count);
#endif
}
//: grid_is_valid
INLINE int grid_is_valid() { return cooperation() != nullptr; }
//: grid_sync
INLINE void grid_sync() {
  __builtin_amdgcn_fence(__ATOMIC_RELEASE, "agent");
  block_barrier();
  if (leads_block()) meet_other_blocks();
  block_barrier();
  __builtin_amdgcn_fence(__ATOMIC_ACQUIRE, "agent");
}
//: multi_grid_is_valid
INLINE int multi_grid_is_valid() { return cooperation() && cooperation()->of_all_grids; }
//: multi_grid_num_grids
INLINE uint multi_grid_num_grids() { return cooperation()->grid_count; }
//: multi_grid_grid_rank
INLINE uint multi_grid_grid_rank() { return cooperation()->grid_rank; }
//: multi_grid_size
INLINE uint multi_grid_size() { return cooperation()->thread_count; }
//: multi_grid_thread_rank
INLINE uint multi_grid_thread_rank() { return cooperation()->threads_before + get_global_linear_id(); }
//: multi_grid_sync
INLINE void multi_grid_sync() {
  __builtin_amdgcn_fence(__ATOMIC_RELEASE, "");
  grid_sync();
  if (leads_block() && (get_group_id(0) | get_group_id(1) | get_group_id(2)) == 0)
    meet<__HIP_MEMORY_SCOPE_SYSTEM>(cooperation()->of_all_grids, cooperation()->grid_count);
  grid_sync();
  __builtin_amdgcn_fence(__ATOMIC_ACQUIRE, "");
}
//: gws_init
#define gws_init __builtin_amdgcn_ds_gws_init
//: gws_barrier
#define gws_barrier __builtin_amdgcn_ds_gws_barrier
//: atomic_add_noret
INLINE void atomic_add_noret(float *sum, float x) {
  __hip_atomic_fetch_add(sum, x, __ATOMIC_RELAXED, __HIP_MEMORY_SCOPE_AGENT);
}
