; ModuleID = 'LLVMDialectModule'
source_filename = "LLVMDialectModule"

define void @warm(i64 %0, i16 %1, i16 %2, i32 %3, i32 %4, i32 %5, ptr %6, ptr addrspace(1) %7) {
  call void @llvm.nvvm.cp.async.bulk.prefetch.L2(ptr addrspace(1) %7, i32 %5, i64 0, i1 false)
  call void @llvm.nvvm.cp.async.bulk.prefetch.L2(ptr addrspace(1) %7, i32 %4, i64 %0, i1 true)
  call void @llvm.nvvm.cp.async.bulk.tensor.prefetch.tile.1d(ptr %6, i32 %3, i64 0, i1 false)
  call void @llvm.nvvm.cp.async.bulk.tensor.prefetch.tile.5d(ptr %6, i32 %5, i32 %4, i32 %3, i32 %4, i32 %5, i64 %0, i1 true)
  call void @llvm.nvvm.cp.async.bulk.tensor.prefetch.im2col.4d(ptr %6, i32 %5, i32 %4, i32 %3, i32 %3, i16 %2, i16 %1, i64 0, i1 false)
  call void @llvm.nvvm.cp.async.bulk.tensor.prefetch.im2col.w.3d(ptr %6, i32 %3, i32 %4, i32 %5, i16 %1, i16 %2, i64 %0, i1 true)
  call void @llvm.nvvm.cp.async.bulk.tensor.prefetch.im2col.w.128.5d(ptr %6, i32 %3, i32 %4, i32 %5, i32 %5, i32 %5, i16 %1, i16 %2, i64 0, i1 false)
  call void @llvm.nvvm.cp.async.bulk.tensor.prefetch.tile.gather4.2d(ptr %6, i32 %5, i32 %4, i32 %4, i32 %3, i32 %3, i64 0, i1 false)
  ret void
}

; Function Attrs: convergent nocallback nofree nosync nounwind willreturn memory(argmem: readwrite)
declare void @llvm.nvvm.cp.async.bulk.prefetch.L2(ptr addrspace(1) readonly captures(none), i32, i64, i1 immarg) #0

; Function Attrs: convergent nocallback nofree nosync nounwind willreturn
declare void @llvm.nvvm.cp.async.bulk.tensor.prefetch.tile.1d(ptr readonly, i32, i64, i1 immarg) #1

; Function Attrs: convergent nocallback nofree nosync nounwind willreturn
declare void @llvm.nvvm.cp.async.bulk.tensor.prefetch.tile.5d(ptr readonly, i32, i32, i32, i32, i32, i64, i1 immarg) #1

; Function Attrs: convergent nocallback nofree nosync nounwind willreturn
declare void @llvm.nvvm.cp.async.bulk.tensor.prefetch.im2col.4d(ptr readonly, i32, i32, i32, i32, i16, i16, i64, i1 immarg) #1

; Function Attrs: convergent nocallback nofree nosync nounwind willreturn
declare void @llvm.nvvm.cp.async.bulk.tensor.prefetch.im2col.w.3d(ptr readonly, i32, i32, i32, i16, i16, i64, i1 immarg) #1

; Function Attrs: convergent nocallback nofree nosync nounwind willreturn
declare void @llvm.nvvm.cp.async.bulk.tensor.prefetch.im2col.w.128.5d(ptr readonly, i32, i32, i32, i32, i32, i16, i16, i64, i1 immarg) #1

; Function Attrs: convergent nocallback nofree nosync nounwind willreturn
declare void @llvm.nvvm.cp.async.bulk.tensor.prefetch.tile.gather4.2d(ptr readonly, i32, i32, i32, i32, i32, i64, i1 immarg) #1

attributes #0 = { convergent nocallback nofree nosync nounwind willreturn memory(argmem: readwrite) }
attributes #1 = { convergent nocallback nofree nosync nounwind willreturn }

!llvm.module.flags = !{!0}

!0 = !{i32 2, !"Debug Info Version", i32 3}
