%struct.Big = type { i32 }

define dso_local void @_Z4makev(ptr dead_on_unwind noalias writable sret(%struct.Big) align 4 %agg.result) #0 {
entry:
  %result.ptr = alloca ptr, align 8, addrspace(5)
  %result.ptr.ascast = addrspacecast ptr addrspace(5) %result.ptr to ptr
  store ptr %agg.result, ptr %result.ptr.ascast, align 8
  call void @_ZN3BigC1Ev(ptr noundef nonnull align 4 dereferenceable(4) %agg.result) #1
  ret void
}
declare void @_ZN3BigC1Ev(ptr noundef nonnull align 4 dereferenceable(4)) unnamed_addr #2

attributes #0 = { convergent mustprogress noinline nounwind optnone }
attributes #1 = { convergent nounwind }
attributes #2 = { convergent nounwind }
