%class.anon = type { i8 }
%class.anon.0 = type { i32, i32 }
@counter = addrspace(1) externally_initialized global i32 0, align 4
@llvm.compiler.used = @counter

define dso_local noundef i32 @_Z3usei(i32 noundef %v) #0 {
entry:
  %v.addr = alloca i32, align 4, addrspace(5)
  %alias = alloca ptr, align 8, addrspace(5)
  %top = alloca i32, align 4, addrspace(5)
  %through_reference = alloca %class.anon, align 1, addrspace(5)
  %by_the_hosts_overload = alloca %class.anon.0, align 4, addrspace(5)
  %v.addr.ascast = addrspacecast ptr addrspace(5) %v.addr to ptr
  %alias.ascast = addrspacecast ptr addrspace(5) %alias to ptr
  %top.ascast = addrspacecast ptr addrspace(5) %top to ptr
  %through_reference.ascast = addrspacecast ptr addrspace(5) %through_reference to ptr
  %by_the_hosts_overload.ascast = addrspacecast ptr addrspace(5) %by_the_hosts_overload to ptr
  store i32 %v, ptr %v.addr.ascast, align 4
  store ptr addrspacecast (ptr addrspace(1) @counter to ptr), ptr %alias.ascast, align 8
  store i32 9, ptr %top.ascast, align 4
  %0 = getelementptr inbounds nuw %class.anon.0, ptr %by_the_hosts_overload.ascast, i32 0, i32 0
  %1 = load i32, ptr %v.addr.ascast, align 4
  store i32 %1, ptr %0, align 4
  %2 = getelementptr inbounds nuw %class.anon.0, ptr %by_the_hosts_overload.ascast, i32 0, i32 1
  store i32 9, ptr %2, align 4
  %3 = call noundef i32 @_ZZ3useiENKUlvE_clEv(ptr noundef nonnull align 1 dereferenceable(1) %through_reference.ascast) #1
  %4 = call noundef i32 @_ZZ3useiENKUlvE0_clEv(ptr noundef nonnull align 4 dereferenceable(8) %by_the_hosts_overload.ascast) #1
  %5 = add nsw i32 %3, %4
  ret i32 %5
}

define internal noundef i32 @_ZZ3useiENKUlvE_clEv(ptr noundef nonnull align 1 dereferenceable(1) %this) #0 align 2 {
entry:
  %this.addr = alloca ptr, align 8, addrspace(5)
  %this.addr.ascast = addrspacecast ptr addrspace(5) %this.addr to ptr
  store ptr %this, ptr %this.addr.ascast, align 8
  %0 = load ptr, ptr %this.addr.ascast, align 8
  %1 = load i32, ptr addrspacecast (ptr addrspace(1) @counter to ptr), align 4
  ret i32 %1
}

define internal noundef i32 @_ZZ3useiENKUlvE0_clEv(ptr noundef nonnull align 4 dereferenceable(8) %this) #0 align 2 {
entry:
  %this.addr = alloca ptr, align 8, addrspace(5)
  %this.addr.ascast = addrspacecast ptr addrspace(5) %this.addr to ptr
  store ptr %this, ptr %this.addr.ascast, align 8
  %0 = load ptr, ptr %this.addr.ascast, align 8
  %1 = getelementptr inbounds nuw %class.anon.0, ptr %0, i32 0, i32 0
  %2 = load i32, ptr %1, align 4
  %3 = call noundef i32 @_Z5clampii(i32 noundef %2, i32 noundef 9) #1
  ret i32 %3
}
declare noundef i32 @_Z5clampii(i32 noundef, i32 noundef) #2

attributes #0 = { convergent mustprogress noinline nounwind optnone }
attributes #1 = { convergent nounwind }
attributes #2 = { convergent nounwind }
