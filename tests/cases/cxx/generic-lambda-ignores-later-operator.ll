%class.anon = type { i8 }

define dso_local noundef i32 @_Z3usev() #0 {
entry:
  %ref.tmp = alloca %class.anon, align 1, addrspace(5)
  %ref.tmp.ascast = addrspacecast ptr addrspace(5) %ref.tmp to ptr
  %0 = call noundef i32 @_ZZ3usevENKUlT_E_clIiEEiS_(ptr noundef nonnull align 1 dereferenceable(1) %ref.tmp.ascast, i32 noundef 1) #1
  ret i32 %0
}

define internal noundef i32 @_ZZ3usevENKUlT_E_clIiEEiS_(ptr noundef nonnull align 1 dereferenceable(1) %this, i32 noundef %unnamed) #0 align 2 {
entry:
  %this.addr = alloca ptr, align 8, addrspace(5)
  %unnamed.addr = alloca i32, align 4, addrspace(5)
  %this.addr.ascast = addrspacecast ptr addrspace(5) %this.addr to ptr
  %unnamed.addr.ascast = addrspacecast ptr addrspace(5) %unnamed.addr to ptr
  store ptr %this, ptr %this.addr.ascast, align 8
  store i32 %unnamed, ptr %unnamed.addr.ascast, align 4
  %0 = load ptr, ptr %this.addr.ascast, align 8
  ret i32 -3
}

attributes #0 = { convergent mustprogress noinline nounwind optnone }
attributes #1 = { convergent nounwind }
