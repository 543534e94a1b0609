%struct.Busy = type { i8 }
%struct.Moves = type { %struct.Busy }
%union.Number = type { double }
%struct.Numbers = type { [8 x %union.Number] }
%struct.Holds = type { %struct.Busy }
%struct.Dynamic = type <{ ptr, [2 x %struct.Holds], [6 x i8] }>
$_ZN7DynamicD1Ev = comdat any
$_ZN5MovesD1Ev = comdat any
$_ZN7DynamicD2Ev = comdat any
$_ZTV7Dynamic = comdat any
$_ZN7Dynamic1fEv = comdat any
$_ZN5HoldsD1Ev = comdat any
$_ZN5HoldsD2Ev = comdat any
$_ZN5MovesD2Ev = comdat any
@_ZTV7Dynamic = linkonce_odr unnamed_addr addrspace(1) constant { [3 x ptr addrspace(1)] } { [3 x ptr addrspace(1)] [ptr addrspace(1) null, ptr addrspace(1) null, ptr addrspace(1) addrspacecast (ptr @_ZN7Dynamic1fEv to ptr addrspace(1))] }, comdat, align 8

define dso_local void @_Z1fP7Dynamicb(ptr noundef %d, i1 noundef zeroext %b) #0 {
entry:
  %d.addr = alloca ptr, align 8, addrspace(5)
  %b.addr = alloca i8, align 1, addrspace(5)
  %m = alloca %struct.Moves, align 1, addrspace(5)
  %tmp = alloca %struct.Moves, align 1, addrspace(5)
  %cleanup.cond = alloca i1, align 1, addrspace(5)
  %ref.tmp = alloca i32, align 4, addrspace(5)
  %tmp.1 = alloca %struct.Moves, align 1, addrspace(5)
  %cleanup.cond.1 = alloca i1, align 1, addrspace(5)
  %ref.tmp.1 = alloca i32, align 4, addrspace(5)
  %numbers = alloca %struct.Numbers, align 8, addrspace(5)
  %d.addr.ascast = addrspacecast ptr addrspace(5) %d.addr to ptr
  %b.addr.ascast = addrspacecast ptr addrspace(5) %b.addr to ptr
  %m.ascast = addrspacecast ptr addrspace(5) %m to ptr
  %ref.tmp.ascast = addrspacecast ptr addrspace(5) %ref.tmp to ptr
  %ref.tmp.14.ascast = addrspacecast ptr addrspace(5) %ref.tmp.1 to ptr
  %numbers.ascast = addrspacecast ptr addrspace(5) %numbers to ptr
  store ptr %d, ptr %d.addr.ascast, align 8, !tbaa !0
  %0 = zext i1 %b to i8
  store i8 %0, ptr %b.addr.ascast, align 1, !tbaa !1
  %1 = load ptr, ptr %d.addr.ascast, align 8, !tbaa !0
  call void @_ZN7DynamicD1Ev(ptr noundef nonnull align 8 dead_on_return(10) dereferenceable(10) %1) #1
  call void @llvm.lifetime.start.p5(ptr addrspace(5) %m) #2
  %2 = load i8, ptr %b.addr.ascast, align 1, !tbaa !1, !range !2, !noundef !3
  %3 = trunc i8 %2 to i1
  store i1 false, ptr addrspace(5) %cleanup.cond, align 1
  call void @llvm.lifetime.start.p5(ptr addrspace(5) %ref.tmp) #2
  store i1 false, ptr addrspace(5) %cleanup.cond.1, align 1
  call void @llvm.lifetime.start.p5(ptr addrspace(5) %ref.tmp.1) #2
  br i1 %3, label %cond.true, label %cond.false
cond.true:
  call void @llvm.lifetime.start.p5(ptr addrspace(5) %tmp) #2
  store i1 true, ptr addrspace(5) %cleanup.cond, align 1
  store i32 0, ptr %ref.tmp.ascast, align 4, !tbaa !4
  %4 = addrspacecast ptr addrspace(5) %tmp to ptr
  call void @_Z4makeRKi(ptr dead_on_unwind writable sret(%struct.Moves) align 1 %4, ptr noundef nonnull align 4 dereferenceable(4) %ref.tmp.ascast) #1
  call void @llvm.memcpy.p0.p0.i64(ptr align 1 %m.ascast, ptr align 1 %4, i64 1, i1 false)
  store i1 false, ptr addrspace(5) %cleanup.cond, align 1
  call void @llvm.lifetime.end.p5(ptr addrspace(5) %tmp) #2
  br label %cond.end
