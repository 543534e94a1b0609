%struct.Metres = type { float }
%struct.Rgb = type { i8, i8, i8 }

define dso_local void @_Z4callv() #0 {
entry:
  %agg.tmp = alloca %struct.Rgb, align 1, addrspace(5)
  %coerce = alloca i32, align 4, addrspace(5)
  %coerce.1 = alloca %struct.Metres, align 4, addrspace(5)
  %agg.tmp.ascast = addrspacecast ptr addrspace(5) %agg.tmp to ptr
  %coerce.ascast = addrspacecast ptr addrspace(5) %coerce to ptr
  %0 = getelementptr inbounds nuw %struct.Rgb, ptr %agg.tmp.ascast, i32 0, i32 0
  store i8 1, ptr %0, align 1
  %1 = getelementptr inbounds nuw %struct.Rgb, ptr %agg.tmp.ascast, i32 0, i32 1
  store i8 2, ptr %1, align 1
  %2 = getelementptr inbounds nuw %struct.Rgb, ptr %agg.tmp.ascast, i32 0, i32 2
  store i8 3, ptr %2, align 1
  call void @llvm.memcpy.p0.p0.i64(ptr align 4 %coerce.ascast, ptr align 1 %agg.tmp.ascast, i64 3, i1 false)
  %3 = load i32, ptr %coerce.ascast, align 4
  %4 = call contract float @_Z7measure3Rgb(i32 %3) #1
  %5 = getelementptr inbounds nuw %struct.Metres, ptr addrspace(5) %coerce.1, i32 0, i32 0
  store float %4, ptr addrspace(5) %5, align 4
  ret void
}
declare float @_Z7measure3Rgb(i32) #2

attributes #0 = { convergent mustprogress noinline nounwind optnone }
attributes #1 = { convergent nounwind }
attributes #2 = { convergent nounwind }
