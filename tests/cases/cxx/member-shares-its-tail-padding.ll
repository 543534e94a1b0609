%struct.Inner = type <{ i32, i8, [3 x i8] }>
%struct.Inner.base = type <{ i32, i8 }>
%struct.Outer = type { %struct.Inner.base, i8, i16 }
@initial = addrspace(1) externally_initialized global { i32, i8, i8, i16 } { i32 3, i8 2, i8 4, i16 5 }, align 4
