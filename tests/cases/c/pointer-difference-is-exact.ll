define dso_local noundef i64 @_Z8distancePdS_(ptr noundef %begin, ptr noundef %end) #0 {
entry:
  %begin.addr = alloca ptr, align 8, addrspace(5)
  %end.addr = alloca ptr, align 8, addrspace(5)
  %begin.addr.ascast = addrspacecast ptr addrspace(5) %begin.addr to ptr
  %end.addr.ascast = addrspacecast ptr addrspace(5) %end.addr to ptr
  store ptr %begin, ptr %begin.addr.ascast, align 8
  store ptr %end, ptr %end.addr.ascast, align 8
  %0 = load ptr, ptr %end.addr.ascast, align 8
  %1 = load ptr, ptr %begin.addr.ascast, align 8
  %2 = ptrtoint ptr %0 to i64
  %3 = ptrtoint ptr %1 to i64
  %4 = sub i64 %2, %3
  %5 = sdiv exact i64 %4, 8
  ret i64 %5
}

attributes #0 = { convergent mustprogress noinline nounwind optnone }
