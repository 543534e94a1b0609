define dso_local noundef i32 @_Z6scopesi(i32 noundef %n) #0 {
entry:
  %retval = alloca i32, align 4, addrspace(5)
  %n.addr = alloca i32, align 4, addrspace(5)
  %kept = alloca ptr, align 8, addrspace(5)
  %ref.tmp = alloca i32, align 4, addrspace(5)
  %inner = alloca i32, align 4, addrspace(5)
  %tmp = alloca i32, align 4, addrspace(5)
  %i = alloca i32, align 4, addrspace(5)
  %cleanup.dest.slot = alloca i32, align 4, addrspace(5)
  %each = alloca i32, align 4, addrspace(5)
  %ref.tmp.1 = alloca i32, align 4, addrspace(5)
  %n.addr.ascast = addrspacecast ptr addrspace(5) %n.addr to ptr
  %kept.ascast = addrspacecast ptr addrspace(5) %kept to ptr
  %ref.tmp.ascast = addrspacecast ptr addrspace(5) %ref.tmp to ptr
  %inner.ascast = addrspacecast ptr addrspace(5) %inner to ptr
  %i.ascast = addrspacecast ptr addrspace(5) %i to ptr
  %cleanup.dest.slot.ascast = addrspacecast ptr addrspace(5) %cleanup.dest.slot to ptr
  %each.ascast = addrspacecast ptr addrspace(5) %each to ptr
  %ref.tmp.20.ascast = addrspacecast ptr addrspace(5) %ref.tmp.1 to ptr
  store i32 %n, ptr %n.addr.ascast, align 4, !tbaa !0
  call void @llvm.lifetime.start.p5(ptr addrspace(5) %kept) #1
  call void @llvm.lifetime.start.p5(ptr addrspace(5) %ref.tmp) #1
  call void @llvm.lifetime.start.p5(ptr addrspace(5) %inner) #1
  %0 = load i32, ptr %n.addr.ascast, align 4, !tbaa !0
  store i32 %0, ptr %inner.ascast, align 4, !tbaa !0
  %1 = load i32, ptr %inner.ascast, align 4, !tbaa !0
  store i32 %1, ptr addrspace(5) %tmp, align 4, !tbaa !0
  call void @llvm.lifetime.end.p5(ptr addrspace(5) %inner) #1
  %2 = load i32, ptr addrspace(5) %tmp, align 4, !tbaa !0
  %3 = add nsw i32 %2, 1
  store i32 %3, ptr %ref.tmp.ascast, align 4, !tbaa !0
  store ptr %ref.tmp.ascast, ptr %kept.ascast, align 8, !tbaa !1
  call void @llvm.lifetime.start.p5(ptr addrspace(5) %i) #1
  store i32 0, ptr %i.ascast, align 4, !tbaa !0
  br label %for.cond
for.cond:
  %4 = load i32, ptr %i.ascast, align 4, !tbaa !0
  %5 = load i32, ptr %n.addr.ascast, align 4, !tbaa !0
  %6 = icmp slt i32 %4, %5
  br i1 %6, label %for.body, label %loop.cleanup
loop.cleanup:
  store i32 2, ptr %cleanup.dest.slot.ascast, align 4
  br label %cleanup
for.body:
  call void @llvm.lifetime.start.p5(ptr addrspace(5) %each) #1
  %7 = load i32, ptr %n.addr.ascast, align 4, !tbaa !0
  %8 = icmp ne i32 %7, 0
  call void @llvm.lifetime.start.p5(ptr addrspace(5) %ref.tmp.1) #1
  br i1 %8, label %land.rhs, label %land.end
land.rhs:
  %9 = load i32, ptr %i.ascast, align 4, !tbaa !0
  %10 = add nsw i32 %9, 1
  store i32 %10, ptr %ref.tmp.20.ascast, align 4, !tbaa !0
  %11 = call noundef i32 @_Z4readRKi(ptr noundef nonnull align 4 dereferenceable(4) %ref.tmp.20.ascast) #2
  %12 = icmp ne i32 %11, 0
  br label %land.end
land.end:
  %13 = phi i1 [ false, %for.body ], [ %12, %land.rhs ]
  %14 = zext i1 %13 to i32
  call void @llvm.lifetime.end.p5(ptr addrspace(5) %ref.tmp.1) #1
  store i32 %14, ptr %each.ascast, align 4, !tbaa !0
  %15 = load i32, ptr %each.ascast, align 4, !tbaa !0
  %16 = icmp ne i32 %15, 0
  br i1 %16, label %if.then, label %if.end
if.then:
  %17 = load ptr, ptr %kept.ascast, align 8, !tbaa !1, !nonnull !2, !align !3
  %18 = load i32, ptr %17, align 4, !tbaa !0
  store i32 %18, ptr addrspace(5) %retval, align 4
  store i32 1, ptr %cleanup.dest.slot.ascast, align 4
  br label %cleanup.1
if.end:
  store i32 0, ptr %cleanup.dest.slot.ascast, align 4
  br label %cleanup.1
cleanup.1:
  call void @llvm.lifetime.end.p5(ptr addrspace(5) %each) #1
  %19 = load i32, ptr %cleanup.dest.slot.ascast, align 4
  switch i32 %19, label %cleanup [
    i32 0, label %cleanup.cont
  ]
cleanup.cont:
  br label %for.inc
for.inc:
  %20 = load i32, ptr %i.ascast, align 4, !tbaa !0
  %21 = add nsw i32 %20, 1
  store i32 %21, ptr %i.ascast, align 4, !tbaa !0
  br label %for.cond, !llvm.loop !4
cleanup:
  call void @llvm.lifetime.end.p5(ptr addrspace(5) %i) #1
  %22 = load i32, ptr %cleanup.dest.slot.ascast, align 4
  switch i32 %22, label %cleanup.2 [
    i32 2, label %for.end
  ]
for.end:
  store i32 0, ptr addrspace(5) %retval, align 4
  store i32 1, ptr %cleanup.dest.slot.ascast, align 4
  br label %cleanup.2
cleanup.2:
  call void @llvm.lifetime.end.p5(ptr addrspace(5) %ref.tmp) #1
  call void @llvm.lifetime.end.p5(ptr addrspace(5) %kept) #1
  %23 = load i32, ptr addrspace(5) %retval, align 4
  ret i32 %23
}
declare noundef i32 @_Z4readRKi(ptr noundef nonnull align 4 dereferenceable(4)) #3

attributes #0 = { convergent mustprogress nounwind }
attributes #1 = { nounwind }
attributes #2 = { convergent nounwind }
attributes #3 = { convergent nounwind }
!llvm.errno.tbaa = !{!5}
!0 = !{!6, !6, i64 0}
!1 = !{!7, !7, i64 0}
!2 = !{}
!3 = !{i64 4}
!4 = distinct !{!4, !8}
!5 = !{!9, !6, i64 0}
!6 = !{!"int", !10, i64 0}
!7 = !{!"p1 int", !11, i64 0}
!8 = !{!"llvm.loop.mustprogress"}
!9 = !{!"__libc_errno", !6, i64 0}
!10 = !{!"omnipotent char", !12, i64 0}
!11 = !{!"any pointer", !10, i64 0}
!12 = !{!"Simple C++ TBAA"}
