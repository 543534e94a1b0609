@_ZTV1N = unnamed_addr addrspace(1) constant { [5 x ptr addrspace(1)], [4 x ptr addrspace(1)] } { [5 x ptr addrspace(1)] [ptr addrspace(1) null, ptr addrspace(1) null, ptr addrspace(1) addrspacecast (ptr @_ZN1O1oEv to ptr addrspace(1)), ptr addrspace(1) addrspacecast (ptr @_ZN1N1fEv to ptr addrspace(1)), ptr addrspace(1) addrspacecast (ptr @_ZN1N1rEv to ptr addrspace(1))], [4 x ptr addrspace(1)] [ptr addrspace(1) inttoptr (i64 -8 to ptr addrspace(1)), ptr addrspace(1) null, ptr addrspace(1) addrspacecast (ptr @_ZTchn8_h4_N1N1fEv to ptr addrspace(1)), ptr addrspace(1) addrspacecast (ptr @_ZTchn8_h4_N1N1rEv to ptr addrspace(1))] }, align 8
@_ZTV1P = unnamed_addr addrspace(1) constant { [5 x ptr addrspace(1)] } { [5 x ptr addrspace(1)] [ptr addrspace(1) null, ptr addrspace(1) null, ptr addrspace(1) addrspacecast (ptr @_ZTch0_h4_N1P1fEv to ptr addrspace(1)), ptr addrspace(1) addrspacecast (ptr @_ZN1M1rEv to ptr addrspace(1)), ptr addrspace(1) addrspacecast (ptr @_ZN1P1fEv to ptr addrspace(1))] }, align 8
@_ZTV1Q = unnamed_addr addrspace(1) constant { [7 x ptr addrspace(1)] } { [7 x ptr addrspace(1)] [ptr addrspace(1) null, ptr addrspace(1) null, ptr addrspace(1) addrspacecast (ptr @_ZTch0_v4_n24_N1Q1fEv to ptr addrspace(1)), ptr addrspace(1) addrspacecast (ptr @_ZTch0_v4_n24_N1Q1rEv to ptr addrspace(1)), ptr addrspace(1) addrspacecast (ptr @_ZTch0_v0_n24_N1Q1fEv to ptr addrspace(1)), ptr addrspace(1) addrspacecast (ptr @_ZN1Q1fEv to ptr addrspace(1)), ptr addrspace(1) addrspacecast (ptr @_ZN1Q1rEv to ptr addrspace(1))] }, align 8
@_ZTV1T = unnamed_addr addrspace(1) constant { [4 x ptr addrspace(1)], [3 x ptr addrspace(1)] } { [4 x ptr addrspace(1)] [ptr addrspace(1) null, ptr addrspace(1) null, ptr addrspace(1) addrspacecast (ptr @_ZN1O1oEv to ptr addrspace(1)), ptr addrspace(1) addrspacecast (ptr @_ZN1T4selfEv to ptr addrspace(1))], [3 x ptr addrspace(1)] [ptr addrspace(1) inttoptr (i64 -8 to ptr addrspace(1)), ptr addrspace(1) null, ptr addrspace(1) addrspacecast (ptr @_ZTchn8_h8_N1T4selfEv to ptr addrspace(1))] }, align 8

define dso_local noundef ptr @_ZN1N1fEv(ptr noundef nonnull align 8 dereferenceable(16) %this) unnamed_addr #0 align 2 {
entry:
  %this.addr = alloca ptr, align 8, addrspace(5)
  %this.addr.ascast = addrspacecast ptr addrspace(5) %this.addr to ptr
  store ptr %this, ptr %this.addr.ascast, align 8
  %0 = load ptr, ptr %this.addr.ascast, align 8
  ret ptr null
}

define dso_local noundef ptr @_ZTchn8_h4_N1N1fEv(ptr noundef %this) unnamed_addr #1 align 2 {
entry:
  %this.addr = alloca ptr, align 8, addrspace(5)
  %this.addr.ascast = addrspacecast ptr addrspace(5) %this.addr to ptr
  store ptr %this, ptr %this.addr.ascast, align 8
  %0 = load ptr, ptr %this.addr.ascast, align 8
  %1 = getelementptr inbounds i8, ptr %0, i64 -8
  %2 = call noundef ptr @_ZN1N1fEv(ptr noundef nonnull align 8 dereferenceable(16) %1) #2
  %3 = icmp eq ptr %2, null
  br i1 %3, label %adjust.null, label %adjust.notnull
adjust.notnull:
  %4 = getelementptr inbounds i8, ptr %2, i64 4
  br label %adjust.end
adjust.null:
  br label %adjust.end
adjust.end:
  %5 = phi ptr [ %4, %adjust.notnull ], [ null, %adjust.null ]
  ret ptr %5
}
declare void @_ZN1O1oEv(ptr noundef nonnull align 8 dereferenceable(8)) unnamed_addr #3
declare noundef nonnull align 4 dereferenceable(8) ptr @_ZN1N1rEv(ptr noundef nonnull align 8 dereferenceable(16)) unnamed_addr #3
declare noundef ptr @_ZTchn8_h4_N1N1rEv(ptr noundef) unnamed_addr #3

