%struct.Ray = type { <3 x float>, <3 x float>, <3 x float>, <3 x float> }

define dso_local noundef float @_Z8swizzledDv3_f(<3 x float> noundef %v) #0 {
entry:
  %v.addr = alloca <3 x float>, align 16, addrspace(5)
  %tmp = alloca <3 x float>, align 16, addrspace(5)
  %v.addr.ascast = addrspacecast ptr addrspace(5) %v.addr to ptr
  %tmp.ascast = addrspacecast ptr addrspace(5) %tmp to ptr
  store <3 x float> %v, ptr %v.addr.ascast, align 16
  %0 = load <3 x float>, ptr %v.addr.ascast, align 16
  %1 = fneg contract <3 x float> %0
  store <3 x float> %1, ptr %tmp.ascast, align 16
  %2 = load <3 x float>, ptr %tmp.ascast, align 16
  %3 = extractelement <3 x float> %2, i64 1
  ret float %3
}

define dso_local %struct.Ray @_Z11mostly_zerof(float noundef %x) #0 {
entry:
  %retval = alloca %struct.Ray, align 16, addrspace(5)
  %x.addr = alloca float, align 4, addrspace(5)
  %x.addr.ascast = addrspacecast ptr addrspace(5) %x.addr to ptr
  store float %x, ptr %x.addr.ascast, align 4
  call void @llvm.memset.p5.i64(ptr addrspace(5) align 16 %retval, i8 0, i64 64, i1 false)
  %0 = getelementptr inbounds nuw %struct.Ray, ptr addrspace(5) %retval, i32 0, i32 0
  %1 = load float, ptr %x.addr.ascast, align 4
  %2 = insertelement <3 x float> poison, float %1, i32 0
  %3 = load float, ptr %x.addr.ascast, align 4
  %4 = insertelement <3 x float> %2, float %3, i32 1
  %5 = load float, ptr %x.addr.ascast, align 4
  %6 = insertelement <3 x float> %4, float %5, i32 2
  store <3 x float> %6, ptr addrspace(5) %0, align 16
  %7 = getelementptr inbounds nuw %struct.Ray, ptr addrspace(5) %retval, i32 0, i32 1
  %8 = getelementptr inbounds nuw %struct.Ray, ptr addrspace(5) %retval, i32 0, i32 2
  %9 = getelementptr inbounds nuw %struct.Ray, ptr addrspace(5) %retval, i32 0, i32 3
  %10 = load %struct.Ray, ptr addrspace(5) %retval, align 16
  ret %struct.Ray %10
}

attributes #0 = { convergent mustprogress noinline nounwind optnone }
