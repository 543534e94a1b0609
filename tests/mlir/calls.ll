; ModuleID = 'LLVMDialectModule'
source_filename = "LLVMDialectModule"

declare i32 @report(ptr, ...)

declare fastcc void @nothing()

define i32 @callers(ptr %0, i32 %1) {
  call fastcc void @nothing()
  %3 = call i32 (ptr, ...) @report(ptr %0, i32 %1)
  %4 = call i32 @callers(ptr %0, i32 %3)
  %5 = tail call i32 %0(i32 %4)
  %6 = call i32 asm sideeffect "add.s32 $0, $1, 1;\0A\09// \22note\22", "=r,r"(i32 %5)
  ret i32 %6
}

define void @intrinsics(float %0, <2 x i32> %1, i64 %2) {
  %4 = call afn float @llvm.sqrt.f32(float %0)
  %5 = call float @llvm.fma.f32(float %4, float %0, float %0)
  %6 = call <2 x i32> @llvm.umin.v2i32(<2 x i32> %1, <2 x i32> %1)
  %7 = call i64 @llvm.ctlz.i64(i64 %2, i1 true)
  %8 = call i32 @llvm.vector.reduce.add.v2i32(<2 x i32> %6)
  %9 = call float @llvm.maxnum.f32(float %5, float %0)
  ret void
}

define void @mixed(ptr addrspace(3) %0, ptr %1, i32 %2, i1 %3) {
  call void @llvm.assume(i1 %3)
  call void @llvm.memcpy.p3.p0.i32(ptr addrspace(3) %0, ptr %1, i32 %2, i1 false)
  %5 = call { i32, i1 } @llvm.uadd.with.overflow.i32(i32 %2, i32 %2)
  call void @llvm.trap()
  ret void
}

; Function Attrs: nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare float @llvm.sqrt.f32(float) #0

; Function Attrs: nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare float @llvm.fma.f32(float, float, float) #0

; Function Attrs: nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare <2 x i32> @llvm.umin.v2i32(<2 x i32>, <2 x i32>) #0

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare i64 @llvm.ctlz.i64(i64, i1 immarg) #1

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare i32 @llvm.vector.reduce.add.v2i32(<2 x i32>) #1

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(inaccessiblemem: write)
declare void @llvm.assume(i1 noundef) #2

; Function Attrs: cold noreturn nounwind memory(inaccessiblemem: write)
declare void @llvm.trap() #3

; Function Attrs: nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare float @llvm.maxnum.f32(float, float) #0

; Function Attrs: nocallback nofree nounwind willreturn memory(argmem: readwrite)
declare void @llvm.memcpy.p3.p0.i32(ptr addrspace(3) noalias writeonly captures(none), ptr noalias readonly captures(none), i32, i1 immarg) #4

; Function Attrs: nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare { i32, i1 } @llvm.uadd.with.overflow.i32(i32, i32) #0

attributes #0 = { nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none) }
attributes #1 = { nocallback nofree nosync nounwind speculatable willreturn memory(none) }
attributes #2 = { nocallback nofree nosync nounwind willreturn memory(inaccessiblemem: write) }
attributes #3 = { cold noreturn nounwind memory(inaccessiblemem: write) }
attributes #4 = { nocallback nofree nounwind willreturn memory(argmem: readwrite) }

!llvm.module.flags = !{!0}

!0 = !{i32 2, !"Debug Info Version", i32 3}
