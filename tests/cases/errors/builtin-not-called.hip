__global__ void k() { (void)__builtin_amdgcn_s_barrier; }
