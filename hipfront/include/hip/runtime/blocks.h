// Fences, and barriers for a whole block.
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
  int __votes = __popcll(__ballot(__predicate));
  bool __leader = __lanemask_lt() == 0;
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
