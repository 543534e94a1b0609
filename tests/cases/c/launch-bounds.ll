define dso_local amdgpu_kernel void @_Z9unboundedv() #0 {
entry:
  ret void
}

define dso_local amdgpu_kernel void @_Z7boundedv() #1 {
entry:
  ret void
}

attributes #0 = { convergent mustprogress noinline norecurse nounwind optnone "amdgpu-flat-work-group-size"="1,1024" }
attributes #1 = { convergent mustprogress noinline norecurse nounwind optnone "amdgpu-flat-work-group-size"="1,256" "amdgpu-waves-per-eu"="2" }
