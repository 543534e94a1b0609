@inside = addrspace(1) externally_initialized global i32 8, align 4
@sizes = addrspace(1) externally_initialized global [2 x i32] [i32 5, i32 8], align 4
