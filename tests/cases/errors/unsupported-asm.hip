__device__ void jump() { asm goto("s_branch %l0" : : : : out); out:; }
__device__ void pin() { int x asm("v7"); }
