define dso_local amdgpu_kernel void @_Z6kernelPi(ptr addrspace(1) noundef %out.coerce) #0 {
entry:
  %out = alloca ptr, align 8, addrspace(5)
  %out.addr = alloca ptr, align 8, addrspace(5)
  %out.addr.ascast = addrspacecast ptr addrspace(5) %out.addr to ptr
  store ptr addrspace(1) %out.coerce, ptr addrspace(5) %out, align 8
  %0 = load ptr, ptr addrspace(5) %out, align 8
  store ptr %0, ptr %out.addr.ascast, align 8
  %1 = load ptr, ptr %out.addr.ascast, align 8
  store i32 13, ptr %1, align 4
  ret void
}

attributes #0 = { convergent mustprogress noinline norecurse nounwind optnone "amdgpu-flat-work-group-size"="1,1024" }
