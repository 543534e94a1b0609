define dso_local void @_Z4givei(i32 noundef %value) #0 {
entry:
  %value.addr = alloca i32, align 4, addrspace(5)
  %value.addr.ascast = addrspacecast ptr addrspace(5) %value.addr to ptr
  store i32 %value, ptr %value.addr.ascast, align 4
  call void @_Z4takeOi(ptr noundef nonnull align 4 dereferenceable(4) %value.addr.ascast) #1
  ret void
}
declare void @_Z4takeOi(ptr noundef nonnull align 4 dereferenceable(4)) #2

attributes #0 = { convergent mustprogress noinline nounwind optnone }
attributes #1 = { convergent nounwind }
attributes #2 = { convergent nounwind }
