__device__ void increment(int x) {
  asm volatile("v_add_u32 %[x], %[x], %1" : [x] "+v"(x) : "n"(1) : "memory");
}
