__device__ void sleep(int cycles) { __builtin_amdgcn_s_sleep(cycles); }
