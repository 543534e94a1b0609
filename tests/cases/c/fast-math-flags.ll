define dso_local noundef nofpclass(nan inf) float @_Z10reciprocalf(float noundef nofpclass(nan inf) %x) #0 {
entry:
  %x.addr = alloca float, align 4, addrspace(5)
  %x.addr.ascast = addrspacecast ptr addrspace(5) %x.addr to ptr
  store float %x, ptr %x.addr.ascast, align 4
  %0 = load float, ptr %x.addr.ascast, align 4
  %1 = fdiv fast float 1.000000e+00, %0
  ret float %1
}

attributes #0 = { convergent mustprogress noinline nounwind optnone "no-signed-zeros-fp-math"="true" }
