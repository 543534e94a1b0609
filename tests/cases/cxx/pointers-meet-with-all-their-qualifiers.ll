define dso_local noundef zeroext i1 @_Z4samePPPKcPVPPc(ptr noundef %a, ptr noundef %b) #0 {
entry:
  %a.addr = alloca ptr, align 8, addrspace(5)
  %b.addr = alloca ptr, align 8, addrspace(5)
  %a.addr.ascast = addrspacecast ptr addrspace(5) %a.addr to ptr
  %b.addr.ascast = addrspacecast ptr addrspace(5) %b.addr to ptr
  store ptr %a, ptr %a.addr.ascast, align 8
  store ptr %b, ptr %b.addr.ascast, align 8
  %0 = load ptr, ptr %a.addr.ascast, align 8
  %1 = load ptr, ptr %b.addr.ascast, align 8
  %2 = icmp eq ptr %0, %1
  ret i1 %2
}

attributes #0 = { convergent mustprogress noinline nounwind optnone }