define dso_local noundef ptr @_ZN1P1fEv(ptr noundef nonnull align 8 dereferenceable(8) %this) unnamed_addr #0 align 2 {
entry:
  %this.addr = alloca ptr, align 8, addrspace(5)
  %this.addr.ascast = addrspacecast ptr addrspace(5) %this.addr to ptr
  store ptr %this, ptr %this.addr.ascast, align 8
  %0 = load ptr, ptr %this.addr.ascast, align 8
  ret ptr null
}

define dso_local noundef ptr @_ZTch0_h4_N1P1fEv(ptr noundef %this) unnamed_addr #1 align 2 {
entry:
  %this.addr = alloca ptr, align 8, addrspace(5)
  %this.addr.ascast = addrspacecast ptr addrspace(5) %this.addr to ptr
  store ptr %this, ptr %this.addr.ascast, align 8
  %0 = load ptr, ptr %this.addr.ascast, align 8
  %1 = call noundef ptr @_ZN1P1fEv(ptr noundef nonnull align 8 dereferenceable(8) %0) #2
  %2 = icmp eq ptr %1, null
  br i1 %2, label %adjust.null, label %adjust.notnull
adjust.notnull:
  %3 = getelementptr inbounds i8, ptr %1, i64 4
  br label %adjust.end
adjust.null:
  br label %adjust.end
adjust.end:
  %4 = phi ptr [ %3, %adjust.notnull ], [ null, %adjust.null ]
  ret ptr %4
}
declare noundef nonnull align 4 dereferenceable(4) ptr @_ZN1M1rEv(ptr noundef nonnull align 8 dereferenceable(8)) unnamed_addr #3

define dso_local noundef ptr @_ZN1Q1fEv(ptr noundef nonnull align 8 dereferenceable(8) %this) unnamed_addr #0 align 2 {
entry:
  %this.addr = alloca ptr, align 8, addrspace(5)
  %this.addr.ascast = addrspacecast ptr addrspace(5) %this.addr to ptr
  store ptr %this, ptr %this.addr.ascast, align 8
  %0 = load ptr, ptr %this.addr.ascast, align 8
  ret ptr null
}

define dso_local noundef ptr @_ZTch0_v4_n24_N1Q1fEv(ptr noundef %this) unnamed_addr #1 align 2 {
entry:
  %this.addr = alloca ptr, align 8, addrspace(5)
  %this.addr.ascast = addrspacecast ptr addrspace(5) %this.addr to ptr
  store ptr %this, ptr %this.addr.ascast, align 8
  %0 = load ptr, ptr %this.addr.ascast, align 8
  %1 = call noundef ptr @_ZN1Q1fEv(ptr noundef nonnull align 8 dereferenceable(8) %0) #2
  %2 = icmp eq ptr %1, null
  br i1 %2, label %adjust.null, label %adjust.notnull
adjust.notnull:
  %3 = load ptr, ptr %1, align 8
  %4 = getelementptr inbounds i8, ptr %3, i64 -24
  %5 = load i64, ptr %4, align 8
  %6 = getelementptr inbounds i8, ptr %1, i64 %5
  %7 = getelementptr inbounds i8, ptr %6, i64 4
  br label %adjust.end
adjust.null:
  br label %adjust.end
adjust.end:
  %8 = phi ptr [ %7, %adjust.notnull ], [ null, %adjust.null ]
  ret ptr %8
}

define dso_local noundef ptr @_ZTch0_v0_n24_N1Q1fEv(ptr noundef %this) unnamed_addr #1 align 2 {
entry:
  %this.addr = alloca ptr, align 8, addrspace(5)
  %this.addr.ascast = addrspacecast ptr addrspace(5) %this.addr to ptr
  store ptr %this, ptr %this.addr.ascast, align 8
  %0 = load ptr, ptr %this.addr.ascast, align 8
  %1 = call noundef ptr @_ZN1Q1fEv(ptr noundef nonnull align 8 dereferenceable(8) %0) #2
  %2 = icmp eq ptr %1, null
  br i1 %2, label %adjust.null, label %adjust.notnull
adjust.notnull:
  %3 = load ptr, ptr %1, align 8
  %4 = getelementptr inbounds i8, ptr %3, i64 -24
  %5 = load i64, ptr %4, align 8
  %6 = getelementptr inbounds i8, ptr %1, i64 %5
  br label %adjust.end
adjust.null:
  br label %adjust.end
adjust.end:
  %7 = phi ptr [ %6, %adjust.notnull ], [ null, %adjust.null ]
  ret ptr %7
}

