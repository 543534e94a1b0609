%struct.Empty = type { i8 }
%struct.Wide = type { [32 x i8] }

define dso_local void @_Z1f5Empty() #0 {
entry:
  %e = alloca %struct.Empty, align 1, addrspace(5)
  %copy = alloca %struct.Empty, align 1, addrspace(5)
  %agg.tmp = alloca %struct.Wide, align 32, addrspace(5)
  %copy.ascast = addrspacecast ptr addrspace(5) %copy to ptr
  %agg.tmp.ascast = addrspacecast ptr addrspace(5) %agg.tmp to ptr
  %0 = addrspacecast ptr addrspace(5) %e to ptr
  call void @llvm.memset.p0.i64(ptr align 32 %agg.tmp.ascast, i8 0, i64 32, i1 false)
  call void @_Z4take4Wide() #1
  ret void
}
declare void @_Z4take4Wide() #2

attributes #0 = { convergent mustprogress noinline nounwind optnone }
attributes #1 = { convergent nounwind }
attributes #2 = { convergent nounwind }
