; ModuleID = 'LLVMDialectModule'
source_filename = "LLVMDialectModule"

@total = addrspace(1) global i32 0

declare void @note(i32)

define protected ptx_kernel void @run(ptr noundef %0, i32 %1) {
  %3 = call range(i32 0, 8) i32 @llvm.nvvm.read.ptx.sreg.laneid()
  %4 = add nsw i32 %3, %1
  %5 = icmp ugt i32 %4, %1
  br i1 %5, label %6, label %7

6:                                                ; preds = %2
  call void @llvm.nvvm.cp.async.bulk.tensor.prefetch.tile.2d(ptr %0, i32 %1, i32 %4, i64 0, i1 false)
  switch i32 %1, label %11 [
    i32 5, label %7
  ]

7:                                                ; preds = %6, %2
  %8 = phi i32 [ %3, %6 ], [ %4, %2 ]
  %9 = getelementptr inbounds i32, ptr addrspace(1) @total, i32 %8
  %10 = atomicrmw add ptr addrspace(1) %9, i32 %8 monotonic, align 4
  call void @note(i32 %10)
  br label %11

11:                                               ; preds = %7, %6
  ret void
}

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare noundef range(i32 0, 32) i32 @llvm.nvvm.read.ptx.sreg.laneid() #0

; Function Attrs: convergent nocallback nofree nosync nounwind willreturn
declare void @llvm.nvvm.cp.async.bulk.tensor.prefetch.tile.2d(ptr readonly, i32, i32, i64, i1 immarg) #1

attributes #0 = { nocallback nofree nosync nounwind speculatable willreturn memory(none) }
attributes #1 = { convergent nocallback nofree nosync nounwind willreturn }

!llvm.module.flags = !{!0}

!0 = !{i32 2, !"Debug Info Version", i32 3}
