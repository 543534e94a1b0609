; ModuleID = 'LLVMDialectModule'
source_filename = "LLVMDialectModule"

define float @peak(ptr addrspace(1) %0, ptr addrspace(6) %1) {
  %3 = call { <4 x i32>, i32 } @llvm.nvvm.tcgen05.ld.red.32x32b.x4.i32(ptr addrspace(6) %1, i32 0)
  %4 = extractvalue { <4 x i32>, i32 } %3, 0
  %5 = extractvalue { <4 x i32>, i32 } %3, 1
  %6 = call { <16 x float>, float } @llvm.nvvm.tcgen05.ld.red.32x32b.x16.f32(ptr addrspace(6) %1, i32 1, i1 true, i1 false)
  %7 = extractvalue { <16 x float>, float } %6, 0
  %8 = extractvalue { <16 x float>, float } %6, 1
  %9 = call { <2 x float>, float } @llvm.nvvm.tcgen05.ld.red.16x32bx2.x2.f32(ptr addrspace(6) %1, i64 8, i32 0, i1 false, i1 true)
  %10 = extractvalue { <2 x float>, float } %9, 0
  %11 = extractvalue { <2 x float>, float } %9, 1
  %12 = call { <8 x i32>, i32 } @llvm.nvvm.tcgen05.ld.red.16x32bx2.x8.i32(ptr addrspace(6) %1, i64 8, i32 1)
  %13 = extractvalue { <8 x i32>, i32 } %12, 0
  %14 = extractvalue { <8 x i32>, i32 } %12, 1
  store <16 x float> %7, ptr addrspace(1) %0, align 64
  store i32 %14, ptr addrspace(1) %0, align 4
  %15 = fsub float %8, %11
  ret float %15
}

declare { <4 x i32>, i32 } @llvm.nvvm.tcgen05.ld.red.32x32b.x4.i32(ptr addrspace(6), i32)

declare { <16 x float>, float } @llvm.nvvm.tcgen05.ld.red.32x32b.x16.f32(ptr addrspace(6), i32, i1, i1)

declare { <2 x float>, float } @llvm.nvvm.tcgen05.ld.red.16x32bx2.x2.f32(ptr addrspace(6), i64, i32, i1, i1)

declare { <8 x i32>, i32 } @llvm.nvvm.tcgen05.ld.red.16x32bx2.x8.i32(ptr addrspace(6), i64, i32)

!llvm.module.flags = !{!0}

!0 = !{i32 2, !"Debug Info Version", i32 3}
