%struct.Local = type { i8 }
%class.anon = type { i8 }
$_Z5outerIiEiv = comdat any
$_ZZ5outerIiEivEN5Local1fEv = comdat any

define dso_local noundef i32 @_Z3usev() #0 {
entry:
  %0 = call noundef i32 @_Z5outerIiEiv() #1
  ret i32 %0
}

define linkonce_odr noundef i32 @_Z5outerIiEiv() #0 comdat {
entry:
  %ref.tmp = alloca %struct.Local, align 1, addrspace(5)
  %ref.tmp.ascast = addrspacecast ptr addrspace(5) %ref.tmp to ptr
  %0 = call noundef i32 @_ZZ5outerIiEivEN5Local1fEv(ptr noundef nonnull align 1 dereferenceable(1) %ref.tmp.ascast) #1
  ret i32 %0
}

define linkonce_odr noundef i32 @_ZZ5outerIiEivEN5Local1fEv(ptr noundef nonnull align 1 dereferenceable(1) %this) #0 comdat align 2 {
entry:
  %this.addr = alloca ptr, align 8, addrspace(5)
  %ref.tmp = alloca %class.anon, align 1, addrspace(5)
  %this.addr.ascast = addrspacecast ptr addrspace(5) %this.addr to ptr
  %ref.tmp.ascast = addrspacecast ptr addrspace(5) %ref.tmp to ptr
  store ptr %this, ptr %this.addr.ascast, align 8
  %0 = load ptr, ptr %this.addr.ascast, align 8
  %1 = call noundef i32 @_ZZZ5outerIiEivEN5Local1fEvENKUlT_E_clIiEEDaS1_(ptr noundef nonnull align 1 dereferenceable(1) %ref.tmp.ascast, i32 noundef 1) #1
  ret i32 %1
}

define internal noundef i32 @_ZZZ5outerIiEivEN5Local1fEvENKUlT_E_clIiEEDaS1_(ptr noundef nonnull align 1 dereferenceable(1) %this, i32 noundef %x) #0 align 2 {
entry:
  %this.addr = alloca ptr, align 8, addrspace(5)
  %x.addr = alloca i32, align 4, addrspace(5)
  %this.addr.ascast = addrspacecast ptr addrspace(5) %this.addr to ptr
  %x.addr.ascast = addrspacecast ptr addrspace(5) %x.addr to ptr
  store ptr %this, ptr %this.addr.ascast, align 8
  store i32 %x, ptr %x.addr.ascast, align 4
  %0 = load ptr, ptr %this.addr.ascast, align 8
  %1 = load i32, ptr %x.addr.ascast, align 4
  ret i32 %1
}

attributes #0 = { convergent mustprogress noinline nounwind optnone }
attributes #1 = { convergent nounwind }
