%struct.Pair = type { i32, float }

define dso_local noundef float @_Z8value_ofR4Pair(ptr noundef nonnull align 4 dereferenceable(8) %p) #0 {
entry:
  %p.addr = alloca ptr, align 8, addrspace(5)
  %unnamed = alloca ptr, align 8, addrspace(5)
  %p.addr.ascast = addrspacecast ptr addrspace(5) %p.addr to ptr
  %unnamed.ascast = addrspacecast ptr addrspace(5) %unnamed to ptr
  store ptr %p, ptr %p.addr.ascast, align 8
  %0 = load ptr, ptr %p.addr.ascast, align 8, !nonnull !0, !align !1
  store ptr %0, ptr %unnamed.ascast, align 8
  %1 = load ptr, ptr %unnamed.ascast, align 8, !nonnull !0, !align !1
  %2 = getelementptr inbounds nuw %struct.Pair, ptr %1, i32 0, i32 1
  %3 = load float, ptr %2, align 4
  ret float %3
}

attributes #0 = { convergent mustprogress noinline nounwind optnone }
!0 = !{}
!1 = !{i64 4}
