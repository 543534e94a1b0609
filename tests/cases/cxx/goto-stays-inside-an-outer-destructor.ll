%struct.Guard = type { i8 }

define dso_local void @_Z4skipb(i1 noundef zeroext %early) #0 {
entry:
  %early.addr = alloca i8, align 1, addrspace(5)
  %outer = alloca %struct.Guard, align 1, addrspace(5)
  %inner = alloca %struct.Guard, align 1, addrspace(5)
  %cleanup.dest.slot = alloca i32, align 4, addrspace(5)
  %early.addr.ascast = addrspacecast ptr addrspace(5) %early.addr to ptr
  %outer.ascast = addrspacecast ptr addrspace(5) %outer to ptr
  %inner.ascast = addrspacecast ptr addrspace(5) %inner to ptr
  %cleanup.dest.slot.ascast = addrspacecast ptr addrspace(5) %cleanup.dest.slot to ptr
  %0 = zext i1 %early to i8
  store i8 %0, ptr %early.addr.ascast, align 1
  %1 = load i8, ptr %early.addr.ascast, align 1
  %2 = icmp ne i8 %1, 0
  br i1 %2, label %if.then, label %if.end
if.then:
  store i32 2, ptr %cleanup.dest.slot.ascast, align 4
  br label %cleanup
if.end:
  store i32 0, ptr %cleanup.dest.slot.ascast, align 4
  br label %cleanup
cleanup:
  call void @_ZN5GuardD1Ev(ptr noundef nonnull align 1 dereferenceable(1) %inner.ascast) #1
  %3 = load i32, ptr %cleanup.dest.slot.ascast, align 4
  switch i32 %3, label %unreachable [
    i32 0, label %cleanup.cont
    i32 2, label %done
  ]
cleanup.cont:
  br label %done
done:
  call void @_ZN5GuardD1Ev(ptr noundef nonnull align 1 dereferenceable(1) %outer.ascast) #1
  ret void
unreachable:
  unreachable
}
declare void @_ZN5GuardD1Ev(ptr noundef nonnull align 1 dereferenceable(1)) unnamed_addr #2

attributes #0 = { convergent mustprogress noinline nounwind optnone }
attributes #1 = { convergent nounwind }
attributes #2 = { convergent nounwind }
