define dso_local amdgpu_kernel void @_Z1kPi(ptr addrspace(1) noundef %out.coerce) #0 {
entry:
  %out = alloca ptr, align 8, addrspace(5)
  %out.addr = alloca ptr, align 8, addrspace(5)
  %a = alloca i32, align 4, addrspace(5)
  %b = alloca i32, align 4, addrspace(5)
  %c = alloca i32, align 4, addrspace(5)
  %out.addr.ascast = addrspacecast ptr addrspace(5) %out.addr to ptr
  %a.ascast = addrspacecast ptr addrspace(5) %a to ptr
  %b.ascast = addrspacecast ptr addrspace(5) %b to ptr
  %c.ascast = addrspacecast ptr addrspace(5) %c to ptr
  store ptr addrspace(1) %out.coerce, ptr addrspace(5) %out, align 8
  %0 = load ptr, ptr addrspace(5) %out, align 8
  store ptr %0, ptr %out.addr.ascast, align 8
  store i32 1, ptr %a.ascast, align 4
  store i32 2, ptr %b.ascast, align 4
  store i32 2, ptr %c.ascast, align 4
  %1 = load ptr, ptr %out.addr.ascast, align 8
  store i32 122, ptr %1, align 4
  ret void
}

attributes #0 = { convergent mustprogress noinline norecurse nounwind optnone "amdgpu-flat-work-group-size"="1,1024" }
