%struct.Lock = type { i8 }

define dso_local void @_Z6chooseb(i1 noundef zeroext %b) #0 {
entry:
  %b.addr = alloca i8, align 1, addrspace(5)
  %agg.tmp = alloca %struct.Lock, align 1, addrspace(5)
  %cleanup.cond = alloca i1, align 1, addrspace(5)
  %cleanup.cond.1 = alloca i1, align 1, addrspace(5)
  %b.addr.ascast = addrspacecast ptr addrspace(5) %b.addr to ptr
  %agg.tmp.ascast = addrspacecast ptr addrspace(5) %agg.tmp to ptr
  %0 = zext i1 %b to i8
  store i8 %0, ptr %b.addr.ascast, align 1
  %1 = load i8, ptr %b.addr.ascast, align 1
  %2 = icmp ne i8 %1, 0
  store i1 false, ptr addrspace(5) %cleanup.cond, align 1
  store i1 false, ptr addrspace(5) %cleanup.cond.1, align 1
  br i1 %2, label %cond.true, label %cond.false
cond.true:
  call void @_ZN4LockC1Ei(ptr noundef nonnull align 1 dereferenceable(1) %agg.tmp.ascast, i32 noundef 1) #1
  store i1 true, ptr addrspace(5) %cleanup.cond, align 1
  br label %cond.end
cond.false:
  call void @_ZN4LockC1Ei(ptr noundef nonnull align 1 dereferenceable(1) %agg.tmp.ascast, i32 noundef 2) #1
  store i1 true, ptr addrspace(5) %cleanup.cond.1, align 1
  br label %cond.end
cond.end:
  %3 = addrspacecast ptr %agg.tmp.ascast to ptr addrspace(5)
  call void @_Z4take4Lock(ptr addrspace(5) noundef align 1 %3) #1
  %4 = load i1, ptr addrspace(5) %cleanup.cond.1, align 1
  br i1 %4, label %cleanup.action, label %cleanup.done
cleanup.action:
  call void @_ZN4LockD1Ev(ptr noundef nonnull align 1 dereferenceable(1) %agg.tmp.ascast) #1
  br label %cleanup.done
cleanup.done:
  %5 = load i1, ptr addrspace(5) %cleanup.cond, align 1
  br i1 %5, label %cleanup.action.1, label %cleanup.done.1
cleanup.action.1:
  call void @_ZN4LockD1Ev(ptr noundef nonnull align 1 dereferenceable(1) %agg.tmp.ascast) #1
  br label %cleanup.done.1
cleanup.done.1:
  ret void
}
declare void @_Z4take4Lock(ptr addrspace(5) noundef align 1) #2
declare void @_ZN4LockC1Ei(ptr noundef nonnull align 1 dereferenceable(1), i32 noundef) unnamed_addr #2
declare void @_ZN4LockD1Ev(ptr noundef nonnull align 1 dereferenceable(1)) unnamed_addr #2

attributes #0 = { convergent mustprogress noinline nounwind optnone }
attributes #1 = { convergent nounwind }
attributes #2 = { convergent nounwind }
