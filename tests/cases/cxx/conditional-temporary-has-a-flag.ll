%struct.Lock = type { i32 }

define dso_local noundef zeroext i1 @_Z5checkb(i1 noundef zeroext %wanted) #0 {
entry:
  %retval = alloca i1, align 1, addrspace(5)
  %wanted.addr = alloca i8, align 1, addrspace(5)
  %ref.tmp = alloca %struct.Lock, align 4, addrspace(5)
  %cleanup.cond = alloca i1, align 1, addrspace(5)
  %wanted.addr.ascast = addrspacecast ptr addrspace(5) %wanted.addr to ptr
  %ref.tmp.ascast = addrspacecast ptr addrspace(5) %ref.tmp to ptr
  %0 = zext i1 %wanted to i8
  store i8 %0, ptr %wanted.addr.ascast, align 1
  %1 = load i8, ptr %wanted.addr.ascast, align 1
  %2 = icmp ne i8 %1, 0
  store i1 false, ptr addrspace(5) %cleanup.cond, align 1
  br i1 %2, label %land.rhs, label %land.end
land.rhs:
  call void @llvm.memset.p0.i64(ptr align 4 %ref.tmp.ascast, i8 0, i64 4, i1 false)
  store i1 true, ptr addrspace(5) %cleanup.cond, align 1
  %3 = call noundef zeroext i1 @_ZN4Lock4heldEv(ptr noundef nonnull align 4 dereferenceable(4) %ref.tmp.ascast) #1
  br label %land.end
land.end:
  %4 = phi i1 [ false, %entry ], [ %3, %land.rhs ]
  store i1 %4, ptr addrspace(5) %retval, align 1
  %5 = load i1, ptr addrspace(5) %cleanup.cond, align 1
  br i1 %5, label %cleanup.action, label %cleanup.done
cleanup.action:
  call void @_ZN4LockD1Ev(ptr noundef nonnull align 4 dead_on_return(4) dereferenceable(4) %ref.tmp.ascast) #1
  br label %cleanup.done
cleanup.done:
  %6 = load i1, ptr addrspace(5) %retval, align 1
  ret i1 %6
}
declare noundef zeroext i1 @_ZN4Lock4heldEv(ptr noundef nonnull align 4 dereferenceable(4)) #2
declare void @_ZN4LockD1Ev(ptr noundef nonnull align 4 dead_on_return(4) dereferenceable(4)) unnamed_addr #2

attributes #0 = { convergent mustprogress noinline nounwind optnone }
attributes #1 = { convergent nounwind }
attributes #2 = { convergent nounwind }