cond.false:
  call void @llvm.lifetime.start.p5(ptr addrspace(5) %tmp.1) #2
  store i1 true, ptr addrspace(5) %cleanup.cond.1, align 1
  store i32 0, ptr %ref.tmp.14.ascast, align 4, !tbaa !4
  %5 = addrspacecast ptr addrspace(5) %tmp.1 to ptr
  call void @_Z4makeRKi(ptr dead_on_unwind writable sret(%struct.Moves) align 1 %5, ptr noundef nonnull align 4 dereferenceable(4) %ref.tmp.14.ascast) #1
  call void @llvm.memcpy.p0.p0.i64(ptr align 1 %m.ascast, ptr align 1 %5, i64 1, i1 false)
  store i1 false, ptr addrspace(5) %cleanup.cond.1, align 1
  call void @llvm.lifetime.end.p5(ptr addrspace(5) %tmp.1) #2
  br label %cond.end
cond.end:
  call void @llvm.lifetime.end.p5(ptr addrspace(5) %ref.tmp.1) #2
  call void @llvm.lifetime.end.p5(ptr addrspace(5) %ref.tmp) #2
  call void @llvm.lifetime.start.p5(ptr addrspace(5) %numbers) #2
  call void @llvm.memset.p0.i64(ptr align 8 %numbers.ascast, i8 0, i64 64, i1 false)
  %6 = getelementptr inbounds nuw %struct.Numbers, ptr %numbers.ascast, i32 0, i32 0
  %7 = load i8, ptr %b.addr.ascast, align 1, !tbaa !1, !range !2, !noundef !3
  %8 = trunc i8 %7 to i1
  %9 = zext i1 %8 to i32
  %10 = sitofp contract i32 %9 to double
  %11 = fmul contract double 1.000000e+00, %10
  store double %11, ptr %6, align 8, !tbaa !5
  call void @llvm.lifetime.end.p5(ptr addrspace(5) %numbers) #2
  call void @_ZN5MovesD1Ev(ptr noundef nonnull align 1 dead_on_return(1) dereferenceable(1) %m.ascast) #1
  call void @llvm.lifetime.end.p5(ptr addrspace(5) %m) #2
  ret void
}

define linkonce_odr void @_ZN7DynamicD1Ev(ptr noundef nonnull align 8 dead_on_return(10) dereferenceable(10) %this) unnamed_addr #3 comdat align 2 {
entry:
  %this.addr = alloca ptr, align 8, addrspace(5)
  %this.addr.ascast = addrspacecast ptr addrspace(5) %this.addr to ptr
  store ptr %this, ptr %this.addr.ascast, align 8, !tbaa !0
  %0 = load ptr, ptr %this.addr.ascast, align 8
  call void @_ZN7DynamicD2Ev(ptr noundef nonnull align 8 dead_on_return(10) dereferenceable(10) %0) #1
  ret void
}
declare void @_Z4makeRKi(ptr dead_on_unwind writable sret(%struct.Moves) align 1, ptr noundef nonnull align 4 dereferenceable(4)) #4

define linkonce_odr void @_ZN5MovesD1Ev(ptr noundef nonnull align 1 dead_on_return(1) dereferenceable(1) %this) unnamed_addr #3 comdat align 2 {
entry:
  %this.addr = alloca ptr, align 8, addrspace(5)
  %this.addr.ascast = addrspacecast ptr addrspace(5) %this.addr to ptr
  store ptr %this, ptr %this.addr.ascast, align 8, !tbaa !6
  %0 = load ptr, ptr %this.addr.ascast, align 8
  call void @_ZN5MovesD2Ev(ptr noundef nonnull align 1 dead_on_return(1) dereferenceable(1) %0) #1
  ret void
}

define linkonce_odr void @_ZN7DynamicD2Ev(ptr noundef nonnull align 8 dead_on_return(10) dereferenceable(10) %this) unnamed_addr #3 comdat align 2 {
entry:
  %this.addr = alloca ptr, align 8, addrspace(5)
  %this.addr.ascast = addrspacecast ptr addrspace(5) %this.addr to ptr
  store ptr %this, ptr %this.addr.ascast, align 8, !tbaa !0
  %0 = load ptr, ptr %this.addr.ascast, align 8
  store ptr addrspace(1) getelementptr inbounds inrange(-16, 8) ({ [3 x ptr addrspace(1)] }, ptr addrspace(1) @_ZTV7Dynamic, i32 0, i32 0, i32 2), ptr %0, align 8, !tbaa !7
  %1 = getelementptr inbounds nuw %struct.Dynamic, ptr %0, i32 0, i32 1
  %2 = getelementptr inbounds [2 x %struct.Holds], ptr %1, i32 0, i32 0
  %3 = getelementptr inbounds %struct.Holds, ptr %2, i64 2
  br label %arraydestroy.body
