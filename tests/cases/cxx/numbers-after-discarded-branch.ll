%struct.anon = type { i8 }
%struct.Local = type { i8 }
$_Z4pickIiEiv = comdat any
$_ZZ4pickIiEivE4tile_0 = comdat any
$_ZZ4pickIiEivE4rows_0 = comdat any
$_ZZ4pickIiEivE5count = comdat any
$_ZZ4pickIiEivEN5Local1fE_0v = comdat any
$_ZZ4pickIiEivENUt0_1fEv = comdat any
@_ZZ4pickIiEivE4tile_0 = linkonce_odr addrspace(3) global i32 undef, comdat, align 4
@_ZZ4pickIiEivE4rows_0 = linkonce_odr addrspace(1) global i32 0, comdat, align 4
@_ZZ4pickIiEivE5count = linkonce_odr addrspace(1) global i32 0, comdat, align 4
@_ZZL6hiddenIiEivE5count = internal addrspace(1) global i32 0, align 4

define dso_local noundef i32 @_Z3usev() #0 {
entry:
  %0 = call noundef i32 @_Z4pickIiEiv() #1
  %1 = call noundef i32 @_ZL6hiddenIiEiv() #1
  %2 = add nsw i32 %0, %1
  ret i32 %2
}

define linkonce_odr noundef i32 @_Z4pickIiEiv() #0 comdat {
entry:
  %unnamed = alloca %struct.anon, align 1, addrspace(5)
  %ref.tmp = alloca %struct.Local, align 1, addrspace(5)
  %unnamed.ascast = addrspacecast ptr addrspace(5) %unnamed to ptr
  %ref.tmp.ascast = addrspacecast ptr addrspace(5) %ref.tmp to ptr
  %0 = load i32, ptr addrspacecast (ptr addrspace(3) @_ZZ4pickIiEivE4tile_0 to ptr), align 4
  %1 = load i32, ptr addrspacecast (ptr addrspace(1) @_ZZ4pickIiEivE4rows_0 to ptr), align 4
  %2 = add nsw i32 %0, %1
  %3 = load i32, ptr addrspacecast (ptr addrspace(1) @_ZZ4pickIiEivE5count to ptr), align 4
  %4 = add nsw i32 %2, %3
  %5 = call noundef i32 @_ZZ4pickIiEivEN5Local1fE_0v(ptr noundef nonnull align 1 dereferenceable(1) %ref.tmp.ascast) #1
  %6 = add nsw i32 %4, %5
  %7 = call noundef i32 @_ZZ4pickIiEivENUt0_1fEv(ptr noundef nonnull align 1 dereferenceable(1) %unnamed.ascast) #1
  %8 = add nsw i32 %6, %7
  ret i32 %8
}

define internal noundef i32 @_ZL6hiddenIiEiv() #0 {
entry:
  %0 = load i32, ptr addrspacecast (ptr addrspace(1) @_ZZL6hiddenIiEivE5count to ptr), align 4
  ret i32 %0
}

define linkonce_odr noundef i32 @_ZZ4pickIiEivEN5Local1fE_0v(ptr noundef nonnull align 1 dereferenceable(1) %this) #0 comdat align 2 {
entry:
  %this.addr = alloca ptr, align 8, addrspace(5)
  %this.addr.ascast = addrspacecast ptr addrspace(5) %this.addr to ptr
  store ptr %this, ptr %this.addr.ascast, align 8
  %0 = load ptr, ptr %this.addr.ascast, align 8
  ret i32 1
}

define linkonce_odr noundef i32 @_ZZ4pickIiEivENUt0_1fEv(ptr noundef nonnull align 1 dereferenceable(1) %this) #0 comdat align 2 {
entry:
  %this.addr = alloca ptr, align 8, addrspace(5)
  %this.addr.ascast = addrspacecast ptr addrspace(5) %this.addr to ptr
  store ptr %this, ptr %this.addr.ascast, align 8
  %0 = load ptr, ptr %this.addr.ascast, align 8
  ret i32 2
}

attributes #0 = { convergent mustprogress noinline nounwind optnone }
attributes #1 = { convergent nounwind }
