define dso_local void @_Z3addPf(ptr noundef %p) #0 {
entry:
  %p.addr = alloca ptr, align 8
  %.atomictmp = alloca float, align 4
  %atomic-temp = alloca float, align 4
  store ptr %p, ptr %p.addr, align 8
  %0 = load ptr, ptr %p.addr, align 8
  store float 1.000000e+00, ptr %.atomictmp, align 4
  %1 = load float, ptr %.atomictmp, align 4
  %2 = atomicrmw fadd ptr %0, float %1 syncscope("device") monotonic, align 4
  store float %2, ptr %atomic-temp, align 4
  %3 = load float, ptr %atomic-temp, align 4
  fence syncscope("block") release
  ret void
}

attributes #0 = { convergent mustprogress noinline nounwind optnone "target-features"="+sm_90a" }
