%struct.Extent = type { i32, i32 }

define dso_local amdgpu_kernel void @_Z4area6Extent(ptr addrspace(4) noundef byref(%struct.Extent) align 4 %e.coerce) #0 {
entry:
  %e = alloca %struct.Extent, align 4, addrspace(5)
  call void @llvm.memcpy.p5.p4.i64(ptr addrspace(5) align 4 %e, ptr addrspace(4) align 4 %e.coerce, i64 8, i1 false)
  %0 = addrspacecast ptr addrspace(5) %e to ptr
  %1 = getelementptr inbounds nuw %struct.Extent, ptr %0, i32 0, i32 1
  %2 = load i32, ptr %1, align 4
  %3 = getelementptr inbounds nuw %struct.Extent, ptr %0, i32 0, i32 0
  %4 = load i32, ptr %3, align 4
  %5 = mul nsw i32 %4, %2
  store i32 %5, ptr %3, align 4
  ret void
}

attributes #0 = { convergent mustprogress noinline norecurse nounwind optnone "amdgpu-flat-work-group-size"="1,1024" }
