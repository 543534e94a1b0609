@sum = addrspace(1) externally_initialized global i32 0, align 4
@llvm.compiler.used = @sum

define dso_local void @_Z6updatev() #0 {
entry:
  %0 = call noundef i32 @read_counter() #1
  store i32 %0, ptr addrspacecast (ptr addrspace(1) @sum to ptr), align 4
  ret void
}
declare noundef i32 @read_counter() #2

attributes #0 = { convergent mustprogress noinline nounwind optnone }
attributes #1 = { convergent nounwind }
attributes #2 = { convergent nounwind }
