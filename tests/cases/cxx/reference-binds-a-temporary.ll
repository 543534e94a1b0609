define dso_local void @_Z4giveRi(ptr noundef nonnull align 4 dereferenceable(4) %n) #0 {
entry:
  %n.addr = alloca ptr, align 8, addrspace(5)
  %ref.tmp = alloca float, align 4, addrspace(5)
  %n.addr.ascast = addrspacecast ptr addrspace(5) %n.addr to ptr
  %ref.tmp.ascast = addrspacecast ptr addrspace(5) %ref.tmp to ptr
  store ptr %n, ptr %n.addr.ascast, align 8
  %0 = load ptr, ptr %n.addr.ascast, align 8, !nonnull !0, !align !1
  %1 = load i32, ptr %0, align 4
  %2 = sitofp contract i32 %1 to float
  store float %2, ptr %ref.tmp.ascast, align 4
  call void @_Z4takeRKf(ptr noundef nonnull align 4 dereferenceable(4) %ref.tmp.ascast) #1
  ret void
}
declare void @_Z4takeRKf(ptr noundef nonnull align 4 dereferenceable(4)) #2

attributes #0 = { convergent mustprogress noinline nounwind optnone }
attributes #1 = { convergent nounwind }
attributes #2 = { convergent nounwind }
!0 = !{}
!1 = !{i64 4}
