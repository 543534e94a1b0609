%struct.Table = type { [5 x i32] }
@table = addrspace(4) externally_initialized constant %struct.Table { [5 x i32] [i32 0, i32 1, i32 4, i32 9, i32 16] }, align 4
