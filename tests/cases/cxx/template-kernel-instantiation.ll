$_Z4fillIfLi4EEvT_ = comdat any

define amdgpu_kernel void @_Z4fillIfLi4EEvT_(float noundef %unnamed) #0 comdat {
entry:
  %unnamed.addr = alloca float, align 4, addrspace(5)
  %unnamed.addr.ascast = addrspacecast ptr addrspace(5) %unnamed.addr to ptr
  store float %unnamed, ptr %unnamed.addr.ascast, align 4
  ret void
}

attributes #0 = { convergent mustprogress noinline norecurse nounwind optnone "amdgpu-flat-work-group-size"="1,1024" }
