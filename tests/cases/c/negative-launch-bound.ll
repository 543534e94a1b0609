define dso_local ptx_kernel void @_Z1kv() #0 {
entry:
  ret void
}

attributes #0 = { convergent mustprogress noinline norecurse nounwind optnone "nvvm.minctasm"="2" "target-features"="+sm_90" }
