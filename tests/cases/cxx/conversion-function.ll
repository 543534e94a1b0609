define dso_local noundef double @_Z5widenRK3Fp8(ptr noundef nonnull align 1 dereferenceable(1) %v) #0 {
entry:
  %v.addr = alloca ptr, align 8, addrspace(5)
  %v.addr.ascast = addrspacecast ptr addrspace(5) %v.addr to ptr
  store ptr %v, ptr %v.addr.ascast, align 8
  %0 = load ptr, ptr %v.addr.ascast, align 8, !nonnull !0
  %1 = call contract noundef float @_ZNK3Fp8cvfEv(ptr noundef nonnull align 1 dereferenceable(1) %0) #1
  %2 = fpext contract float %1 to double
  ret double %2
}
declare noundef float @_ZNK3Fp8cvfEv(ptr noundef nonnull align 1 dereferenceable(1)) #2

attributes #0 = { convergent mustprogress noinline nounwind optnone }
attributes #1 = { convergent nounwind }
attributes #2 = { convergent nounwind }
!0 = !{}
