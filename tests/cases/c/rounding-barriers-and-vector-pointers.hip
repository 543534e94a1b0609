// FLAGS: -target-cpu gfx1250
typedef __amdgpu_named_workgroup_barrier_t Barrier;
static_assert(sizeof(Barrier) == 16 && alignof(Barrier) == 4);
__shared__ Barrier stages[2];
__device__ void join() { __builtin_amdgcn_s_barrier_join(&stages[1]); }

__device__ void round_up() {
  if (__builtin_flt_rounds() != 2) __builtin_set_flt_rounds(2);
}

typedef float Gnu __attribute__((vector_size(8)));
typedef float Ext __attribute__((ext_vector_type(2)));
__device__ const Ext *as_ext(Gnu *p) { return p; }

__device__ void only_the_last_counts(float *p) {
  [[clang::atomic(remote_memory)]] [[clang::atomic(fine_grained_memory)]] {
    __atomic_fetch_add(p, 2.0f, __ATOMIC_RELAXED);
  }
}
