%class.anon = type { i32, ptr }

define dso_local void @_Z3addii(i32 noundef %by_value, i32 noundef %by_reference) #0 {
entry:
  %by_value.addr = alloca i32, align 4, addrspace(5)
  %by_reference.addr = alloca i32, align 4, addrspace(5)
  %ref.tmp = alloca %class.anon, align 8, addrspace(5)
  %by_value.addr.ascast = addrspacecast ptr addrspace(5) %by_value.addr to ptr
  %by_reference.addr.ascast = addrspacecast ptr addrspace(5) %by_reference.addr to ptr
  %ref.tmp.ascast = addrspacecast ptr addrspace(5) %ref.tmp to ptr
  store i32 %by_value, ptr %by_value.addr.ascast, align 4
  store i32 %by_reference, ptr %by_reference.addr.ascast, align 4
  %0 = getelementptr inbounds nuw %class.anon, ptr %ref.tmp.ascast, i32 0, i32 0
  %1 = load i32, ptr %by_value.addr.ascast, align 4
  store i32 %1, ptr %0, align 8
  %2 = getelementptr inbounds nuw %class.anon, ptr %ref.tmp.ascast, i32 0, i32 1
  store ptr %by_reference.addr.ascast, ptr %2, align 8
  call void @_ZZ3addiiENKUlvE_clEv(ptr noundef nonnull align 8 dereferenceable(16) %ref.tmp.ascast) #1
  ret void
}

define internal void @_ZZ3addiiENKUlvE_clEv(ptr noundef nonnull align 8 dereferenceable(16) %this) #0 align 2 {
entry:
  %this.addr = alloca ptr, align 8, addrspace(5)
  %this.addr.ascast = addrspacecast ptr addrspace(5) %this.addr to ptr
  store ptr %this, ptr %this.addr.ascast, align 8
  %0 = load ptr, ptr %this.addr.ascast, align 8
  %1 = getelementptr inbounds nuw %class.anon, ptr %0, i32 0, i32 0
  %2 = load i32, ptr %1, align 8
  %3 = getelementptr inbounds nuw %class.anon, ptr %0, i32 0, i32 1
  %4 = load ptr, ptr %3, align 8, !nonnull !0, !align !1
  %5 = load i32, ptr %4, align 4
  %6 = add nsw i32 %5, %2
  store i32 %6, ptr %4, align 4
  ret void
}

attributes #0 = { convergent mustprogress noinline nounwind optnone }
attributes #1 = { convergent nounwind }
!0 = !{}
!1 = !{i64 4}
