; ModuleID = 'LLVMDialectModule'
source_filename = "LLVMDialectModule"

%Pair = type { i16, [3 x float] }

define float @addresses(ptr addrspace(1) %0, i64 %1) {
  %3 = alloca %Pair, align 16
  %4 = alloca double, i64 %1, align 8, addrspace(5)
  %5 = getelementptr inbounds nuw %Pair, ptr addrspace(1) %0, i64 %1, i32 1, i32 2
  %6 = getelementptr i8, ptr %3, i32 -1
  %7 = load float, ptr addrspace(1) %5, align 4, !invariant.load !1
  store volatile float %7, ptr %6, align 4, !nontemporal !2
  ret float %7
}

define i1 @atomics(ptr addrspace(3) %0, i32 %1, float %2) {
  %4 = load atomic volatile i32, ptr addrspace(3) %0 syncscope("block") acquire, align 4
  store atomic i32 %4, ptr addrspace(3) %0 seq_cst, align 8
  %5 = atomicrmw xor ptr addrspace(3) %0, i32 %1 monotonic, align 4
  %6 = atomicrmw volatile fadd ptr addrspace(3) %0, float %2 syncscope("device") acq_rel, align 4
  %7 = cmpxchg weak ptr addrspace(3) %0, i32 %5, i32 %1 acq_rel monotonic, align 4
  fence syncscope("cluster") release
  %8 = extractvalue { i32, i1 } %7, 1
  ret i1 %8
}

define <3 x float> @members(float %0, <4 x float> %1, i8 %2) {
  %4 = insertvalue %Pair poison, float %0, 1, 2
  %5 = extractvalue %Pair %4, 1, 2
  %6 = insertelement <4 x float> %1, float %5, i8 0
  %7 = extractelement <4 x float> %6, i8 %2
  %8 = shufflevector <4 x float> %6, <4 x float> undef, <3 x i32> <i32 3, i32 poison, i32 0>
  ret <3 x float> %8
}

!llvm.module.flags = !{!0}

!0 = !{i32 2, !"Debug Info Version", i32 3}
!1 = !{}
!2 = !{i32 1}
