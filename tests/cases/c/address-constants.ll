@table = addrspace(1) externally_initialized global [8 x i32] zeroinitializer, align 4
@third = addrspace(1) externally_initialized global ptr getelementptr (i8, ptr addrspacecast (ptr addrspace(1) @table to ptr), i64 8), align 8
@greeting = addrspace(1) externally_initialized global ptr addrspacecast (ptr addrspace(4) @.str to ptr), align 8
@.str = private unnamed_addr addrspace(4) constant [6 x i8] c"hello\00", align 1
@llvm.compiler.used = @table
