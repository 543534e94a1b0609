@alignments = addrspace(1) externally_initialized global [2 x i32] [i32 8, i32 2], align 4
