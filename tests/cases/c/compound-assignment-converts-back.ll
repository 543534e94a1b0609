define dso_local void @_Z5scalePs(ptr noundef %p) #0 {
entry:
  %p.addr = alloca ptr, align 8, addrspace(5)
  %p.addr.ascast = addrspacecast ptr addrspace(5) %p.addr to ptr
  store ptr %p, ptr %p.addr.ascast, align 8
  %0 = load ptr, ptr %p.addr.ascast, align 8
  %1 = load i16, ptr %0, align 2
  %2 = sitofp contract i16 %1 to float
  %3 = fmul contract float %2, 1.500000e+00
  %4 = fptosi float %3 to i16
  store i16 %4, ptr %0, align 2
  ret void
}

attributes #0 = { convergent mustprogress noinline nounwind optnone }
