@points = addrspace(1) externally_initialized global [2 x <3 x float>] zeroinitializer, align 16
@llvm.compiler.used = @points

define dso_local void @_Z4copyv() #0 {
entry:
  %0 = load <3 x float>, ptr getelementptr inbounds nuw (i8, ptr addrspacecast (ptr addrspace(1) @points to ptr), i64 16), align 16
  store <3 x float> %0, ptr addrspacecast (ptr addrspace(1) @points to ptr), align 16
  ret void
}

attributes #0 = { convergent mustprogress noinline nounwind optnone }
