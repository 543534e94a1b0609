define dso_local void @_Z5hintsi(i32 noundef %n) #0 {
entry:
  %n.addr = alloca i32, align 4, addrspace(5)
  %n.addr.ascast = addrspacecast ptr addrspace(5) %n.addr to ptr
  store i32 %n, ptr %n.addr.ascast, align 4, !tbaa !0
  %0 = load i32, ptr %n.addr.ascast, align 4, !tbaa !0
  %1 = icmp sgt i32 %0, 1
  br i1 %1, label %land.lhs.true, label %if.end
land.lhs.true:
  %2 = load i32, ptr %n.addr.ascast, align 4, !tbaa !0
  %3 = icmp slt i32 %2, 9
  %4 = call i1 @llvm.expect.i1(i1 %3, i1 false)
  br i1 %4, label %if.then, label %if.end
if.then:
  call void @_Z4workv() #1
  br label %if.end
if.end:
  %5 = load i32, ptr %n.addr.ascast, align 4, !tbaa !0
  %6 = sext i32 %5 to i64
  %7 = call i64 @llvm.expect.i64(i64 %6, i64 0)
  %8 = icmp ne i64 %7, 0
  br i1 %8, label %if.then.1, label %if.end.1
if.then.1:
  call void @_Z4workv() #1
  br label %if.end.1
if.end.1:
  %9 = load i32, ptr %n.addr.ascast, align 4, !tbaa !0
  switch i32 %9, label %sw.epilog [
    i32 1, label %sw.bb
    i32 2, label %sw.epilog
  ], !prof !1
sw.bb:
  call void @_Z4workv() #1
  br label %sw.epilog
sw.epilog:
  ret void
}
declare void @_Z4workv() #2

attributes #0 = { convergent mustprogress nounwind }
attributes #1 = { convergent nounwind }
attributes #2 = { convergent nounwind }
!llvm.errno.tbaa = !{!2}
!0 = !{!3, !3, i64 0}
!1 = !{!"branch_weights", i32 238609295, i32 715827883, i32 238609295}
!2 = !{!4, !3, i64 0}
!3 = !{!"int", !5, i64 0}
!4 = !{!"__libc_errno", !3, i64 0}
!5 = !{!"omnipotent char", !6, i64 0}
!6 = !{!"Simple C++ TBAA"}
