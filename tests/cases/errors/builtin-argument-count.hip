__device__ void sleep() { __builtin_amdgcn_s_sleep(1, 2); }
