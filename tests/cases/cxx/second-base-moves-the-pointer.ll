define dso_local noundef ptr @_Z6secondP4Both(ptr noundef %p) #0 {
entry:
  %p.addr = alloca ptr, align 8, addrspace(5)
  %p.addr.ascast = addrspacecast ptr addrspace(5) %p.addr to ptr
  store ptr %p, ptr %p.addr.ascast, align 8
  %0 = load ptr, ptr %p.addr.ascast, align 8
  %1 = icmp eq ptr %0, null
  br i1 %1, label %cast.end, label %cast.notnull
cast.notnull:
  %2 = getelementptr inbounds i8, ptr %0, i64 4
  br label %cast.end
cast.end:
  %3 = phi ptr [ %2, %cast.notnull ], [ null, %entry ]
  ret ptr %3
}

attributes #0 = { convergent mustprogress noinline nounwind optnone }
