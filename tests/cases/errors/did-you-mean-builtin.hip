__device__ int lane() { return __builtin_amdgcn_workitem_idx(); }
