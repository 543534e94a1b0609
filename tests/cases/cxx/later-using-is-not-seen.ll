%class.anon = type { i8 }
$_ZN3app3runIiEEiT_ = comdat any

define dso_local noundef i32 @_Z3usev() #0 {
entry:
  %inner = alloca %class.anon, align 1, addrspace(5)
  %inner.ascast = addrspacecast ptr addrspace(5) %inner to ptr
  %0 = call noundef i32 @_ZN3app3runIiEEiT_(i32 noundef 1) #1
  %1 = call noundef i32 @_ZZ3usevENKUlT_E_clIiEEDaS_(ptr noundef nonnull align 1 dereferenceable(1) %inner.ascast, i32 noundef 1) #1
  %2 = add nsw i32 %0, %1
  ret i32 %2
}

define linkonce_odr noundef i32 @_ZN3app3runIiEEiT_(i32 noundef %t) #0 comdat {
entry:
  %t.addr = alloca i32, align 4, addrspace(5)
  %t.addr.ascast = addrspacecast ptr addrspace(5) %t.addr to ptr
  store i32 %t, ptr %t.addr.ascast, align 4
  %0 = load i32, ptr %t.addr.ascast, align 4
  %1 = sext i32 %0 to i64
  %2 = call noundef i32 @_Z5scalel(i64 noundef %1) #1
  %3 = add nsw i32 %2, 1
  ret i32 %3
}

define internal noundef i32 @_ZZ3usevENKUlT_E_clIiEEDaS_(ptr noundef nonnull align 1 dereferenceable(1) %this, i32 noundef %v) #0 align 2 {
entry:
  %this.addr = alloca ptr, align 8, addrspace(5)
  %v.addr = alloca i32, align 4, addrspace(5)
  %this.addr.ascast = addrspacecast ptr addrspace(5) %this.addr to ptr
  %v.addr.ascast = addrspacecast ptr addrspace(5) %v.addr to ptr
  store ptr %this, ptr %this.addr.ascast, align 8
  store i32 %v, ptr %v.addr.ascast, align 4
  %0 = load ptr, ptr %this.addr.ascast, align 8
  %1 = load i32, ptr %v.addr.ascast, align 4
  %2 = load i32, ptr %v.addr.ascast, align 4
  %3 = call noundef i32 @_Z5scaleii(i32 noundef %1, i32 noundef %2) #1
  %4 = add nsw i32 %3, 1
  ret i32 %4
}
declare noundef i32 @_Z5scalel(i64 noundef) #2
declare noundef i32 @_Z5scaleii(i32 noundef, i32 noundef) #2

attributes #0 = { convergent mustprogress noinline nounwind optnone }
attributes #1 = { convergent nounwind }
attributes #2 = { convergent nounwind }
