define dso_local void @_Z5jumpsi(i32 noundef %n) #0 {
entry:
  %n.addr = alloca i32, align 4, addrspace(5)
  %skipped = alloca i32, align 4, addrspace(5)
  %reached = alloca i32, align 4, addrspace(5)
  %unreached = alloca i32, align 4, addrspace(5)
  %n.addr.ascast = addrspacecast ptr addrspace(5) %n.addr to ptr
  %skipped.ascast = addrspacecast ptr addrspace(5) %skipped to ptr
  %reached.ascast = addrspacecast ptr addrspace(5) %reached to ptr
  %unreached.ascast = addrspacecast ptr addrspace(5) %unreached to ptr
  store i32 %n, ptr %n.addr.ascast, align 4, !tbaa !0
  %0 = load i32, ptr %n.addr.ascast, align 4, !tbaa !0
  %1 = icmp ne i32 %0, 0
  br i1 %1, label %if.then, label %if.end
if.then:
  br label %inside
if.end:
  br label %inside
inside:
  call void @llvm.lifetime.start.p5(ptr addrspace(5) %reached) #1
  %2 = load i32, ptr %n.addr.ascast, align 4, !tbaa !0
  switch i32 %2, label %sw.epilog [
    i32 1, label %sw.bb
  ]
sw.bb:
  store i32 1, ptr %reached.ascast, align 4, !tbaa !0
  store i32 1, ptr %skipped.ascast, align 4, !tbaa !0
  store i32 1, ptr %unreached.ascast, align 4, !tbaa !0
  br label %sw.epilog
sw.epilog:
  call void @llvm.lifetime.end.p5(ptr addrspace(5) %reached) #1
  ret void
}

attributes #0 = { convergent mustprogress nounwind }
attributes #1 = { nounwind }
!llvm.errno.tbaa = !{!1}
!0 = !{!2, !2, i64 0}
!1 = !{!3, !2, i64 0}
!2 = !{!"int", !4, i64 0}
!3 = !{!"__libc_errno", !2, i64 0}
!4 = !{!"omnipotent char", !5, i64 0}
!5 = !{!"Simple C++ TBAA"}
