%struct.Pair = type { i8 }
$_ZN4PairIdiEC1Edi = comdat any
$_ZN4PairIdiEC2Edi = comdat any

define dso_local void @_Z3usev() #0 {
entry:
  %counted = alloca %struct.Pair, align 1, addrspace(5)
  %counted.ascast = addrspacecast ptr addrspace(5) %counted to ptr
  call void @_ZN4PairIdiEC1Edi(ptr noundef nonnull align 1 dereferenceable(1) %counted.ascast, double noundef 1.000000e+00, i32 noundef 2) #1
  ret void
}

define linkonce_odr void @_ZN4PairIdiEC1Edi(ptr noundef nonnull align 1 dereferenceable(1) %this, double noundef %unnamed, i32 noundef %unnamed.1) unnamed_addr #0 comdat align 2 {
entry:
  %this.addr = alloca ptr, align 8, addrspace(5)
  %unnamed.addr = alloca double, align 8, addrspace(5)
  %unnamed.addr.1 = alloca i32, align 4, addrspace(5)
  %this.addr.ascast = addrspacecast ptr addrspace(5) %this.addr to ptr
  %unnamed.addr.ascast = addrspacecast ptr addrspace(5) %unnamed.addr to ptr
  %unnamed.addr.6.ascast = addrspacecast ptr addrspace(5) %unnamed.addr.1 to ptr
  store ptr %this, ptr %this.addr.ascast, align 8
  store double %unnamed, ptr %unnamed.addr.ascast, align 8
  store i32 %unnamed.1, ptr %unnamed.addr.6.ascast, align 4
  %0 = load ptr, ptr %this.addr.ascast, align 8
  %1 = load double, ptr %unnamed.addr.ascast, align 8
  %2 = load i32, ptr %unnamed.addr.6.ascast, align 4
  call void @_ZN4PairIdiEC2Edi(ptr noundef nonnull align 1 dereferenceable(1) %0, double noundef %1, i32 noundef %2) #1
  ret void
}

define linkonce_odr void @_ZN4PairIdiEC2Edi(ptr noundef nonnull align 1 dereferenceable(1) %this, double noundef %unnamed, i32 noundef %unnamed.1) unnamed_addr #0 comdat align 2 {
entry:
  %this.addr = alloca ptr, align 8, addrspace(5)
  %unnamed.addr = alloca double, align 8, addrspace(5)
  %unnamed.addr.1 = alloca i32, align 4, addrspace(5)
  %this.addr.ascast = addrspacecast ptr addrspace(5) %this.addr to ptr
  %unnamed.addr.ascast = addrspacecast ptr addrspace(5) %unnamed.addr to ptr
  %unnamed.addr.6.ascast = addrspacecast ptr addrspace(5) %unnamed.addr.1 to ptr
  store ptr %this, ptr %this.addr.ascast, align 8
  store double %unnamed, ptr %unnamed.addr.ascast, align 8
  store i32 %unnamed.1, ptr %unnamed.addr.6.ascast, align 4
  %0 = load ptr, ptr %this.addr.ascast, align 8
  ret void
}

attributes #0 = { convergent mustprogress noinline nounwind optnone }
attributes #1 = { convergent nounwind }
