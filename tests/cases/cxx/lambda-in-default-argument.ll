%struct.Box = type { i8 }
%class.anon = type { i8 }
%class.anon.0 = type { i8 }
%class.anon.1 = type { i8 }
%class.anon.2 = type { i8 }
$_ZZN3Box3getEiiEd0_NKUlvE_clEv = comdat any
$_ZZN3Box3getEiiEd_NKUlvE_clEv = comdat any

define dso_local noundef i32 @_Z3use3Box() #0 {
entry:
  %box = alloca %struct.Box, align 1, addrspace(5)
  %ref.tmp = alloca %class.anon, align 1, addrspace(5)
  %ref.tmp.1 = alloca %class.anon.0, align 1, addrspace(5)
  %ref.tmp.2 = alloca %class.anon.1, align 1, addrspace(5)
  %ref.tmp.3 = alloca %class.anon.2, align 1, addrspace(5)
  %ref.tmp.ascast = addrspacecast ptr addrspace(5) %ref.tmp to ptr
  %ref.tmp.4.ascast = addrspacecast ptr addrspace(5) %ref.tmp.1 to ptr
  %ref.tmp.7.ascast = addrspacecast ptr addrspace(5) %ref.tmp.2 to ptr
  %ref.tmp.11.ascast = addrspacecast ptr addrspace(5) %ref.tmp.3 to ptr
  %0 = addrspacecast ptr addrspace(5) %box to ptr
  %1 = call noundef i32 @_ZZN3Box3getEiiEd0_NKUlvE_clEv(ptr noundef nonnull align 1 dereferenceable(1) %ref.tmp.ascast) #1
  %2 = call noundef i32 @_ZZN3Box3getEiiEd_NKUlvE_clEv(ptr noundef nonnull align 1 dereferenceable(1) %ref.tmp.4.ascast) #1
  %3 = call noundef i32 @_ZN3Box3getEii(ptr noundef nonnull align 1 dereferenceable(1) %0, i32 noundef %1, i32 noundef %2) #1
  %4 = call noundef i32 @_ZNKUlvE0_clEv(ptr noundef nonnull align 1 dereferenceable(1) %ref.tmp.7.ascast) #1
  %5 = call noundef i32 @_Z5plaini(i32 noundef %4) #1
  %6 = add nsw i32 %3, %5
  %7 = call noundef i32 @_ZZ7genericIiEiT_iENKUlvE_clEv(ptr noundef nonnull align 1 dereferenceable(1) %ref.tmp.11.ascast) #1
  %8 = call noundef i32 @_Z7genericIiEiT_i(i32 noundef 1, i32 noundef %7) #1
  %9 = add nsw i32 %6, %8
  ret i32 %9
}
declare noundef i32 @_ZN3Box3getEii(ptr noundef nonnull align 1 dereferenceable(1), i32 noundef, i32 noundef) #2

define linkonce_odr noundef i32 @_ZZN3Box3getEiiEd0_NKUlvE_clEv(ptr noundef nonnull align 1 dereferenceable(1) %this) #0 comdat align 2 {
entry:
  %this.addr = alloca ptr, align 8, addrspace(5)
  %this.addr.ascast = addrspacecast ptr addrspace(5) %this.addr to ptr
  store ptr %this, ptr %this.addr.ascast, align 8
  %0 = load ptr, ptr %this.addr.ascast, align 8
  ret i32 1
}

define linkonce_odr noundef i32 @_ZZN3Box3getEiiEd_NKUlvE_clEv(ptr noundef nonnull align 1 dereferenceable(1) %this) #0 comdat align 2 {
entry:
  %this.addr = alloca ptr, align 8, addrspace(5)
  %this.addr.ascast = addrspacecast ptr addrspace(5) %this.addr to ptr
  store ptr %this, ptr %this.addr.ascast, align 8
  %0 = load ptr, ptr %this.addr.ascast, align 8
  ret i32 2
}
declare noundef i32 @_Z5plaini(i32 noundef) #2

define internal noundef i32 @_ZNKUlvE0_clEv(ptr noundef nonnull align 1 dereferenceable(1) %this) #0 align 2 {
entry:
  %this.addr = alloca ptr, align 8, addrspace(5)
  %this.addr.ascast = addrspacecast ptr addrspace(5) %this.addr to ptr
  store ptr %this, ptr %this.addr.ascast, align 8
  %0 = load ptr, ptr %this.addr.ascast, align 8
  ret i32 4
}
declare noundef i32 @_Z7genericIiEiT_i(i32 noundef, i32 noundef) #2

define internal noundef i32 @_ZZ7genericIiEiT_iENKUlvE_clEv(ptr noundef nonnull align 1 dereferenceable(1) %this) #0 align 2 {
entry:
  %this.addr = alloca ptr, align 8, addrspace(5)
  %this.addr.ascast = addrspacecast ptr addrspace(5) %this.addr to ptr
  store ptr %this, ptr %this.addr.ascast, align 8
  %0 = load ptr, ptr %this.addr.ascast, align 8
  ret i32 5
}

attributes #0 = { convergent mustprogress noinline nounwind optnone }
attributes #1 = { convergent nounwind }
attributes #2 = { convergent nounwind }