arraydestroy.body:
  %4 = phi ptr [ %3, %entry ], [ %5, %arraydestroy.body ]
  %5 = getelementptr inbounds %struct.Holds, ptr %4, i64 -1
  call void @_ZN5HoldsD1Ev(ptr noundef nonnull align 1 dead_on_return(1) dereferenceable(1) %5) #1
  %6 = icmp eq ptr %5, %2
  br i1 %6, label %arraydestroy.done, label %arraydestroy.body
arraydestroy.done:
  ret void
}

define linkonce_odr void @_ZN7Dynamic1fEv(ptr noundef nonnull align 8 dereferenceable(10) %this) unnamed_addr #0 comdat align 2 {
entry:
  %this.addr = alloca ptr, align 8, addrspace(5)
  %this.addr.ascast = addrspacecast ptr addrspace(5) %this.addr to ptr
  store ptr %this, ptr %this.addr.ascast, align 8, !tbaa !0
  %0 = load ptr, ptr %this.addr.ascast, align 8
  ret void
}

define linkonce_odr void @_ZN5HoldsD1Ev(ptr noundef nonnull align 1 dead_on_return(1) dereferenceable(1) %this) unnamed_addr #3 comdat align 2 {
entry:
  %this.addr = alloca ptr, align 8, addrspace(5)
  %this.addr.ascast = addrspacecast ptr addrspace(5) %this.addr to ptr
  store ptr %this, ptr %this.addr.ascast, align 8, !tbaa !8
  %0 = load ptr, ptr %this.addr.ascast, align 8
  call void @_ZN5HoldsD2Ev(ptr noundef nonnull align 1 dead_on_return(1) dereferenceable(1) %0) #1
  ret void
}

define linkonce_odr void @_ZN5HoldsD2Ev(ptr noundef nonnull align 1 dead_on_return(1) dereferenceable(1) %this) unnamed_addr #3 comdat align 2 {
entry:
  %this.addr = alloca ptr, align 8, addrspace(5)
  %this.addr.ascast = addrspacecast ptr addrspace(5) %this.addr to ptr
  store ptr %this, ptr %this.addr.ascast, align 8, !tbaa !8
  %0 = load ptr, ptr %this.addr.ascast, align 8
  %1 = getelementptr inbounds nuw %struct.Holds, ptr %0, i32 0, i32 0
  call void @_ZN4BusyD1Ev(ptr noundef nonnull align 1 dead_on_return(1) dereferenceable(1) %1) #1
  ret void
}
declare void @_ZN4BusyD1Ev(ptr noundef nonnull align 1 dead_on_return(1) dereferenceable(1)) unnamed_addr #4

define linkonce_odr void @_ZN5MovesD2Ev(ptr noundef nonnull align 1 dead_on_return(1) dereferenceable(1) %this) unnamed_addr #3 comdat align 2 {
entry:
  %this.addr = alloca ptr, align 8, addrspace(5)
  %this.addr.ascast = addrspacecast ptr addrspace(5) %this.addr to ptr
  store ptr %this, ptr %this.addr.ascast, align 8, !tbaa !6
  %0 = load ptr, ptr %this.addr.ascast, align 8
  call void @_ZN4BusyD2Ev(ptr noundef nonnull align 1 dead_on_return(1) dereferenceable(1) %0) #1
  ret void
}
declare void @_ZN4BusyD2Ev(ptr noundef nonnull align 1 dead_on_return(1) dereferenceable(1)) unnamed_addr #4

attributes #0 = { convergent mustprogress nounwind }
attributes #1 = { convergent nounwind }
attributes #2 = { nounwind }
attributes #3 = { convergent inlinehint mustprogress nounwind }
attributes #4 = { convergent nounwind }
!llvm.errno.tbaa = !{!9}
!0 = !{!10, !10, i64 0}
!1 = !{!11, !11, i64 0}
!2 = !{i8 0, i8 2}
!3 = !{}
!4 = !{!12, !12, i64 0}
!5 = !{!13, !13, i64 0}
!6 = !{!14, !14, i64 0}
!7 = !{!15, !15, i64 0}
!8 = !{!16, !16, i64 0}
!9 = !{!17, !12, i64 0}
!10 = !{!"p1 _ZTS7Dynamic", !18, i64 0}
!11 = !{!"bool", !13, i64 0}
!12 = !{!"int", !13, i64 0}
!13 = !{!"omnipotent char", !19, i64 0}
!14 = !{!"p1 _ZTS5Moves", !18, i64 0}
!15 = !{!"vtable pointer", !19, i64 0}
!16 = !{!"p1 _ZTS5Holds", !18, i64 0}
!17 = !{!"__libc_errno", !12, i64 0}
!18 = !{!"any pointer", !13, i64 0}
!19 = !{!"Simple C++ TBAA"}
