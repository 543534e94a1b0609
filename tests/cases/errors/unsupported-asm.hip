__device__ void jump() { asm goto("s_branch %l0" : : : : out); out:; }
__device__ void pin() { register int x asm("v7"); }
