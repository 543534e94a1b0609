@ranks = addrspace(1) externally_initialized global [3 x i32] [i32 1, i32 2, i32 2], align 4
