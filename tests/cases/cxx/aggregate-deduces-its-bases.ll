%struct.Left = type { i32 }
%struct.Right = type { float }
%struct.Both = type { %struct.Left, %struct.Right }

define dso_local noundef float @_Z5right4Left5Right(i32 %left.coerce, float %right.coerce) #0 {
entry:
  %left = alloca %struct.Left, align 4, addrspace(5)
  %right = alloca %struct.Right, align 4, addrspace(5)
  %ref.tmp = alloca %struct.Both, align 4, addrspace(5)
  %ref.tmp.ascast = addrspacecast ptr addrspace(5) %ref.tmp to ptr
  %0 = getelementptr inbounds nuw %struct.Left, ptr addrspace(5) %left, i32 0, i32 0
  store i32 %left.coerce, ptr addrspace(5) %0, align 4
  %1 = getelementptr inbounds nuw %struct.Right, ptr addrspace(5) %right, i32 0, i32 0
  store float %right.coerce, ptr addrspace(5) %1, align 4
  %2 = addrspacecast ptr addrspace(5) %left to ptr
  %3 = addrspacecast ptr addrspace(5) %right to ptr
  call void @llvm.memcpy.p0.p0.i64(ptr align 4 %ref.tmp.ascast, ptr align 4 %2, i64 4, i1 false)
  %4 = getelementptr inbounds i8, ptr %ref.tmp.ascast, i64 4
  call void @llvm.memcpy.p0.p0.i64(ptr align 4 %4, ptr align 4 %3, i64 4, i1 false)
  %5 = getelementptr inbounds i8, ptr %ref.tmp.ascast, i64 4
  %6 = getelementptr inbounds nuw %struct.Right, ptr %5, i32 0, i32 0
  %7 = load float, ptr %6, align 4
  ret float %7
}

attributes #0 = { convergent mustprogress noinline nounwind optnone }
