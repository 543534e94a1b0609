$_ZN12_GLOBAL__N_17unnamedEv = comdat any
$_ZL3ownv = comdat any
$_Z8instanceIN12_GLOBAL__N_15LocalEEvPT_ = comdat any
$_Z8instanceIiEvPT_ = comdat any

define amdgpu_kernel void @_ZN12_GLOBAL__N_17unnamedEv() #0 comdat {
entry:
  ret void
}

define amdgpu_kernel void @_ZL3ownv() #0 comdat {
entry:
  ret void
}

define amdgpu_kernel void @_Z8instanceIN12_GLOBAL__N_15LocalEEvPT_(ptr addrspace(1) noundef %unnamed.coerce) #0 comdat {
entry:
  %unnamed = alloca ptr, align 8, addrspace(5)
  %unnamed.addr = alloca ptr, align 8, addrspace(5)
  %unnamed.addr.ascast = addrspacecast ptr addrspace(5) %unnamed.addr to ptr
  store ptr addrspace(1) %unnamed.coerce, ptr addrspace(5) %unnamed, align 8
  %0 = load ptr, ptr addrspace(5) %unnamed, align 8
  store ptr %0, ptr %unnamed.addr.ascast, align 8
  ret void
}

define protected amdgpu_kernel void @_Z8instanceIiEvPT_(ptr addrspace(1) noundef %unnamed.coerce) #0 comdat {
entry:
  %unnamed = alloca ptr, align 8, addrspace(5)
  %unnamed.addr = alloca ptr, align 8, addrspace(5)
  %unnamed.addr.ascast = addrspacecast ptr addrspace(5) %unnamed.addr to ptr
  store ptr addrspace(1) %unnamed.coerce, ptr addrspace(5) %unnamed, align 8
  %0 = load ptr, ptr addrspace(5) %unnamed, align 8
  store ptr %0, ptr %unnamed.addr.ascast, align 8
  ret void
}

attributes #0 = { convergent mustprogress noinline norecurse nounwind optnone "amdgpu-flat-work-group-size"="1,1024" }
