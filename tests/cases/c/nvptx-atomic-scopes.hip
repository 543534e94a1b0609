// FLAGS: -triple nvptx64-nvidia-cuda -target-cpu sm_90a
__device__ void add(float *p) {
  __hip_atomic_fetch_add(p, 1.0f, __ATOMIC_RELAXED, __HIP_MEMORY_SCOPE_AGENT);
  __scoped_atomic_thread_fence(__ATOMIC_RELEASE, __MEMORY_SCOPE_WRKGRP);
}
