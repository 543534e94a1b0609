%struct.Whole = type { [2 x i8] }

define dso_local void @_ZN5WholeC2Ev(ptr noundef nonnull align 1 dereferenceable(2) %this) unnamed_addr #0 align 2 {
entry:
  %this.addr = alloca ptr, align 8, addrspace(5)
  %this.addr.ascast = addrspacecast ptr addrspace(5) %this.addr to ptr
  store ptr %this, ptr %this.addr.ascast, align 8
  %0 = load ptr, ptr %this.addr.ascast, align 8
  call void @_ZN4PartC1Ei(ptr noundef nonnull align 1 dereferenceable(1) %0, i32 noundef 1) #1
  %1 = getelementptr inbounds i8, ptr %0, i64 1
  call void @_ZN4PartC1Ei(ptr noundef nonnull align 1 dereferenceable(1) %1, i32 noundef 2) #1
  ret void
}
declare void @_ZN4PartC1Ei(ptr noundef nonnull align 1 dereferenceable(1), i32 noundef) unnamed_addr #2

define dso_local void @_ZN5WholeC1Ev(ptr noundef nonnull align 1 dereferenceable(2) %this) unnamed_addr #0 align 2 {
entry:
  %this.addr = alloca ptr, align 8, addrspace(5)
  %this.addr.ascast = addrspacecast ptr addrspace(5) %this.addr to ptr
  store ptr %this, ptr %this.addr.ascast, align 8
  %0 = load ptr, ptr %this.addr.ascast, align 8
  call void @_ZN5WholeC2Ev(ptr noundef nonnull align 1 dereferenceable(2) %0) #1
  ret void
}

attributes #0 = { convergent mustprogress noinline nounwind optnone }
attributes #1 = { convergent nounwind }
attributes #2 = { convergent nounwind }
