%struct.Guard = type { i32 }

define dso_local void @_Z4workv() #0 {
entry:
  %outer = alloca %struct.Guard, align 4, addrspace(5)
  %cleanup.dest.slot = alloca i32, align 4, addrspace(5)
  %inner = alloca %struct.Guard, align 4, addrspace(5)
  %outer.ascast = addrspacecast ptr addrspace(5) %outer to ptr
  %cleanup.dest.slot.ascast = addrspacecast ptr addrspace(5) %cleanup.dest.slot to ptr
  %inner.ascast = addrspacecast ptr addrspace(5) %inner to ptr
  %0 = call noundef zeroext i1 @_Z4donev() #1
  br i1 %0, label %if.then, label %if.end
if.then:
  store i32 1, ptr %cleanup.dest.slot.ascast, align 4
  br label %cleanup
if.end:
  call void @_ZN5GuardD1Ev(ptr noundef nonnull align 4 dead_on_return(4) dereferenceable(4) %inner.ascast) #1
  store i32 0, ptr %cleanup.dest.slot.ascast, align 4
  br label %cleanup
cleanup:
  call void @_ZN5GuardD1Ev(ptr noundef nonnull align 4 dead_on_return(4) dereferenceable(4) %outer.ascast) #1
  %1 = load i32, ptr %cleanup.dest.slot.ascast, align 4
  switch i32 %1, label %unreachable [
    i32 0, label %cleanup.cont
    i32 1, label %cleanup.cont
  ]
cleanup.cont:
  ret void
unreachable:
  unreachable
}
declare noundef zeroext i1 @_Z4donev() #2
declare void @_ZN5GuardD1Ev(ptr noundef nonnull align 4 dead_on_return(4) dereferenceable(4)) unnamed_addr #2

attributes #0 = { convergent mustprogress noinline nounwind optnone }
attributes #1 = { convergent nounwind }
attributes #2 = { convergent nounwind }
