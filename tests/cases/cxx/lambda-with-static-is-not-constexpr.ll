%class.anon = type { i8 }
@_ZZZ3usevENKUlvE_clEvE1n = internal addrspace(4) constant i32 8, align 4

define dso_local noundef i32 @_Z3usev() #0 {
entry:
  %ref.tmp = alloca %class.anon, align 1, addrspace(5)
  %ref.tmp.ascast = addrspacecast ptr addrspace(5) %ref.tmp to ptr
  %0 = call noundef i32 @_ZZ3usevENKUlvE_clEv(ptr noundef nonnull align 1 dereferenceable(1) %ref.tmp.ascast) #1
  %1 = icmp ne i32 %0, 0
  %2 = zext i1 %1 to i64
  %3 = select i1 %1, i32 1, i32 2
  ret i32 %3
}

define internal noundef i32 @_ZZ3usevENKUlvE_clEv(ptr noundef nonnull align 1 dereferenceable(1) %this) #0 align 2 {
entry:
  %this.addr = alloca ptr, align 8, addrspace(5)
  %this.addr.ascast = addrspacecast ptr addrspace(5) %this.addr to ptr
  store ptr %this, ptr %this.addr.ascast, align 8
  %0 = load ptr, ptr %this.addr.ascast, align 8
  ret i32 8
}

attributes #0 = { convergent mustprogress noinline nounwind optnone }
attributes #1 = { convergent nounwind }
