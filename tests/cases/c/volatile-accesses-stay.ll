define dso_local void @_Z4pollPVi(ptr noundef %flag) #0 {
entry:
  %flag.addr = alloca ptr, align 8, addrspace(5)
  %flag.addr.ascast = addrspacecast ptr addrspace(5) %flag.addr to ptr
  store ptr %flag, ptr %flag.addr.ascast, align 8
  %0 = load ptr, ptr %flag.addr.ascast, align 8
  %1 = load volatile i32, ptr %0, align 4
  %2 = or i32 %1, 1
  store volatile i32 %2, ptr %0, align 4
  ret void
}

attributes #0 = { convergent mustprogress noinline nounwind optnone }
