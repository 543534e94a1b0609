%class.anon = type { i8 }

define dso_local void @_Z4callv() #0 {
entry:
  %ignore = alloca %class.anon, align 1, addrspace(5)
  %ignore.ascast = addrspacecast ptr addrspace(5) %ignore to ptr
  call void @_ZZ4callvENKUlT_E_clIiEEDaS_(ptr noundef nonnull align 1 dereferenceable(1) %ignore.ascast, i32 noundef 1) #1
  call void @_ZZ4callvENKUlT_E_clIfEEDaS_(ptr noundef nonnull align 1 dereferenceable(1) %ignore.ascast, float noundef 1.000000e+00) #1
  ret void
}

define internal void @_ZZ4callvENKUlT_E_clIiEEDaS_(ptr noundef nonnull align 1 dereferenceable(1) %this, i32 noundef %unnamed) #0 align 2 {
entry:
  %this.addr = alloca ptr, align 8, addrspace(5)
  %unnamed.addr = alloca i32, align 4, addrspace(5)
  %this.addr.ascast = addrspacecast ptr addrspace(5) %this.addr to ptr
  %unnamed.addr.ascast = addrspacecast ptr addrspace(5) %unnamed.addr to ptr
  store ptr %this, ptr %this.addr.ascast, align 8
  store i32 %unnamed, ptr %unnamed.addr.ascast, align 4
  %0 = load ptr, ptr %this.addr.ascast, align 8
  ret void
}

define internal void @_ZZ4callvENKUlT_E_clIfEEDaS_(ptr noundef nonnull align 1 dereferenceable(1) %this, float noundef %unnamed) #0 align 2 {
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
