// FLAGS: -target-cpu gfx1100 --llvm-version=22
__device__ void wait() { __builtin_amdgcn_s_wait_event(2); }
