%struct.Matrix = type { [32 x float] }

define dso_local void @_Z4same6Matrix(ptr addrspace(5) dead_on_unwind noalias writable sret(%struct.Matrix) align 4 %agg.result, ptr addrspace(5) noundef byref(%struct.Matrix) align 4 %a.coerce) #0 {
entry:
  %a = alloca %struct.Matrix, align 4, addrspace(5)
  call void @llvm.memcpy.p5.p5.i64(ptr addrspace(5) align 4 %a, ptr addrspace(5) align 4 %a.coerce, i64 128, i1 false)
  %0 = addrspacecast ptr addrspace(5) %a to ptr
  call void @llvm.memcpy.p5.p0.i64(ptr addrspace(5) align 4 %agg.result, ptr align 4 %0, i64 128, i1 false)
  ret void
}

attributes #0 = { convergent mustprogress noinline nounwind optnone }
