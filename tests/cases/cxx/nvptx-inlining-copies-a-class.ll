%struct.Counter = type { i32 }

define dso_local noundef i32 @_Z3use7Counter(ptr noundef byval(%struct.Counter) align 4 %c) #0 {
entry:
  %c.i4 = alloca %struct.Counter, align 8
  %agg.tmp = alloca %struct.Counter, align 4
  call void @llvm.memcpy.p0.p0.i64(ptr align 4 %agg.tmp, ptr align 4 %c, i64 4, i1 false)
  call void @llvm.memcpy.p0.p0.i64(ptr align 8 %c.i4, ptr align 4 %agg.tmp, i64 4, i1 false)
  %0 = load i32, ptr %c.i4, align 4
  %1 = add nsw i32 %0, 1
  store i32 %1, ptr %c.i4, align 4
  ret i32 %1
}

attributes #0 = { convergent mustprogress noinline nounwind optnone "target-features"="+sm_90a" }
