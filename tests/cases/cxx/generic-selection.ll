define dso_local noundef i32 @_Z3usef(float noundef %x) #0 {
entry:
  %x.addr = alloca float, align 4, addrspace(5)
  %x.addr.ascast = addrspacecast ptr addrspace(5) %x.addr to ptr
  store float %x, ptr %x.addr.ascast, align 4
  %0 = load float, ptr %x.addr.ascast, align 4
  %1 = call noundef i32 @_Z4realf(float noundef %0) #1
  %2 = add nsw i32 %1, 2
  ret i32 %2
}
declare noundef i32 @_Z4realf(float noundef) #2

attributes #0 = { convergent mustprogress noinline nounwind optnone }
attributes #1 = { convergent nounwind }
attributes #2 = { convergent nounwind }
