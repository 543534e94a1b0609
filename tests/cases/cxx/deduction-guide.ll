%struct.Box = type { ptr }

define dso_local void @_Z4callPi(ptr noundef %p) #0 {
entry:
  %p.addr = alloca ptr, align 8, addrspace(5)
  %b = alloca %struct.Box, align 8, addrspace(5)
  %p.addr.ascast = addrspacecast ptr addrspace(5) %p.addr to ptr
  %b.ascast = addrspacecast ptr addrspace(5) %b to ptr
  store ptr %p, ptr %p.addr.ascast, align 8
  %0 = getelementptr inbounds nuw %struct.Box, ptr %b.ascast, i32 0, i32 0
  %1 = load ptr, ptr %p.addr.ascast, align 8
  store ptr %1, ptr %0, align 8
  call void @_Z4openR3BoxIPKiE(ptr noundef nonnull align 8 dereferenceable(8) %b.ascast) #1
  ret void
}
declare void @_Z4openR3BoxIPKiE(ptr noundef nonnull align 8 dereferenceable(8)) #2

attributes #0 = { convergent mustprogress noinline nounwind optnone }
attributes #1 = { convergent nounwind }
attributes #2 = { convergent nounwind }
