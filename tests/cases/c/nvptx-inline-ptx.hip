// FLAGS: -triple nvptx64-nvidia-cuda -target-cpu sm_90a -x cuda
__device__ void mix(unsigned &lane, float f, short h, void *p) {
  asm volatile("{ mov.u32 %0, %%laneid; }" : "=r"(lane));
  asm("st.v2.b32 [%0], {%1, %3}; // %2" : : "l"(p), "f"(f), "h"(h), "n"(7) : "memory");
}
