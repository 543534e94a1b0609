define dso_local noundef i32 @_Z4signf(float noundef %x) #0 {
entry:
  %x.addr = alloca float, align 4, addrspace(5)
  %x.addr.ascast = addrspacecast ptr addrspace(5) %x.addr to ptr
  store float %x, ptr %x.addr.ascast, align 4
  %0 = load float, ptr %x.addr.ascast, align 4
  %1 = fcmp contract olt float %0, 0.000000e+00
  %2 = zext i1 %1 to i64
  %3 = select i1 %1, i32 -1, i32 1
  ret i32 %3
}

attributes #0 = { convergent mustprogress noinline nounwind optnone }
