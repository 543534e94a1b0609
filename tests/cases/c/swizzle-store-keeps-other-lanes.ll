@v = addrspace(1) externally_initialized global <4 x float> zeroinitializer, align 16
@llvm.compiler.used = @v

define dso_local void @_Z4swapv() #0 {
entry:
  %0 = load <4 x float>, ptr addrspacecast (ptr addrspace(1) @v to ptr), align 16
  %1 = shufflevector <4 x float> %0, <4 x float> poison, <2 x i32> <i32 3, i32 1>
  %2 = load <4 x float>, ptr addrspacecast (ptr addrspace(1) @v to ptr), align 16
  %3 = shufflevector <2 x float> %1, <2 x float> poison, <4 x i32> <i32 0, i32 1, i32 poison, i32 poison>
  %4 = shufflevector <4 x float> %2, <4 x float> %3, <4 x i32> <i32 4, i32 1, i32 5, i32 3>
  store <4 x float> %4, ptr addrspacecast (ptr addrspace(1) @v to ptr), align 16
  ret void
}

attributes #0 = { convergent mustprogress noinline nounwind optnone }
