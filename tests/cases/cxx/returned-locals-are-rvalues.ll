%struct.Box = type { i8 }
%struct.Text = type { i8 }

define dso_local void @_Z6numberi(i32 noundef %value) #0 {
entry:
  %retval = alloca %struct.Box, align 1, addrspace(5)
  %value.addr = alloca i32, align 4, addrspace(5)
  %value.addr.ascast = addrspacecast ptr addrspace(5) %value.addr to ptr
  store i32 %value, ptr %value.addr.ascast, align 4
  %0 = addrspacecast ptr addrspace(5) %retval to ptr
  call void @_ZN3BoxC1IiEEOT_(ptr noundef nonnull align 1 dereferenceable(1) %0, ptr noundef nonnull align 4 dereferenceable(4) %value.addr.ascast) #1
  ret void
}
declare void @_ZN3BoxC1IiEEOT_(ptr noundef nonnull align 1 dereferenceable(1), ptr noundef nonnull align 4 dereferenceable(4)) unnamed_addr #2

define dso_local void @_Z9forwardedO4Text(ptr dead_on_unwind noalias writable sret(%struct.Text) align 1 %agg.result, ptr noundef nonnull align 1 dereferenceable(1) %text) #0 {
entry:
  %result.ptr = alloca ptr, align 8, addrspace(5)
  %text.addr = alloca ptr, align 8, addrspace(5)
  %result.ptr.ascast = addrspacecast ptr addrspace(5) %result.ptr to ptr
  %text.addr.ascast = addrspacecast ptr addrspace(5) %text.addr to ptr
  store ptr %agg.result, ptr %result.ptr.ascast, align 8
  store ptr %text, ptr %text.addr.ascast, align 8
  %0 = load ptr, ptr %text.addr.ascast, align 8, !nonnull !0
  call void @_ZN4TextC1EOS_(ptr noundef nonnull align 1 dereferenceable(1) %agg.result, ptr noundef nonnull align 1 dereferenceable(1) %0) #1
  ret void
}
declare void @_ZN4TextC1EOS_(ptr noundef nonnull align 1 dereferenceable(1), ptr noundef nonnull align 1 dereferenceable(1)) unnamed_addr #2

attributes #0 = { convergent mustprogress noinline nounwind optnone }
attributes #1 = { convergent nounwind }
attributes #2 = { convergent nounwind }
!0 = !{}
