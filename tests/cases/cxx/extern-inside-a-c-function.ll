@tile = external addrspace(3) global [0 x i32], align 4

define dso_local amdgpu_kernel void @k() #0 {
entry:
  store i32 1, ptr addrspacecast (ptr addrspace(3) @tile to ptr), align 4
  ret void
}

attributes #0 = { convergent mustprogress noinline norecurse nounwind optnone "amdgpu-flat-work-group-size"="1,1024" }
