define dso_local amdgpu_kernel void @_Z5clearPi(ptr noundef %p) #0 {
entry:
  %p.addr = alloca ptr, align 8, addrspace(5)
  %p.addr.ascast = addrspacecast ptr addrspace(5) %p.addr to ptr
  store ptr %p, ptr %p.addr.ascast, align 8
  %0 = load ptr, ptr %p.addr.ascast, align 8
  store i32 1, ptr %0, align 4
  ret void
}

attributes #0 = { convergent mustprogress noinline norecurse nounwind optnone }
