define dso_local void @_Z4foldPiPf(ptr noundef %n, ptr noundef %x) #0 {
entry:
  %n.addr = alloca ptr, align 8, addrspace(5)
  %x.addr = alloca ptr, align 8, addrspace(5)
  %early = alloca i8, align 1, addrspace(5)
  %n.addr.ascast = addrspacecast ptr addrspace(5) %n.addr to ptr
  %x.addr.ascast = addrspacecast ptr addrspace(5) %x.addr to ptr
  %early.ascast = addrspacecast ptr addrspace(5) %early to ptr
  store ptr %n, ptr %n.addr.ascast, align 8
  store ptr %x, ptr %x.addr.ascast, align 8
  %0 = load ptr, ptr %n.addr.ascast, align 8
  store i32 3, ptr %0, align 4
  %1 = load ptr, ptr %x.addr.ascast, align 8
  store float 2.000000e+00, ptr %1, align 4
  %2 = call contract float @llvm.sqrt.f32(float 4.000000e+00)
  %3 = load ptr, ptr %x.addr.ascast, align 8
  store float %2, ptr %3, align 4
  store i8 1, ptr %early.ascast, align 1
  ret void
}

attributes #0 = { convergent mustprogress noinline nounwind optnone }
