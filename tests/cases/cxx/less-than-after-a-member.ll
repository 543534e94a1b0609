%struct.Flags = type { i8, i8, i32, i32 }
@flags = addrspace(1) externally_initialized global %struct.Flags { i8 1, i8 1, i32 2, i32 7 }, align 4
@stepped = addrspace(1) externally_initialized global i32 5, align 4
