; ModuleID = 'LLVMDialectModule'
source_filename = "LLVMDialectModule"

define void @retarget(i32 %0, i64 %1, ptr addrspace(3) %2, ptr addrspace(1) %3) {
  call void @llvm.nvvm.tensormap.replace.global.address.p3(ptr addrspace(3) %2, i64 %1)
  call void @llvm.nvvm.tensormap.replace.rank.p1(ptr addrspace(1) %3, i32 %0)
  call void @llvm.nvvm.tensormap.replace.box.dim.p3(ptr addrspace(3) %2, i32 0, i32 %0)
  call void @llvm.nvvm.tensormap.replace.global.dim.p1(ptr addrspace(1) %3, i32 4, i32 %0)
  call void @llvm.nvvm.tensormap.replace.global.stride.p3(ptr addrspace(3) %2, i32 2, i64 %1)
  call void @llvm.nvvm.tensormap.replace.element.stride.p3(ptr addrspace(3) %2, i32 3, i32 %0)
  call void @llvm.nvvm.tensormap.replace.elemtype.p3(ptr addrspace(3) %2, /* elemtype=tf32.ftz */ i32 12)
  call void @llvm.nvvm.tensormap.replace.interleave.layout.p1(ptr addrspace(1) %3, /* interleave_layout=32B interleave */ i32 2)
  call void @llvm.nvvm.tensormap.replace.swizzle.mode.p3(ptr addrspace(3) %2, /* swizzle_mode=128B swizzling */ i32 3)
  call void @llvm.nvvm.tensormap.replace.swizzle.atomicity.p3(ptr addrspace(3) %2, /* swizzle_atomicity=64B */ i32 3)
  call void @llvm.nvvm.tensormap.replace.fill.mode.p1(ptr addrspace(1) %3, /* fill_mode=OOB-NaN fill */ i32 1)
  ret void
}

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(argmem: write)
declare void @llvm.nvvm.tensormap.replace.global.address.p3(ptr addrspace(3) captures(none), i64) #0

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(argmem: write)
declare void @llvm.nvvm.tensormap.replace.rank.p1(ptr addrspace(1) captures(none), i32) #0

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(argmem: write)
declare void @llvm.nvvm.tensormap.replace.box.dim.p3(ptr addrspace(3) captures(none), i32 immarg, i32) #0

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(argmem: write)
declare void @llvm.nvvm.tensormap.replace.global.dim.p1(ptr addrspace(1) captures(none), i32 immarg, i32) #0

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(argmem: write)
declare void @llvm.nvvm.tensormap.replace.global.stride.p3(ptr addrspace(3) captures(none), i32 immarg, i64) #0

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(argmem: write)
declare void @llvm.nvvm.tensormap.replace.element.stride.p3(ptr addrspace(3) captures(none), i32 immarg, i32) #0

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(argmem: write)
declare void @llvm.nvvm.tensormap.replace.elemtype.p3(ptr addrspace(3) captures(none), i32 immarg range(i32 0, 16)) #0

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(argmem: write)
declare void @llvm.nvvm.tensormap.replace.interleave.layout.p1(ptr addrspace(1) captures(none), i32 immarg range(i32 0, 3)) #0

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(argmem: write)
declare void @llvm.nvvm.tensormap.replace.swizzle.mode.p3(ptr addrspace(3) captures(none), i32 immarg range(i32 0, 5)) #0

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(argmem: write)
declare void @llvm.nvvm.tensormap.replace.swizzle.atomicity.p3(ptr addrspace(3) captures(none), i32 immarg range(i32 0, 4)) #0

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(argmem: write)
declare void @llvm.nvvm.tensormap.replace.fill.mode.p1(ptr addrspace(1) captures(none), i32 immarg range(i32 0, 2)) #0

attributes #0 = { nocallback nofree nosync nounwind willreturn memory(argmem: write) }

!llvm.module.flags = !{!0}

!0 = !{i32 2, !"Debug Info Version", i32 3}
