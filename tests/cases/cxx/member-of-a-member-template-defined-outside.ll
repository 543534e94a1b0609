%"struct.Outer::Inner" = type { i8 }
$_ZN5OuterIiE5InnerILi2EE4sizeEv = comdat any

define dso_local noundef i32 @_Z3twov() #0 {
entry:
  %ref.tmp = alloca %"struct.Outer::Inner", align 1, addrspace(5)
  %ref.tmp.ascast = addrspacecast ptr addrspace(5) %ref.tmp to ptr
  %0 = call noundef i32 @_ZN5OuterIiE5InnerILi2EE4sizeEv(ptr noundef nonnull align 1 dereferenceable(1) %ref.tmp.ascast) #1
  ret i32 %0
}

define linkonce_odr noundef i32 @_ZN5OuterIiE5InnerILi2EE4sizeEv(ptr noundef nonnull align 1 dereferenceable(1) %this) #0 comdat align 2 {
entry:
  %this.addr = alloca ptr, align 8, addrspace(5)
  %this.addr.ascast = addrspacecast ptr addrspace(5) %this.addr to ptr
  store ptr %this, ptr %this.addr.ascast, align 8
  %0 = load ptr, ptr %this.addr.ascast, align 8
  ret i32 2
}

attributes #0 = { convergent mustprogress noinline nounwind optnone }
attributes #1 = { convergent nounwind }
