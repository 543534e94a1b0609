%struct.Holder = type { i8 }
$_ZN6HolderIfEC1Ef = comdat any
$_ZN6HolderIfEC2Ef = comdat any

define dso_local void @_Z3usev() #0 {
entry:
  %holder = alloca %struct.Holder, align 1, addrspace(5)
  %holder.ascast = addrspacecast ptr addrspace(5) %holder to ptr
  call void @_ZN6HolderIfEC1Ef(ptr noundef nonnull align 1 dereferenceable(1) %holder.ascast, float noundef 1.000000e+00) #1
  ret void
}

define linkonce_odr void @_ZN6HolderIfEC1Ef(ptr noundef nonnull align 1 dereferenceable(1) %this, float noundef %unnamed) unnamed_addr #0 comdat align 2 {
entry:
  %this.addr = alloca ptr, align 8, addrspace(5)
  %unnamed.addr = alloca float, align 4, addrspace(5)
  %this.addr.ascast = addrspacecast ptr addrspace(5) %this.addr to ptr
  %unnamed.addr.ascast = addrspacecast ptr addrspace(5) %unnamed.addr to ptr
  store ptr %this, ptr %this.addr.ascast, align 8
  store float %unnamed, ptr %unnamed.addr.ascast, align 4
  %0 = load ptr, ptr %this.addr.ascast, align 8
  %1 = load float, ptr %unnamed.addr.ascast, align 4
  call void @_ZN6HolderIfEC2Ef(ptr noundef nonnull align 1 dereferenceable(1) %0, float noundef %1) #1
  ret void
}

define linkonce_odr void @_ZN6HolderIfEC2Ef(ptr noundef nonnull align 1 dereferenceable(1) %this, float noundef %unnamed) unnamed_addr #0 comdat align 2 {
entry:
  %this.addr = alloca ptr, align 8, addrspace(5)
  %unnamed.addr = alloca float, align 4, addrspace(5)
  %this.addr.ascast = addrspacecast ptr addrspace(5) %this.addr to ptr
  %unnamed.addr.ascast = addrspacecast ptr addrspace(5) %unnamed.addr to ptr
  store ptr %this, ptr %this.addr.ascast, align 8
  store float %unnamed, ptr %unnamed.addr.ascast, align 4
  %0 = load ptr, ptr %this.addr.ascast, align 8
  ret void
}

attributes #0 = { convergent mustprogress noinline nounwind optnone }
attributes #1 = { convergent nounwind }
