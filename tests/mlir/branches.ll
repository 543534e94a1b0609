; ModuleID = 'LLVMDialectModule'
source_filename = "LLVMDialectModule"

define i32 @sum_below(i32 %0) {
  br label %6

2:                                                ; preds = %6
  ret i32 %8

3:                                                ; preds = %6
  %4 = add i32 %8, %7
  %5 = add i32 %7, 1
  br label %6

6:                                                ; preds = %3, %1
  %7 = phi i32 [ %5, %3 ], [ 0, %1 ]
  %8 = phi i32 [ %4, %3 ], [ 0, %1 ]
  %9 = icmp slt i32 %7, %0
  br i1 %9, label %3, label %2, !prof !1
}

define float @choose(i8 %0, float %1, float %2) {
  switch i8 %0, label %5 [
    i8 -1, label %6
    i8 7, label %4
    i8 8, label %4
  ]

4:                                                ; preds = %3, %3
  br label %6

5:                                                ; preds = %3
  unreachable

6:                                                ; preds = %4, %3
  %7 = phi float [ %2, %4 ], [ %1, %3 ]
  ret float %7
}

!llvm.module.flags = !{!0}

!0 = !{i32 2, !"Debug Info Version", i32 3}
!1 = !{!"branch_weights", i32 9, i32 1}
