%struct.Mailbox = type { [4 x i8], [3 x i32] }
$_ZN7MailboxaSERKS_ = comdat any

define dso_local void @_Z4copyR7MailboxS0_(ptr noundef nonnull align 4 dereferenceable(16) %to, ptr noundef nonnull align 4 dereferenceable(16) %from) #0 {
entry:
  %to.addr = alloca ptr, align 8, addrspace(5)
  %from.addr = alloca ptr, align 8, addrspace(5)
  %to.addr.ascast = addrspacecast ptr addrspace(5) %to.addr to ptr
  %from.addr.ascast = addrspacecast ptr addrspace(5) %from.addr to ptr
  store ptr %to, ptr %to.addr.ascast, align 8
  store ptr %from, ptr %from.addr.ascast, align 8
  %0 = load ptr, ptr %from.addr.ascast, align 8, !nonnull !0, !align !1
  %1 = load ptr, ptr %to.addr.ascast, align 8, !nonnull !0, !align !1
  %2 = call noundef nonnull align 4 dereferenceable(16) ptr @_ZN7MailboxaSERKS_(ptr noundef nonnull align 4 dereferenceable(16) %1, ptr noundef nonnull align 4 dereferenceable(16) %0) #1
  ret void
}

define linkonce_odr noundef nonnull align 4 dereferenceable(16) ptr @_ZN7MailboxaSERKS_(ptr noundef nonnull align 4 dereferenceable(16) %this, ptr noundef nonnull align 4 dereferenceable(16) %unnamed) #0 comdat align 2 {
entry:
  %this.addr = alloca ptr, align 8, addrspace(5)
  %unnamed.addr = alloca ptr, align 8, addrspace(5)
  %__i = alloca i64, align 8, addrspace(5)
  %this.addr.ascast = addrspacecast ptr addrspace(5) %this.addr to ptr
  %unnamed.addr.ascast = addrspacecast ptr addrspace(5) %unnamed.addr to ptr
  %__i.ascast = addrspacecast ptr addrspace(5) %__i to ptr
  store ptr %this, ptr %this.addr.ascast, align 8
  store ptr %unnamed, ptr %unnamed.addr.ascast, align 8
  %0 = load ptr, ptr %this.addr.ascast, align 8
  %1 = load ptr, ptr %unnamed.addr.ascast, align 8, !nonnull !0, !align !1
  %2 = call noundef nonnull align 1 dereferenceable(1) ptr @_ZN7CounteraSERKS_(ptr noundef nonnull align 1 dereferenceable(1) %0, ptr noundef nonnull align 1 dereferenceable(1) %1) #1
  store i64 0, ptr %__i.ascast, align 8
  br label %for.cond
for.cond:
  %3 = load i64, ptr %__i.ascast, align 8
  %4 = icmp ne i64 %3, 3
  br i1 %4, label %for.body, label %for.end
for.body:
  %5 = load ptr, ptr %unnamed.addr.ascast, align 8, !nonnull !0, !align !1
  %6 = getelementptr inbounds nuw %struct.Mailbox, ptr %5, i32 0, i32 1
  %7 = load i64, ptr %__i.ascast, align 8
  %8 = getelementptr inbounds nuw [3 x i32], ptr %6, i64 0, i64 %7
  %9 = load volatile i32, ptr %8, align 4
  %10 = getelementptr inbounds nuw %struct.Mailbox, ptr %0, i32 0, i32 1
  %11 = load i64, ptr %__i.ascast, align 8
  %12 = getelementptr inbounds nuw [3 x i32], ptr %10, i64 0, i64 %11
  store volatile i32 %9, ptr %12, align 4
  br label %for.inc
for.inc:
  %13 = load i64, ptr %__i.ascast, align 8
  %14 = add i64 %13, 1
  store i64 %14, ptr %__i.ascast, align 8
  br label %for.cond, !llvm.loop !2
for.end:
  ret ptr %0
}
declare noundef nonnull align 1 dereferenceable(1) ptr @_ZN7CounteraSERKS_(ptr noundef nonnull align 1 dereferenceable(1), ptr noundef nonnull align 1 dereferenceable(1)) #2

attributes #0 = { convergent mustprogress noinline nounwind optnone }
attributes #1 = { convergent nounwind }
attributes #2 = { convergent nounwind }
!0 = !{}
!1 = !{i64 4}
!2 = distinct !{!2, !3}
!3 = !{!"llvm.loop.mustprogress"}
