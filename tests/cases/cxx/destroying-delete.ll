@_ZTV1L = unnamed_addr addrspace(1) constant { [4 x ptr addrspace(1)] } { [4 x ptr addrspace(1)] [ptr addrspace(1) null, ptr addrspace(1) null, ptr addrspace(1) addrspacecast (ptr @_ZN1LD1Ev to ptr addrspace(1)), ptr addrspace(1) addrspacecast (ptr @_ZN1LD0Ev to ptr addrspace(1))] }, align 8

define dso_local void @_ZN1LD2Ev(ptr noundef nonnull align 8 dead_on_return(8) dereferenceable(8) %this) unnamed_addr #0 align 2 {
entry:
  %this.addr = alloca ptr, align 8, addrspace(5)
  %this.addr.ascast = addrspacecast ptr addrspace(5) %this.addr to ptr
  store ptr %this, ptr %this.addr.ascast, align 8
  %0 = load ptr, ptr %this.addr.ascast, align 8
  call void @_ZN1VD2Ev(ptr noundef nonnull align 8 dead_on_return(8) dereferenceable(8) %0) #1
  ret void
}
declare void @_ZN1VD2Ev(ptr noundef nonnull align 8 dead_on_return(8) dereferenceable(8)) unnamed_addr #2

define dso_local void @_ZN1LD1Ev(ptr noundef nonnull align 8 dead_on_return(8) dereferenceable(8) %this) unnamed_addr #0 align 2 {
entry:
  %this.addr = alloca ptr, align 8, addrspace(5)
  %this.addr.ascast = addrspacecast ptr addrspace(5) %this.addr to ptr
  store ptr %this, ptr %this.addr.ascast, align 8
  %0 = load ptr, ptr %this.addr.ascast, align 8
  call void @_ZN1LD2Ev(ptr noundef nonnull align 8 dead_on_return(8) dereferenceable(8) %0) #1
  ret void
}

define dso_local void @_ZN1LD0Ev(ptr noundef nonnull align 8 dereferenceable(8) %this) unnamed_addr #0 align 2 {
entry:
  %this.addr = alloca ptr, align 8, addrspace(5)
  %this.addr.ascast = addrspacecast ptr addrspace(5) %this.addr to ptr
  store ptr %this, ptr %this.addr.ascast, align 8
  %0 = load ptr, ptr %this.addr.ascast, align 8
  call void @_ZN1LdlEPS_St19destroying_delete_t(ptr noundef %0) #1
  ret void
}
declare void @_ZN1LdlEPS_St19destroying_delete_t(ptr noundef) #2

define dso_local void @_Z1fP1KP1LP3IncPv(ptr noundef %k, ptr noundef %l, ptr noundef %i, ptr noundef %v) #0 {
entry:
  %k.addr = alloca ptr, align 8, addrspace(5)
  %l.addr = alloca ptr, align 8, addrspace(5)
  %i.addr = alloca ptr, align 8, addrspace(5)
  %v.addr = alloca ptr, align 8, addrspace(5)
  %k.addr.ascast = addrspacecast ptr addrspace(5) %k.addr to ptr
  %l.addr.ascast = addrspacecast ptr addrspace(5) %l.addr to ptr
  %i.addr.ascast = addrspacecast ptr addrspace(5) %i.addr to ptr
  %v.addr.ascast = addrspacecast ptr addrspace(5) %v.addr to ptr
  store ptr %k, ptr %k.addr.ascast, align 8
  store ptr %l, ptr %l.addr.ascast, align 8
  store ptr %i, ptr %i.addr.ascast, align 8
  store ptr %v, ptr %v.addr.ascast, align 8
  %0 = load ptr, ptr %k.addr.ascast, align 8
  %1 = icmp eq ptr %0, null
  br i1 %1, label %delete.end, label %delete.notnull
delete.notnull:
  call void @_ZN1KdlEPS_St19destroying_delete_tm(ptr noundef %0, i64 noundef 1) #1
  br label %delete.end
delete.end:
  %2 = load ptr, ptr %l.addr.ascast, align 8
  %3 = icmp eq ptr %2, null
  br i1 %3, label %delete.end.1, label %delete.notnull.1
delete.notnull.1:
  %4 = load ptr addrspace(1), ptr %2, align 8
  %5 = getelementptr inbounds ptr addrspace(1), ptr addrspace(1) %4, i64 1
  %6 = load ptr addrspace(1), ptr addrspace(1) %5, align 8
  call addrspace(1) void %6(ptr noundef nonnull align 8 dereferenceable(8) %2) #1
  br label %delete.end.1
delete.end.1:
  %7 = load ptr, ptr %k.addr.ascast, align 8
  %8 = icmp eq ptr %7, null
  br i1 %8, label %delete.end.2, label %delete.notnull.2
delete.notnull.2:
  call void @_ZN1KD1Ev(ptr noundef nonnull align 1 dereferenceable(1) %7) #1
  call void @_ZdlPvm(ptr noundef %7, i64 noundef 1) #3
  br label %delete.end.2
delete.end.2:
  %9 = load ptr, ptr %i.addr.ascast, align 8
  %10 = icmp eq ptr %9, null
  br i1 %10, label %delete.end.3, label %delete.notnull.3
delete.notnull.3:
  call void @_ZdlPv(ptr noundef %9) #3
  br label %delete.end.3
delete.end.3:
  %11 = load ptr, ptr %v.addr.ascast, align 8
  %12 = icmp eq ptr %11, null
  br i1 %12, label %delete.end.4, label %delete.notnull.4
delete.notnull.4:
  call void @_ZdlPv(ptr noundef %11) #3
  br label %delete.end.4
delete.end.4:
  ret void
}
declare void @_ZN1KdlEPS_St19destroying_delete_tm(ptr noundef, i64 noundef) #2
declare void @_ZN1KD1Ev(ptr noundef nonnull align 1 dereferenceable(1)) unnamed_addr #2
declare void @_ZdlPvm(ptr noundef, i64 noundef) #4
declare void @_ZdlPv(ptr noundef) #4

attributes #0 = { convergent mustprogress noinline nounwind optnone }
attributes #1 = { convergent nounwind }
attributes #2 = { convergent nounwind }
attributes #3 = { builtin convergent nounwind }
attributes #4 = { convergent nobuiltin nounwind }
