%struct.Map = type { [128 x i8] }

define dso_local ptx_kernel void @_Z7bounded3Map(ptr noundef byval(%struct.Map) align 1 "nvvm.grid_constant" %map) #0 {
entry:
  ret void
}

define dso_local ptx_kernel void @_Z12threads_onlyv() #1 {
entry:
  ret void
}

attributes #0 = { convergent mustprogress noinline norecurse nounwind optnone "nvvm.maxclusterrank"="4" "nvvm.maxntid"="128" "nvvm.minctasm"="2" "target-features"="+sm_90a" }
attributes #1 = { convergent mustprogress noinline norecurse nounwind optnone "nvvm.maxntid"="64" "target-features"="+sm_90a" }
