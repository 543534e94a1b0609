__device__ void *address() { here: return &&here; }
__device__ void jump(void *target) { there: goto *target; }
