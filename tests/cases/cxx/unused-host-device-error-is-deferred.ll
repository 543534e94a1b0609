define dso_local amdgpu_kernel void @_Z6kernelv() #0 {
entry:
  ret void
}

attributes #0 = { convergent mustprogress noinline norecurse nounwind optnone "amdgpu-flat-work-group-size"="1,1024" }
