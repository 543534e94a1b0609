%struct.Sparse = type { <4 x i64>, <4 x i64>, [4 x <4 x i64>] }
%struct.Counted = type { i8 }
%struct.Holder = type { [2 x %struct.Counted] }
%union.Either = type { i32 }
%struct.Pair = type { i32, i32 }
$_ZN6HolderD1Ev = comdat any
$_ZN6HolderD2Ev = comdat any
@__const._Z1fR6Holders. = private unnamed_addr addrspace(4) constant %struct.Pair { i32 1, i32 2 }, align 4

define dso_local noundef i32 @_Z1fR6Holders(ptr noundef nonnull align 1 dereferenceable(2) %h, i16 noundef signext %s) #0 {
entry:
  %h.addr = alloca ptr, align 8, addrspace(5)
  %s.addr = alloca i16, align 2, addrspace(5)
  %sparse = alloca %struct.Sparse, align 32, addrspace(5)
  %copy = alloca %struct.Holder, align 1, addrspace(5)
  %either = alloca %union.Either, align 4, addrspace(5)
  %unnamed = alloca %struct.Pair, align 4, addrspace(5)
  %cleanup.dest.slot = alloca i32, align 4, addrspace(5)
  %h.addr.ascast = addrspacecast ptr addrspace(5) %h.addr to ptr
  %s.addr.ascast = addrspacecast ptr addrspace(5) %s.addr to ptr
  %sparse.ascast = addrspacecast ptr addrspace(5) %sparse to ptr
  %copy.ascast = addrspacecast ptr addrspace(5) %copy to ptr
  %either.ascast = addrspacecast ptr addrspace(5) %either to ptr
  %unnamed.ascast = addrspacecast ptr addrspace(5) %unnamed to ptr
  store ptr %h, ptr %h.addr.ascast, align 8, !tbaa !0
  store i16 %s, ptr %s.addr.ascast, align 2, !tbaa !1
  call void @llvm.lifetime.start.p5(ptr addrspace(5) %sparse) #1
  call void @llvm.memset.p0.i64(ptr align 32 %sparse.ascast, i8 0, i64 192, i1 false)
  %0 = getelementptr inbounds %struct.Sparse, ptr %sparse.ascast, i32 0, i32 0
  %1 = getelementptr inbounds <4 x i64>, ptr %0, i32 0, i32 0
  store i64 1, ptr %1, align 32
  %2 = getelementptr inbounds <4 x i64>, ptr %0, i32 0, i32 1
  store i64 2, ptr %2, align 8
  %3 = getelementptr inbounds %struct.Sparse, ptr %sparse.ascast, i32 0, i32 1
  %4 = getelementptr inbounds <4 x i64>, ptr %3, i32 0, i32 0
  store i64 5, ptr %4, align 32
  %5 = getelementptr inbounds <4 x i64>, ptr %3, i32 0, i32 1
  store i64 5, ptr %5, align 8
  %6 = getelementptr inbounds <4 x i64>, ptr %3, i32 0, i32 2
  store i64 5, ptr %6, align 16
  %7 = getelementptr inbounds <4 x i64>, ptr %3, i32 0, i32 3
  store i64 5, ptr %7, align 8
  call void @llvm.lifetime.start.p5(ptr addrspace(5) %copy) #1
  %8 = load ptr, ptr %h.addr.ascast, align 8, !tbaa !0, !nonnull !2
  call void @llvm.memcpy.p0.p0.i64(ptr align 1 %copy.ascast, ptr align 1 %8, i64 2, i1 false), !tbaa.struct !3
  call void @llvm.lifetime.start.p5(ptr addrspace(5) %either) #1
  %9 = load i16, ptr %s.addr.ascast, align 2, !tbaa !1
  store i16 %9, ptr %either.ascast, align 2, !tbaa !1
  %10 = getelementptr inbounds i16, ptr %either.ascast, i64 1
  %11 = load i16, ptr %s.addr.ascast, align 2, !tbaa !1
  store i16 %11, ptr %10, align 2, !tbaa !1
  call void @llvm.lifetime.start.p5(ptr addrspace(5) %unnamed) #1
  call void @llvm.memcpy.p0.p4.i64(ptr align 4 %unnamed.ascast, ptr addrspace(4) align 4 @__const._Z1fR6Holders., i64 8, i1 false)
  %12 = getelementptr inbounds nuw %struct.Pair, ptr %unnamed.ascast, i32 0, i32 0
  %13 = load i32, ptr %12, align 4, !tbaa !4
  call void @llvm.lifetime.end.p5(ptr addrspace(5) %unnamed) #1
  call void @llvm.lifetime.end.p5(ptr addrspace(5) %either) #1
  call void @_ZN6HolderD1Ev(ptr noundef nonnull align 1 dead_on_return(2) dereferenceable(2) %copy.ascast) #2
  call void @llvm.lifetime.end.p5(ptr addrspace(5) %copy) #1
  call void @llvm.lifetime.end.p5(ptr addrspace(5) %sparse) #1
  ret i32 %13
}

