define dso_local amdgpu_kernel void @_Z9clusteredv() #0 {
entry:
  ret void
}

define dso_local amdgpu_kernel void @_Z5alonev() #1 {
entry:
  ret void
}

attributes #0 = { convergent mustprogress noinline norecurse nounwind optnone "amdgpu-cluster-dims"="2,4,1" "amdgpu-flat-work-group-size"="1,1024" }
attributes #1 = { convergent mustprogress noinline norecurse nounwind optnone "amdgpu-cluster-dims"="0,0,0" "amdgpu-flat-work-group-size"="1,1024" }
