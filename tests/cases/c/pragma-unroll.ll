define dso_local void @_Z5drainv() #0 {
entry:
  br label %while.cond
while.cond:
  %0 = call noundef zeroext i1 @_Z4morev() #1
  br i1 %0, label %while.body, label %while.end
while.body:
  br label %while.cond, !llvm.loop !0
while.end:
  br label %do.body
do.body:
  br label %do.cond
do.cond:
  %1 = call noundef zeroext i1 @_Z4morev() #1
  br i1 %1, label %do.body, label %do.end, !llvm.loop !1
do.end:
  ret void
}
declare noundef zeroext i1 @_Z4morev() #2

attributes #0 = { convergent mustprogress noinline nounwind optnone }
attributes #1 = { convergent nounwind }
attributes #2 = { convergent nounwind }
!0 = distinct !{!0, !2, !3}
!1 = distinct !{!1, !2, !4}
!2 = !{!"llvm.loop.mustprogress"}
!3 = !{!"llvm.loop.unroll.count", i32 4}
!4 = !{!"llvm.loop.unroll.disable"}
