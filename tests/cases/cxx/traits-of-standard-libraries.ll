@literal = addrspace(1) externally_initialized global [3 x i8] c"\01\00\00", align 1
@layouts = addrspace(1) externally_initialized global [2 x i8] c"\01\01", align 1
@bindings = addrspace(1) externally_initialized global [2 x i8] c"\01\00", align 1
@rank = addrspace(1) externally_initialized global i32 2, align 4
