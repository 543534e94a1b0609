%class.anon = type { i8 }
%class.anon.0 = type { i8 }
@_ZN5innerL3oneE = internal addrspace(4) constant %class.anon undef, align 1
@_ZL3two = internal addrspace(4) constant %class.anon.0 undef, align 1

define dso_local noundef i32 @_Z3usev() #0 {
entry:
  %0 = call noundef i32 @_ZNK5innerUlvE_clEv(ptr noundef nonnull align 1 dereferenceable(1) addrspacecast (ptr addrspace(4) @_ZN5innerL3oneE to ptr)) #1
  %1 = call noundef i32 @_ZNKUlvE_clEv(ptr noundef nonnull align 1 dereferenceable(1) addrspacecast (ptr addrspace(4) @_ZL3two to ptr)) #1
  %2 = add nsw i32 %0, %1
  ret i32 %2
}

define internal noundef i32 @_ZNK5innerUlvE_clEv(ptr noundef nonnull align 1 dereferenceable(1) %this) #0 align 2 {
entry:
  %this.addr = alloca ptr, align 8, addrspace(5)
  %this.addr.ascast = addrspacecast ptr addrspace(5) %this.addr to ptr
  store ptr %this, ptr %this.addr.ascast, align 8
  %0 = load ptr, ptr %this.addr.ascast, align 8
  ret i32 1
}

define internal noundef i32 @_ZNKUlvE_clEv(ptr noundef nonnull align 1 dereferenceable(1) %this) #0 align 2 {
entry:
  %this.addr = alloca ptr, align 8, addrspace(5)
  %this.addr.ascast = addrspacecast ptr addrspace(5) %this.addr to ptr
  store ptr %this, ptr %this.addr.ascast, align 8
  %0 = load ptr, ptr %this.addr.ascast, align 8
  ret i32 2
}

attributes #0 = { convergent mustprogress noinline nounwind optnone }
attributes #1 = { convergent nounwind }
