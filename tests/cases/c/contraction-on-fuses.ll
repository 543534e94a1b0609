define dso_local noundef float @_Z15square_plus_onef(float noundef %x) #0 {
entry:
  %x.addr = alloca float, align 4, addrspace(5)
  %x.addr.ascast = addrspacecast ptr addrspace(5) %x.addr to ptr
  store float %x, ptr %x.addr.ascast, align 4
  %0 = load float, ptr %x.addr.ascast, align 4
  %1 = load float, ptr %x.addr.ascast, align 4
  %2 = call float @llvm.fmuladd.f32(float %0, float %1, float 1.000000e+00)
  ret float %2
}

attributes #0 = { convergent mustprogress noinline nounwind optnone }
