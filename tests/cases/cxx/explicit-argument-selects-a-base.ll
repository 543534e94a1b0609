%struct.Leaf = type { float }
$_Z3getILi1EfET0_RK4LeafIXT_ES0_E = comdat any

define dso_local noundef float @_Z6secondRK4Pair(ptr noundef nonnull align 4 dereferenceable(8) %pair) #0 {
entry:
  %pair.addr = alloca ptr, align 8, addrspace(5)
  %pair.addr.ascast = addrspacecast ptr addrspace(5) %pair.addr to ptr
  store ptr %pair, ptr %pair.addr.ascast, align 8
  %0 = load ptr, ptr %pair.addr.ascast, align 8, !nonnull !0, !align !1
  %1 = getelementptr inbounds i8, ptr %0, i64 4
  %2 = call contract noundef float @_Z3getILi1EfET0_RK4LeafIXT_ES0_E(ptr noundef nonnull align 4 dereferenceable(4) %1) #1
  ret float %2
}

define linkonce_odr noundef float @_Z3getILi1EfET0_RK4LeafIXT_ES0_E(ptr noundef nonnull align 4 dereferenceable(4) %leaf) #0 comdat {
entry:
  %leaf.addr = alloca ptr, align 8, addrspace(5)
  %leaf.addr.ascast = addrspacecast ptr addrspace(5) %leaf.addr to ptr
  store ptr %leaf, ptr %leaf.addr.ascast, align 8
  %0 = load ptr, ptr %leaf.addr.ascast, align 8, !nonnull !0, !align !1
  %1 = getelementptr inbounds nuw %struct.Leaf, ptr %0, i32 0, i32 0
  %2 = load float, ptr %1, align 4
  ret float %2
}

attributes #0 = { convergent mustprogress noinline nounwind optnone }
attributes #1 = { convergent nounwind }
!0 = !{}
!1 = !{i64 4}
