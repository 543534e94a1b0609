%struct.Row = type { i32, [2 x i32] }
$_ZNK3RoweqERKS_ = comdat any

define dso_local noundef zeroext i1 @_Z4sameRK3RowS1_(ptr noundef nonnull align 4 dereferenceable(12) %a, ptr noundef nonnull align 4 dereferenceable(12) %b) #0 {
entry:
  %a.addr = alloca ptr, align 8, addrspace(5)
  %b.addr = alloca ptr, align 8, addrspace(5)
  %a.addr.ascast = addrspacecast ptr addrspace(5) %a.addr to ptr
  %b.addr.ascast = addrspacecast ptr addrspace(5) %b.addr to ptr
  store ptr %a, ptr %a.addr.ascast, align 8
  store ptr %b, ptr %b.addr.ascast, align 8
  %0 = load ptr, ptr %a.addr.ascast, align 8, !nonnull !0, !align !1
  %1 = load ptr, ptr %b.addr.ascast, align 8, !nonnull !0, !align !1
  %2 = call noundef zeroext i1 @_ZNK3RoweqERKS_(ptr noundef nonnull align 4 dereferenceable(12) %0, ptr noundef nonnull align 4 dereferenceable(12) %1) #1
  ret i1 %2
}

define linkonce_odr noundef zeroext i1 @_ZNK3RoweqERKS_(ptr noundef nonnull align 4 dereferenceable(12) %this, ptr noundef nonnull align 4 dereferenceable(12) %unnamed) #0 comdat align 2 {
entry:
  %retval = alloca i1, align 1, addrspace(5)
  %this.addr = alloca ptr, align 8, addrspace(5)
  %unnamed.addr = alloca ptr, align 8, addrspace(5)
  %__i = alloca i64, align 8, addrspace(5)
  %this.addr.ascast = addrspacecast ptr addrspace(5) %this.addr to ptr
  %unnamed.addr.ascast = addrspacecast ptr addrspace(5) %unnamed.addr to ptr
  %__i.ascast = addrspacecast ptr addrspace(5) %__i to ptr
  store ptr %this, ptr %this.addr.ascast, align 8
  store ptr %unnamed, ptr %unnamed.addr.ascast, align 8
  %0 = load ptr, ptr %this.addr.ascast, align 8
  %1 = getelementptr inbounds nuw %struct.Row, ptr %0, i32 0, i32 0
  %2 = load i32, ptr %1, align 4
  %3 = load ptr, ptr %unnamed.addr.ascast, align 8, !nonnull !0, !align !1
  %4 = getelementptr inbounds nuw %struct.Row, ptr %3, i32 0, i32 0
  %5 = load i32, ptr %4, align 4
  %6 = icmp eq i32 %2, %5
  br i1 %6, label %if.end, label %if.then
if.then:
  store i1 false, ptr addrspace(5) %retval, align 1
  br label %return
if.end:
  store i64 0, ptr %__i.ascast, align 8
  br label %for.cond
for.cond:
  %7 = load i64, ptr %__i.ascast, align 8
  %8 = icmp ne i64 %7, 2
  br i1 %8, label %for.body, label %for.end
for.body:
  %9 = getelementptr inbounds nuw %struct.Row, ptr %0, i32 0, i32 1
  %10 = load i64, ptr %__i.ascast, align 8
  %11 = getelementptr inbounds nuw [2 x i32], ptr %9, i64 0, i64 %10
  %12 = load i32, ptr %11, align 4
  %13 = load ptr, ptr %unnamed.addr.ascast, align 8, !nonnull !0, !align !1
  %14 = getelementptr inbounds nuw %struct.Row, ptr %13, i32 0, i32 1
  %15 = load i64, ptr %__i.ascast, align 8
  %16 = getelementptr inbounds nuw [2 x i32], ptr %14, i64 0, i64 %15
  %17 = load i32, ptr %16, align 4
  %18 = icmp eq i32 %12, %17
  br i1 %18, label %if.end.1, label %if.then.1
if.then.1:
  store i1 false, ptr addrspace(5) %retval, align 1
  br label %return
if.end.1:
  br label %for.inc
for.inc:
  %19 = load i64, ptr %__i.ascast, align 8
  %20 = add i64 %19, 1
  store i64 %20, ptr %__i.ascast, align 8
  br label %for.cond, !llvm.loop !2
for.end:
  store i1 true, ptr addrspace(5) %retval, align 1
  br label %return
return:
  %21 = load i1, ptr addrspace(5) %retval, align 1
  ret i1 %21
}

attributes #0 = { convergent mustprogress noinline nounwind optnone }
attributes #1 = { convergent nounwind }
!0 = !{}
!1 = !{i64 4}
!2 = distinct !{!2, !3}
!3 = !{!"llvm.loop.mustprogress"}
