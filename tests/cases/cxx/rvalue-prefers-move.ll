%struct.Buffer = type { i8 }

define dso_local void @_Z4takeR6Buffer(ptr noundef nonnull align 1 dereferenceable(1) %b) #0 {
entry:
  %b.addr = alloca ptr, align 8, addrspace(5)
  %copied = alloca %struct.Buffer, align 1, addrspace(5)
  %moved = alloca %struct.Buffer, align 1, addrspace(5)
  %b.addr.ascast = addrspacecast ptr addrspace(5) %b.addr to ptr
  %copied.ascast = addrspacecast ptr addrspace(5) %copied to ptr
  %moved.ascast = addrspacecast ptr addrspace(5) %moved to ptr
  store ptr %b, ptr %b.addr.ascast, align 8
  %0 = load ptr, ptr %b.addr.ascast, align 8, !nonnull !0
  call void @_ZN6BufferC1ERKS_(ptr noundef nonnull align 1 dereferenceable(1) %copied.ascast, ptr noundef nonnull align 1 dereferenceable(1) %0) #1
  %1 = load ptr, ptr %b.addr.ascast, align 8, !nonnull !0
  call void @_ZN6BufferC1EOS_(ptr noundef nonnull align 1 dereferenceable(1) %moved.ascast, ptr noundef nonnull align 1 dereferenceable(1) %1) #1
  ret void
}
declare void @_ZN6BufferC1ERKS_(ptr noundef nonnull align 1 dereferenceable(1), ptr noundef nonnull align 1 dereferenceable(1)) unnamed_addr #2
declare void @_ZN6BufferC1EOS_(ptr noundef nonnull align 1 dereferenceable(1), ptr noundef nonnull align 1 dereferenceable(1)) unnamed_addr #2

attributes #0 = { convergent mustprogress noinline nounwind optnone }
attributes #1 = { convergent nounwind }
attributes #2 = { convergent nounwind }
!0 = !{}
