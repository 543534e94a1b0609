@sizes = addrspace(1) externally_initialized global [4 x i32] [i32 4, i32 8, i32 1, i32 8], align 4
@negative = addrspace(1) externally_initialized global [2 x i8] c"\00\01", align 1