define dso_local noundef nonnull align 8 dereferenceable(8) ptr @_ZN1Q1rEv(ptr noundef nonnull align 8 dereferenceable(8) %this) unnamed_addr #0 align 2 {
entry:
  %this.addr = alloca ptr, align 8, addrspace(5)
  %this.addr.ascast = addrspacecast ptr addrspace(5) %this.addr to ptr
  store ptr %this, ptr %this.addr.ascast, align 8
  %0 = load ptr, ptr %this.addr.ascast, align 8
  %1 = load ptr addrspace(1), ptr %0, align 8
  %2 = getelementptr inbounds ptr addrspace(1), ptr addrspace(1) %1, i64 3
  %3 = load ptr addrspace(1), ptr addrspace(1) %2, align 8
  %4 = call noundef addrspace(1) ptr %3(ptr noundef nonnull align 8 dereferenceable(8) %0) #2
  ret ptr %4
}

define dso_local noundef ptr @_ZTch0_v4_n24_N1Q1rEv(ptr noundef %this) unnamed_addr #1 align 2 {
entry:
  %this.addr = alloca ptr, align 8, addrspace(5)
  %this.addr.ascast = addrspacecast ptr addrspace(5) %this.addr to ptr
  store ptr %this, ptr %this.addr.ascast, align 8
  %0 = load ptr, ptr %this.addr.ascast, align 8
  %1 = call noundef nonnull align 8 dereferenceable(8) ptr @_ZN1Q1rEv(ptr noundef nonnull align 8 dereferenceable(8) %0) #2
  %2 = load ptr, ptr %1, align 8
  %3 = getelementptr inbounds i8, ptr %2, i64 -24
  %4 = load i64, ptr %3, align 8
  %5 = getelementptr inbounds i8, ptr %1, i64 %4
  %6 = getelementptr inbounds i8, ptr %5, i64 4
  ret ptr %6
}

define dso_local noundef ptr @_Z1uP1PP1Q(ptr noundef %p, ptr noundef %q) #0 {
entry:
  %p.addr = alloca ptr, align 8, addrspace(5)
  %q.addr = alloca ptr, align 8, addrspace(5)
  %p.addr.ascast = addrspacecast ptr addrspace(5) %p.addr to ptr
  %q.addr.ascast = addrspacecast ptr addrspace(5) %q.addr to ptr
  store ptr %p, ptr %p.addr.ascast, align 8
  store ptr %q, ptr %q.addr.ascast, align 8
  %0 = load ptr, ptr %q.addr.ascast, align 8
  %1 = load ptr addrspace(1), ptr %0, align 8
  %2 = getelementptr inbounds ptr addrspace(1), ptr addrspace(1) %1, i64 3
  %3 = load ptr addrspace(1), ptr addrspace(1) %2, align 8
  %4 = call noundef addrspace(1) ptr %3(ptr noundef nonnull align 8 dereferenceable(8) %0) #2
  %5 = load ptr, ptr %p.addr.ascast, align 8
  %6 = load ptr addrspace(1), ptr %5, align 8
  %7 = getelementptr inbounds ptr addrspace(1), ptr addrspace(1) %6, i64 2
  %8 = load ptr addrspace(1), ptr addrspace(1) %7, align 8
  %9 = call noundef addrspace(1) ptr %8(ptr noundef nonnull align 8 dereferenceable(8) %5) #2
  %10 = icmp eq ptr %9, null
  br i1 %10, label %cast.end, label %cast.notnull
cast.notnull:
  %11 = getelementptr inbounds i8, ptr %9, i64 4
  br label %cast.end
cast.end:
  %12 = phi ptr [ %11, %cast.notnull ], [ null, %entry ]
  ret ptr %12
}

define dso_local noundef ptr @_ZN1T4selfEv(ptr noundef nonnull align 8 dereferenceable(16) %this) unnamed_addr #0 align 2 {
entry:
  %this.addr = alloca ptr, align 8, addrspace(5)
  %this.addr.ascast = addrspacecast ptr addrspace(5) %this.addr to ptr
  store ptr %this, ptr %this.addr.ascast, align 8
  %0 = load ptr, ptr %this.addr.ascast, align 8
  ret ptr %0
}

define dso_local noundef ptr @_ZTchn8_h8_N1T4selfEv(ptr noundef %this) unnamed_addr #1 align 2 {
entry:
  %this.addr = alloca ptr, align 8, addrspace(5)
  %this.addr.ascast = addrspacecast ptr addrspace(5) %this.addr to ptr
  store ptr %this, ptr %this.addr.ascast, align 8
  %0 = load ptr, ptr %this.addr.ascast, align 8
  %1 = getelementptr inbounds i8, ptr %0, i64 -8
  %2 = call noundef ptr @_ZN1T4selfEv(ptr noundef nonnull align 8 dereferenceable(16) %1) #2
  %3 = icmp eq ptr %2, null
  br i1 %3, label %adjust.null, label %adjust.notnull
adjust.notnull:
  %4 = getelementptr inbounds i8, ptr %2, i64 8
  br label %adjust.end
adjust.null:
  br label %adjust.end
adjust.end:
  %5 = phi ptr [ %4, %adjust.notnull ], [ null, %adjust.null ]
  ret ptr %5
}

attributes #0 = { convergent mustprogress noinline nounwind optnone }
attributes #1 = { convergent noinline nounwind optnone }
attributes #2 = { convergent nounwind }
attributes #3 = { convergent nounwind }
