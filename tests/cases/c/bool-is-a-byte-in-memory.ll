define dso_local noundef zeroext i1 @_Z6togglePb(ptr noundef %flag) #0 {
entry:
  %flag.addr = alloca ptr, align 8, addrspace(5)
  %flag.addr.ascast = addrspacecast ptr addrspace(5) %flag.addr to ptr
  store ptr %flag, ptr %flag.addr.ascast, align 8
  %0 = load ptr, ptr %flag.addr.ascast, align 8
  %1 = load i8, ptr %0, align 1
  %2 = icmp ne i8 %1, 0
  %3 = xor i1 %2, true
  %4 = load ptr, ptr %flag.addr.ascast, align 8
  %5 = zext i1 %3 to i8
  store i8 %5, ptr %4, align 1
  ret i1 %3
}

attributes #0 = { convergent mustprogress noinline nounwind optnone }
