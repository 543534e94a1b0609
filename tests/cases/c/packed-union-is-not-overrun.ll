%union.Narrow = type { [3 x i8] }

define dso_local void @_Z3setP6Narrowi(ptr noundef %u, i32 noundef %n) #0 {
entry:
  %u.addr = alloca ptr, align 8, addrspace(5)
  %n.addr = alloca i32, align 4, addrspace(5)
  %ref.tmp = alloca i32, align 4, addrspace(5)
  %u.addr.ascast = addrspacecast ptr addrspace(5) %u.addr to ptr
  %n.addr.ascast = addrspacecast ptr addrspace(5) %n.addr to ptr
  %ref.tmp.ascast = addrspacecast ptr addrspace(5) %ref.tmp to ptr
  store ptr %u, ptr %u.addr.ascast, align 8, !tbaa !0
  store i32 %n, ptr %n.addr.ascast, align 4, !tbaa !1
  %0 = load i32, ptr %n.addr.ascast, align 4, !tbaa !1
  %1 = add nsw i32 %0, 1
  store i32 %1, ptr %n.addr.ascast, align 4, !tbaa !1
  call void @llvm.lifetime.start.p5(ptr addrspace(5) %ref.tmp) #1
  store i32 3, ptr %ref.tmp.ascast, align 4, !tbaa !1
  %2 = call noundef i32 @_Z4takeRKi(ptr noundef nonnull align 4 dereferenceable(4) %ref.tmp.ascast) #2
  %3 = sext i32 %2 to i64
  %4 = load ptr, ptr %u.addr.ascast, align 8, !tbaa !0
  %5 = trunc i64 %3 to i24
  %6 = load i24, ptr %4, align 1
  %7 = and i24 %5, 2097151
  %8 = and i24 %6, -2097152
  %9 = or i24 %8, %7
  store i24 %9, ptr %4, align 1
  call void @llvm.lifetime.end.p5(ptr addrspace(5) %ref.tmp) #1
  ret void
}
declare noundef i32 @_Z4takeRKi(ptr noundef nonnull align 4 dereferenceable(4)) #3

attributes #0 = { convergent mustprogress nounwind }
attributes #1 = { nounwind }
attributes #2 = { convergent nounwind }
attributes #3 = { convergent nounwind }
!llvm.errno.tbaa = !{!2}
!0 = !{!3, !3, i64 0}
!1 = !{!4, !4, i64 0}
!2 = !{!5, !4, i64 0}
!3 = !{!"p1 _ZTS6Narrow", !6, i64 0}
!4 = !{!"int", !7, i64 0}
!5 = !{!"__libc_errno", !4, i64 0}
!6 = !{!"any pointer", !7, i64 0}
!7 = !{!"omnipotent char", !8, i64 0}
!8 = !{!"Simple C++ TBAA"}
