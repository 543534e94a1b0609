@counter = addrspace(1) externally_initialized global i32 0, align 4
@limit = addrspace(4) externally_initialized constant i32 8, align 4
@_ZZ4stepvE4tile = internal addrspace(3) global i32 undef, align 4
@dynamic = external addrspace(3) global [0 x i32], align 4
@llvm.compiler.used = @counter, @limit

define dso_local void @_Z4stepv() #0 {
entry:
  %0 = load i32, ptr addrspacecast (ptr addrspace(1) @counter to ptr), align 4
  %1 = load i32, ptr addrspacecast (ptr addrspace(4) @limit to ptr), align 4
  %2 = add nsw i32 %0, %1
  %3 = load i32, ptr getelementptr inbounds nuw (i8, ptr addrspacecast (ptr addrspace(3) @dynamic to ptr), i64 4), align 4
  %4 = add nsw i32 %2, %3
  store i32 %4, ptr addrspacecast (ptr addrspace(3) @_ZZ4stepvE4tile to ptr), align 4
  ret void
}

attributes #0 = { convergent mustprogress noinline nounwind optnone }
