define dso_local void @_Z4bothR4ViewRKS_(ptr noundef nonnull align 1 dereferenceable(1) %v, ptr noundef nonnull align 1 dereferenceable(1) %c) #0 {
entry:
  %v.addr = alloca ptr, align 8, addrspace(5)
  %c.addr = alloca ptr, align 8, addrspace(5)
  %v.addr.ascast = addrspacecast ptr addrspace(5) %v.addr to ptr
  %c.addr.ascast = addrspacecast ptr addrspace(5) %c.addr to ptr
  store ptr %v, ptr %v.addr.ascast, align 8
  store ptr %c, ptr %c.addr.ascast, align 8
  %0 = load ptr, ptr %v.addr.ascast, align 8, !nonnull !0
  call void @_ZN4View2atEv(ptr noundef nonnull align 1 dereferenceable(1) %0) #1
  %1 = load ptr, ptr %c.addr.ascast, align 8, !nonnull !0
  call void @_ZNK4View2atEv(ptr noundef nonnull align 1 dereferenceable(1) %1) #1
  ret void
}
declare void @_ZN4View2atEv(ptr noundef nonnull align 1 dereferenceable(1)) #2
declare void @_ZNK4View2atEv(ptr noundef nonnull align 1 dereferenceable(1)) #2

attributes #0 = { convergent mustprogress noinline nounwind optnone }
attributes #1 = { convergent nounwind }
attributes #2 = { convergent nounwind }
!0 = !{}
