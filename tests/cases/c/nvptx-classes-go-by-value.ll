%struct.Pair = type { i32, float }
%struct.Empty = type { i8 }

define dso_local ptx_kernel void @_Z6kernel4PairPS_s(ptr noundef byval(%struct.Pair) align 4 %p, ptr noundef %out, i16 noundef signext %s) #0 {
entry:
  %out.addr = alloca ptr, align 8
  %s.addr = alloca i16, align 2
  %ref.tmp = alloca %struct.Pair, align 4
  %agg.tmp = alloca %struct.Pair, align 4
  %agg.tmp.1 = alloca %struct.Empty, align 1
  store ptr %out, ptr %out.addr, align 8
  store i16 %s, ptr %s.addr, align 2
  call void @llvm.memcpy.p0.p0.i64(ptr align 4 %agg.tmp, ptr align 4 %p, i64 8, i1 false)
  %0 = call %struct.Pair @_Z4swap4Pair5Empty(ptr noundef byval(%struct.Pair) align 4 %agg.tmp, ptr noundef byval(%struct.Empty) align 1 %agg.tmp.1) #1
  %1 = getelementptr inbounds nuw %struct.Pair, ptr %ref.tmp, i32 0, i32 0
  %2 = extractvalue %struct.Pair %0, 0
  store i32 %2, ptr %1, align 4
  %3 = getelementptr inbounds nuw %struct.Pair, ptr %ref.tmp, i32 0, i32 1
  %4 = extractvalue %struct.Pair %0, 1
  store float %4, ptr %3, align 4
  %5 = load ptr, ptr %out.addr, align 8
  call void @llvm.memcpy.p0.p0.i64(ptr align 4 %5, ptr align 4 %ref.tmp, i64 8, i1 false)
  ret void
}
declare %struct.Pair @_Z4swap4Pair5Empty(ptr noundef byval(%struct.Pair) align 4, ptr noundef byval(%struct.Empty) align 1) #2

attributes #0 = { convergent mustprogress noinline norecurse nounwind optnone "target-features"="+sm_90a" }
attributes #1 = { convergent nounwind }
attributes #2 = { convergent nounwind "target-features"="+sm_90a" }
