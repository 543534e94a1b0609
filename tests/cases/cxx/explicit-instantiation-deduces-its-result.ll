%struct.Box = type { float }
$_Z6kernelIiEDaT_ = comdat any
$_ZN3BoxIfE3getEv = comdat any

define amdgpu_kernel void @_Z6kernelIiEDaT_(i32 noundef %unnamed) #0 comdat {
entry:
  %unnamed.addr = alloca i32, align 4, addrspace(5)
  %unnamed.addr.ascast = addrspacecast ptr addrspace(5) %unnamed.addr to ptr
  store i32 %unnamed, ptr %unnamed.addr.ascast, align 4
  ret void
}

define internal noundef float @_ZN3BoxIfE3getEv(ptr noundef nonnull align 4 dereferenceable(4) %this) #1 comdat align 2 {
entry:
  %this.addr = alloca ptr, align 8, addrspace(5)
  %this.addr.ascast = addrspacecast ptr addrspace(5) %this.addr to ptr
  store ptr %this, ptr %this.addr.ascast, align 8
  %0 = load ptr, ptr %this.addr.ascast, align 8
  %1 = getelementptr inbounds nuw %struct.Box, ptr %0, i32 0, i32 0
  %2 = load float, ptr %1, align 4
  ret float %2
}

attributes #0 = { convergent mustprogress noinline norecurse nounwind optnone "amdgpu-flat-work-group-size"="1,1024" }
attributes #1 = { convergent mustprogress noinline nounwind optnone }