define linkonce_odr void @_ZN6HolderD1Ev(ptr noundef nonnull align 1 dead_on_return(2) dereferenceable(2) %this) unnamed_addr #3 comdat align 2 {
entry:
  %this.addr = alloca ptr, align 8, addrspace(5)
  %this.addr.ascast = addrspacecast ptr addrspace(5) %this.addr to ptr
  store ptr %this, ptr %this.addr.ascast, align 8, !tbaa !0
  %0 = load ptr, ptr %this.addr.ascast, align 8
  call void @_ZN6HolderD2Ev(ptr noundef nonnull align 1 dead_on_return(2) dereferenceable(2) %0) #2
  ret void
}

define linkonce_odr void @_ZN6HolderD2Ev(ptr noundef nonnull align 1 dead_on_return(2) dereferenceable(2) %this) unnamed_addr #3 comdat align 2 {
entry:
  %this.addr = alloca ptr, align 8, addrspace(5)
  %this.addr.ascast = addrspacecast ptr addrspace(5) %this.addr to ptr
  store ptr %this, ptr %this.addr.ascast, align 8, !tbaa !0
  %0 = load ptr, ptr %this.addr.ascast, align 8
  %1 = getelementptr inbounds nuw %struct.Holder, ptr %0, i32 0, i32 0
  %2 = getelementptr inbounds [2 x %struct.Counted], ptr %1, i32 0, i32 0
  %3 = getelementptr inbounds %struct.Counted, ptr %2, i64 2
  br label %arraydestroy.body
arraydestroy.body:
  %4 = phi ptr [ %3, %entry ], [ %5, %arraydestroy.body ]
  %5 = getelementptr inbounds %struct.Counted, ptr %4, i64 -1
  call void @_ZN7CountedD1Ev(ptr noundef nonnull align 1 dead_on_return(1) dereferenceable(1) %5) #2
  %6 = icmp eq ptr %5, %2
  br i1 %6, label %arraydestroy.done, label %arraydestroy.body
arraydestroy.done:
  ret void
}
declare void @_ZN7CountedD1Ev(ptr noundef nonnull align 1 dead_on_return(1) dereferenceable(1)) unnamed_addr #4

attributes #0 = { convergent mustprogress nounwind }
attributes #1 = { nounwind }
attributes #2 = { convergent nounwind }
attributes #3 = { convergent inlinehint mustprogress nounwind }
attributes #4 = { convergent nounwind }
!llvm.errno.tbaa = !{!5}
!0 = !{!6, !6, i64 0}
!1 = !{!7, !7, i64 0}
!2 = !{}
!3 = !{i64 0, i64 2, !8}
!4 = !{!9, !10, i64 0}
!5 = !{!11, !10, i64 0}
!6 = !{!"p1 _ZTS6Holder", !12, i64 0}
!7 = !{!"short", !13, i64 0}
!8 = !{!13, !13, i64 0}
!9 = !{!"_ZTS4Pair", !10, i64 0, !10, i64 4}
!10 = !{!"int", !13, i64 0}
!11 = !{!"__libc_errno", !10, i64 0}
!12 = !{!"any pointer", !13, i64 0}
!13 = !{!"omnipotent char", !14, i64 0}
!14 = !{!"Simple C++ TBAA"}
