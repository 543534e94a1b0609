define dso_local noundef i32 @_Z4areaP5Shape(ptr noundef %s) #0 {
entry:
  %s.addr = alloca ptr, align 8, addrspace(5)
  %s.addr.ascast = addrspacecast ptr addrspace(5) %s.addr to ptr
  store ptr %s, ptr %s.addr.ascast, align 8
  %0 = load ptr, ptr %s.addr.ascast, align 8
  %1 = load ptr addrspace(1), ptr %0, align 8
  %2 = getelementptr inbounds ptr addrspace(1), ptr addrspace(1) %1, i64 1
  %3 = load ptr addrspace(1), ptr addrspace(1) %2, align 8
  %4 = call noundef addrspace(1) i32 %3(ptr noundef nonnull align 8 dereferenceable(8) %0) #1
  ret i32 %4
}

attributes #0 = { convergent mustprogress noinline nounwind optnone }
attributes #1 = { convergent nounwind }
