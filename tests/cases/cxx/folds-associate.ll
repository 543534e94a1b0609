@results = addrspace(1) externally_initialized global [2 x i32] [i32 3, i32 7], align 4
