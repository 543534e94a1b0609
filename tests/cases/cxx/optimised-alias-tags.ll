%struct.Inner = type { i16, [2 x float], i8 }
%union.Word = type { i32 }
%struct.Node = type { %struct.Inner, %union.Word, ptr, i32, i8 }

define dso_local noundef zeroext i1 @_Z5touchR4NodeP5InnerPPj(ptr noundef nonnull align 8 dereferenceable(40) %node, ptr noundef %copy, ptr noundef %table) #0 {
entry:
  %node.addr = alloca ptr, align 8, addrspace(5)
  %copy.addr = alloca ptr, align 8, addrspace(5)
  %table.addr = alloca ptr, align 8, addrspace(5)
  %node.addr.ascast = addrspacecast ptr addrspace(5) %node.addr to ptr
  %copy.addr.ascast = addrspacecast ptr addrspace(5) %copy.addr to ptr
  %table.addr.ascast = addrspacecast ptr addrspace(5) %table.addr to ptr
  store ptr %node, ptr %node.addr.ascast, align 8, !tbaa !0
  store ptr %copy, ptr %copy.addr.ascast, align 8, !tbaa !1
  store ptr %table, ptr %table.addr.ascast, align 8, !tbaa !2
  %0 = load ptr, ptr %node.addr.ascast, align 8, !tbaa !0, !nonnull !3, !align !4
  %1 = getelementptr inbounds nuw %struct.Node, ptr %0, i32 0, i32 0
  %2 = getelementptr inbounds nuw %struct.Inner, ptr %1, i32 0, i32 0
  store i16 1, ptr %2, align 8, !tbaa !5
  %3 = load ptr, ptr %node.addr.ascast, align 8, !tbaa !0, !nonnull !3, !align !4
  %4 = getelementptr inbounds nuw %struct.Node, ptr %3, i32 0, i32 1
  %5 = load float, ptr %4, align 8, !tbaa !6
  %6 = load ptr, ptr %node.addr.ascast, align 8, !tbaa !0, !nonnull !3, !align !4
  %7 = getelementptr inbounds nuw %struct.Node, ptr %6, i32 0, i32 0
  %8 = getelementptr inbounds nuw %struct.Inner, ptr %7, i32 0, i32 1
  %9 = getelementptr inbounds [2 x float], ptr %8, i64 0, i64 1
  store float %5, ptr %9, align 4, !tbaa !7
  %10 = load ptr, ptr %table.addr.ascast, align 8, !tbaa !2
  %11 = load ptr, ptr %10, align 8, !tbaa !8
  %12 = load i32, ptr %11, align 4, !tbaa !9
  %13 = load ptr, ptr %node.addr.ascast, align 8, !tbaa !0, !nonnull !3, !align !4
  %14 = getelementptr inbounds nuw %struct.Node, ptr %13, i32 0, i32 0
  %15 = getelementptr inbounds nuw %struct.Inner, ptr %14, i32 0, i32 2
  %16 = trunc i32 %12 to i8
  %17 = load i8, ptr %15, align 4
  %18 = and i8 %16, 7
  %19 = and i8 %17, -8
  %20 = or i8 %19, %18
  store i8 %20, ptr %15, align 4
  %21 = load ptr, ptr %node.addr.ascast, align 8, !tbaa !0, !nonnull !3, !align !4
  %22 = getelementptr inbounds nuw %struct.Node, ptr %21, i32 0, i32 2
  %23 = load ptr, ptr %22, align 8, !tbaa !10
  %24 = getelementptr inbounds nuw %struct.Node, ptr %23, i32 0, i32 3
  store i32 0, ptr %24, align 8, !tbaa !11
  %25 = load ptr, ptr %node.addr.ascast, align 8, !tbaa !0, !nonnull !3, !align !4
  %26 = getelementptr inbounds nuw %struct.Node, ptr %25, i32 0, i32 0
  %27 = load ptr, ptr %copy.addr.ascast, align 8, !tbaa !1
  call void @llvm.memcpy.p0.p0.i64(ptr align 4 %27, ptr align 8 %26, i64 16, i1 false), !tbaa.struct !12
  %28 = load ptr, ptr %node.addr.ascast, align 8, !tbaa !0, !nonnull !3, !align !4
  %29 = getelementptr inbounds nuw %struct.Node, ptr %28, i32 0, i32 4
  %30 = load i8, ptr %29, align 4, !tbaa !13, !range !14, !noundef !3
  %31 = trunc i8 %30 to i1
  ret i1 %31
}

attributes #0 = { convergent mustprogress nounwind }
!llvm.errno.tbaa = !{!15}
!0 = !{!16, !16, i64 0}
!1 = !{!17, !17, i64 0}
!2 = !{!18, !18, i64 0}
!3 = !{}
!4 = !{i64 8}
!5 = !{!19, !20, i64 0}
!6 = !{!21, !21, i64 0}
!7 = !{!22, !22, i64 0}
!8 = !{!23, !23, i64 0}
!9 = !{!24, !24, i64 0}
!10 = !{!19, !16, i64 24}
!11 = !{!19, !25, i64 32}
!12 = !{i64 0, i64 2, !26, i64 4, i64 8, !6, i64 12, i64 1, !6}
!13 = !{!19, !27, i64 36}
!14 = !{i8 0, i8 2}
!15 = !{!28, !24, i64 0}
!16 = !{!"p1 _ZTS4Node", !29, i64 0}
!17 = !{!"p1 _ZTS5Inner", !29, i64 0}
!18 = !{!"p2 int", !30, i64 0}
!19 = !{!"_ZTS4Node", !31, i64 0, !21, i64 16, !16, i64 24, !25, i64 32, !27, i64 36}
!20 = !{!"short", !21, i64 0}
!21 = !{!"omnipotent char", !32, i64 0}
!22 = !{!"float", !21, i64 0}
!23 = !{!"p1 int", !29, i64 0}
!24 = !{!"int", !21, i64 0}
!25 = !{!"_ZTS4Kind", !21, i64 0}
!26 = !{!20, !20, i64 0}
!27 = !{!"bool", !21, i64 0}
!28 = !{!"__libc_errno", !24, i64 0}
!29 = !{!"any pointer", !21, i64 0}
!30 = !{!"any p2 pointer", !29, i64 0}
!31 = !{!"_ZTS5Inner", !20, i64 0, !21, i64 4, !24, i64 12}
!32 = !{!"Simple C++ TBAA"}
