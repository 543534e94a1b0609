__device__ bool lock_free(unsigned long size) { return __atomic_is_lock_free(size, nullptr); }
