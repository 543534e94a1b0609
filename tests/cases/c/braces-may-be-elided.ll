%struct.Segment = type { [2 x i32], [4 x i8] }
@segments = addrspace(1) externally_initialized global [2 x %struct.Segment] [%struct.Segment { [2 x i32] [i32 1, i32 2], [4 x i8] c"ab\00\00" }, %struct.Segment { [2 x i32] [i32 3, i32 0], [4 x i8] zeroinitializer }], align 4
@mostly_zero = addrspace(1) externally_initialized global <{ i32, i32, [62 x i32] }> <{ i32 1, i32 2, [62 x i32] zeroinitializer }>, align 4
