%struct.Outer = type { i8 }
%struct.Outer.0 = type { i8 }
$_ZN5OuterIiE6insideIiEEiT_i = comdat any
$_ZN5OuterIiE7outsideIiEEiT_S2_ = comdat any
$_ZN5OuterIiE7outsideIiEEiT_ = comdat any
$_ZN5OuterIcE6insideIiEEiT_i = comdat any
$_ZN5OuterIcE7outsideIiEEiT_ = comdat any

define dso_local noundef i32 @_Z3use5OuterIiES_IcE() #0 {
entry:
  %special = alloca %struct.Outer, align 1, addrspace(5)
  %general = alloca %struct.Outer.0, align 1, addrspace(5)
  %0 = addrspacecast ptr addrspace(5) %special to ptr
  %1 = addrspacecast ptr addrspace(5) %general to ptr
  %2 = call noundef i32 @_ZN5OuterIiE6insideIiEEiT_i(ptr noundef nonnull align 1 dereferenceable(1) %0, i32 noundef 0, i32 noundef 10) #1
  %3 = call noundef i32 @_ZN5OuterIiE7outsideIiEEiT_S2_(ptr noundef nonnull align 1 dereferenceable(1) %0, i32 noundef 0, i32 noundef 0) #1
  %4 = add nsw i32 %2, %3
  %5 = call noundef i32 @_ZN5OuterIiE7outsideIiEEiT_(ptr noundef nonnull align 1 dereferenceable(1) %0, i32 noundef 0) #1
  %6 = add nsw i32 %4, %5
  %7 = call noundef i32 @_ZN5OuterIcE6insideIiEEiT_i(ptr noundef nonnull align 1 dereferenceable(1) %1, i32 noundef 0, i32 noundef 10) #1
  %8 = add nsw i32 %6, %7
  %9 = call noundef i32 @_ZN5OuterIcE7outsideIiEEiT_(ptr noundef nonnull align 1 dereferenceable(1) %1, i32 noundef 0) #1
  %10 = add nsw i32 %8, %9
  ret i32 %10
}

define linkonce_odr noundef i32 @_ZN5OuterIiE6insideIiEEiT_i(ptr noundef nonnull align 1 dereferenceable(1) %this, i32 noundef %unnamed, i32 noundef %extra) #0 comdat align 2 {
entry:
  %this.addr = alloca ptr, align 8, addrspace(5)
  %unnamed.addr = alloca i32, align 4, addrspace(5)
  %extra.addr = alloca i32, align 4, addrspace(5)
  %this.addr.ascast = addrspacecast ptr addrspace(5) %this.addr to ptr
  %unnamed.addr.ascast = addrspacecast ptr addrspace(5) %unnamed.addr to ptr
  %extra.addr.ascast = addrspacecast ptr addrspace(5) %extra.addr to ptr
  store ptr %this, ptr %this.addr.ascast, align 8
  store i32 %unnamed, ptr %unnamed.addr.ascast, align 4
  store i32 %extra, ptr %extra.addr.ascast, align 4
  %0 = load ptr, ptr %this.addr.ascast, align 8
  %1 = load i32, ptr %extra.addr.ascast, align 4
  %2 = add nsw i32 2, %1
  ret i32 %2
}

define linkonce_odr noundef i32 @_ZN5OuterIiE7outsideIiEEiT_S2_(ptr noundef nonnull align 1 dereferenceable(1) %this, i32 noundef %unnamed, i32 noundef %unnamed.1) #0 comdat align 2 {
entry:
  %this.addr = alloca ptr, align 8, addrspace(5)
  %unnamed.addr = alloca i32, align 4, addrspace(5)
  %unnamed.addr.1 = alloca i32, align 4, addrspace(5)
  %this.addr.ascast = addrspacecast ptr addrspace(5) %this.addr to ptr
  %unnamed.addr.ascast = addrspacecast ptr addrspace(5) %unnamed.addr to ptr
  %unnamed.addr.6.ascast = addrspacecast ptr addrspace(5) %unnamed.addr.1 to ptr
  store ptr %this, ptr %this.addr.ascast, align 8
  store i32 %unnamed, ptr %unnamed.addr.ascast, align 4
  store i32 %unnamed.1, ptr %unnamed.addr.6.ascast, align 4
  %0 = load ptr, ptr %this.addr.ascast, align 8
  ret i32 3
}

define linkonce_odr noundef i32 @_ZN5OuterIiE7outsideIiEEiT_(ptr noundef nonnull align 1 dereferenceable(1) %this, i32 noundef %unnamed) #0 comdat align 2 {
entry:
  %this.addr = alloca ptr, align 8, addrspace(5)
  %unnamed.addr = alloca i32, align 4, addrspace(5)
  %this.addr.ascast = addrspacecast ptr addrspace(5) %this.addr to ptr
  %unnamed.addr.ascast = addrspacecast ptr addrspace(5) %unnamed.addr to ptr
  store ptr %this, ptr %this.addr.ascast, align 8
  store i32 %unnamed, ptr %unnamed.addr.ascast, align 4
  %0 = load ptr, ptr %this.addr.ascast, align 8
  ret i32 2
}

define linkonce_odr noundef i32 @_ZN5OuterIcE6insideIiEEiT_i(ptr noundef nonnull align 1 dereferenceable(1) %this, i32 noundef %unnamed, i32 noundef %extra) #0 comdat align 2 {
entry:
  %this.addr = alloca ptr, align 8, addrspace(5)
  %unnamed.addr = alloca i32, align 4, addrspace(5)
  %extra.addr = alloca i32, align 4, addrspace(5)
  %this.addr.ascast = addrspacecast ptr addrspace(5) %this.addr to ptr
  %unnamed.addr.ascast = addrspacecast ptr addrspace(5) %unnamed.addr to ptr
  %extra.addr.ascast = addrspacecast ptr addrspace(5) %extra.addr to ptr
  store ptr %this, ptr %this.addr.ascast, align 8
  store i32 %unnamed, ptr %unnamed.addr.ascast, align 4
  store i32 %extra, ptr %extra.addr.ascast, align 4
  %0 = load ptr, ptr %this.addr.ascast, align 8
  %1 = load i32, ptr %extra.addr.ascast, align 4
  %2 = add nsw i32 1, %1
  ret i32 %2
}

define linkonce_odr noundef i32 @_ZN5OuterIcE7outsideIiEEiT_(ptr noundef nonnull align 1 dereferenceable(1) %this, i32 noundef %unnamed) #0 comdat align 2 {
entry:
  %this.addr = alloca ptr, align 8, addrspace(5)
  %unnamed.addr = alloca i32, align 4, addrspace(5)
  %this.addr.ascast = addrspacecast ptr addrspace(5) %this.addr to ptr
  %unnamed.addr.ascast = addrspacecast ptr addrspace(5) %unnamed.addr to ptr
  store ptr %this, ptr %this.addr.ascast, align 8
  store i32 %unnamed, ptr %unnamed.addr.ascast, align 4
  %0 = load ptr, ptr %this.addr.ascast, align 8
  ret i32 1
}

attributes #0 = { convergent mustprogress noinline nounwind optnone }
attributes #1 = { convergent nounwind }
