%struct.Flags = type { i8, [3 x i8] }
@flags = addrspace(1) externally_initialized global %struct.Flags { i8 -7, [3 x i8] undef }, align 4
@llvm.compiler.used = @flags

define dso_local noundef i32 @_Z3setv() #0 {
entry:
  %0 = load i8, ptr addrspacecast (ptr addrspace(1) @flags to ptr), align 4
  %1 = and i8 %0, 7
  %2 = zext i8 %1 to i32
  %3 = trunc i32 %2 to i8
  %4 = load i8, ptr addrspacecast (ptr addrspace(1) @flags to ptr), align 4
  %5 = and i8 %3, 31
  %6 = shl i8 %5, 3
  %7 = and i8 %4, 7
  %8 = or i8 %7, %6
  store i8 %8, ptr addrspacecast (ptr addrspace(1) @flags to ptr), align 4
  %9 = shl i8 %5, 3
  %10 = ashr i8 %9, 3
  %11 = sext i8 %10 to i32
  ret i32 %11
}

attributes #0 = { convergent mustprogress noinline nounwind optnone }
