@tile = addrspace(1) externally_initialized global [4 x [8 x float]] zeroinitializer, align 4
@llvm.compiler.used = @tile

define dso_local noundef ptr @_Z3rowi(i32 noundef %i) #0 {
entry:
  %i.addr = alloca i32, align 4, addrspace(5)
  %i.addr.ascast = addrspacecast ptr addrspace(5) %i.addr to ptr
  store i32 %i, ptr %i.addr.ascast, align 4
  %0 = load i32, ptr %i.addr.ascast, align 4
  %1 = sext i32 %0 to i64
  %2 = getelementptr inbounds [4 x [8 x float]], ptr addrspacecast (ptr addrspace(1) @tile to ptr), i64 0, i64 %1
  %3 = getelementptr inbounds [8 x float], ptr %2, i64 0, i64 0
  ret ptr %3
}

attributes #0 = { convergent mustprogress noinline nounwind optnone }
