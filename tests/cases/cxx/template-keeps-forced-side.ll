%struct.Both = type { i8 }
%struct.Split = type { i8 }
$_ZN4BothIiE3getEv = comdat any
$_ZN5SplitIiE3getEi = comdat any

define dso_local noundef i32 @_Z3usev() #0 {
entry:
  %ref.tmp = alloca %struct.Both, align 1, addrspace(5)
  %ref.tmp.1 = alloca %struct.Split, align 1, addrspace(5)
  %ref.tmp.ascast = addrspacecast ptr addrspace(5) %ref.tmp to ptr
  %ref.tmp.3.ascast = addrspacecast ptr addrspace(5) %ref.tmp.1 to ptr
  %0 = call noundef i32 @_ZN4BothIiE3getEv(ptr noundef nonnull align 1 dereferenceable(1) %ref.tmp.ascast) #1
  %1 = call noundef i32 @_ZN5SplitIiE3getEi(ptr noundef nonnull align 1 dereferenceable(1) %ref.tmp.3.ascast, i32 noundef 0) #1
  %2 = add nsw i32 %0, %1
  ret i32 %2
}

define linkonce_odr noundef i32 @_ZN4BothIiE3getEv(ptr noundef nonnull align 1 dereferenceable(1) %this) #0 comdat align 2 {
entry:
  %this.addr = alloca ptr, align 8, addrspace(5)
  %this.addr.ascast = addrspacecast ptr addrspace(5) %this.addr to ptr
  store ptr %this, ptr %this.addr.ascast, align 8
  %0 = load ptr, ptr %this.addr.ascast, align 8
  ret i32 1
}

define linkonce_odr noundef i32 @_ZN5SplitIiE3getEi(ptr noundef nonnull align 1 dereferenceable(1) %this, i32 noundef %unnamed) #0 comdat align 2 {
entry:
  %this.addr = alloca ptr, align 8, addrspace(5)
  %unnamed.addr = alloca i32, align 4, addrspace(5)
  %this.addr.ascast = addrspacecast ptr addrspace(5) %this.addr to ptr
  %unnamed.addr.ascast = addrspacecast ptr addrspace(5) %unnamed.addr to ptr
  store ptr %this, ptr %this.addr.ascast, align 8
  store i32 %unnamed, ptr %unnamed.addr.ascast, align 4
  %0 = load ptr, ptr %this.addr.ascast, align 8
  ret i32 3
}

attributes #0 = { convergent mustprogress noinline nounwind optnone }
attributes #1 = { convergent nounwind }
