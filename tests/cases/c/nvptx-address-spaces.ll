%struct.Mixed = type { i8, ptr addrspace(3), i128 }
@mixed = addrspace(1) externally_initialized global %struct.Mixed zeroinitializer, align 16
@null = addrspace(1) externally_initialized global ptr addrspace(3) addrspacecast (ptr null to ptr addrspace(3)), align 8
@table = addrspace(4) externally_initialized constant [2 x i32] [i32 1, i32 2], align 4
@tile = addrspace(3) global [4 x i32] undef, align 4
@.str = private unnamed_addr constant [5 x i8] c"text\00", align 1
@llvm.compiler.used = @table

define dso_local noundef i32 @_Z4readPU3AS3ii(ptr addrspace(3) noundef %p, i32 noundef %i) #0 {
entry:
  %p.addr = alloca ptr addrspace(3), align 8
  %i.addr = alloca i32, align 4
  store ptr addrspace(3) %p, ptr %p.addr, align 8
  store i32 %i, ptr %i.addr, align 4
  %0 = load ptr addrspace(3), ptr %p.addr, align 8
  %1 = load i32, ptr %i.addr, align 4
  %2 = sext i32 %1 to i64
  %3 = getelementptr inbounds i32, ptr addrspace(3) %0, i64 %2
  %4 = load i32, ptr addrspace(3) %3, align 4
  %5 = load i32, ptr %i.addr, align 4
  %6 = sext i32 %5 to i64
  %7 = getelementptr inbounds [2 x i32], ptr addrspacecast (ptr addrspace(4) @table to ptr), i64 0, i64 %6
  %8 = load i32, ptr %7, align 4
  %9 = add nsw i32 %4, %8
  %10 = load i32, ptr %i.addr, align 4
  %11 = sext i32 %10 to i64
  %12 = getelementptr inbounds [4 x i32], ptr addrspacecast (ptr addrspace(3) @tile to ptr), i64 0, i64 %11
  %13 = load i32, ptr %12, align 4
  %14 = add nsw i32 %9, %13
  %15 = load i32, ptr %i.addr, align 4
  %16 = sext i32 %15 to i64
  %17 = getelementptr inbounds [5 x i8], ptr @.str, i64 0, i64 %16
  %18 = load i8, ptr %17, align 1
  %19 = sext i8 %18 to i32
  %20 = add nsw i32 %14, %19
  %21 = sext i32 %20 to i64
  %22 = add i64 %21, 8
  %23 = trunc i64 %22 to i32
  ret i32 %23
}

attributes #0 = { convergent mustprogress noinline nounwind optnone "target-features"="+sm_90a" }
