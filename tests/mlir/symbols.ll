; ModuleID = 'LLVMDialectModule'
source_filename = "LLVMDialectModule"
target datalayout = "e-i64:64"
target triple = "nvptx64-nvidia-cuda"

@tile = internal addrspace(3) global [256 x half] undef, align 128
@greeting = private unnamed_addr constant [7 x i8] c"caf\C3\A9\0A\00"
@elsewhere = external global i64
@"odd name" = hidden addrspace(1) global i32 -4, section "data"
@table = constant [2 x [2 x i16]] [[2 x i16] [i16 1, i16 2], [2 x i16] [i16 3, i16 4]]
@halves = weak global [3 x float] [float 5.000000e-01, float 5.000000e-01, float 5.000000e-01]
@packed = global [2 x i16] [i16 1, i16 2]
@link = internal global { i32, ptr } { i32 0, ptr @elsewhere }

; Function Attrs: alwaysinline
define internal noundef i16 @helper(i16 signext %0) #0 {
  ret i16 %0
}

; Function Attrs: nounwind
define ptx_kernel void @kernel(ptr addrspace(1) noalias align 16 %0, ptr byval([128 x i8]) "nvvm.grid_constant" %1) #1 {
  %3 = load i64, ptr addrspace(3) @tile, align 8
  store i64 %3, ptr addrspace(1) %0, align 8
  ret void
}

attributes #0 = { alwaysinline }
attributes #1 = { nounwind "frame"="small" "nvvm.maxntid"="128,1,1" "nvvm.minctasm"="2" "target-cpu"="sm_90a" "target-features"="+ptx83" }

!llvm.module.flags = !{!0}

!0 = !{i32 2, !"Debug Info Version", i32 3}
