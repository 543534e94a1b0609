%class.anon = type { i32, i32 }
%class.anon.0 = type { i8 }
%class.anon.1 = type { i32 }
%class.anon.2 = type { ptr }
@_ZL5limit = internal addrspace(4) constant i32 3, align 4

define dso_local noundef i32 @_Z3useiRKi(i32 noundef %n, ptr noundef nonnull align 4 dereferenceable(4) %unknown) #0 {
entry:
  %retval = alloca i32, align 4, addrspace(5)
  %n.addr = alloca i32, align 4, addrspace(5)
  %unknown.addr = alloca ptr, align 8, addrspace(5)
  %bound = alloca ptr, align 8, addrspace(5)
  %late = alloca %class.anon, align 4, addrspace(5)
  %generic = alloca %class.anon.0, align 1, addrspace(5)
  %ref.tmp = alloca %class.anon.1, align 4, addrspace(5)
  %n.addr.ascast = addrspacecast ptr addrspace(5) %n.addr to ptr
  %unknown.addr.ascast = addrspacecast ptr addrspace(5) %unknown.addr to ptr
  %bound.ascast = addrspacecast ptr addrspace(5) %bound to ptr
  %late.ascast = addrspacecast ptr addrspace(5) %late to ptr
  %generic.ascast = addrspacecast ptr addrspace(5) %generic to ptr
  %ref.tmp.ascast = addrspacecast ptr addrspace(5) %ref.tmp to ptr
  store i32 %n, ptr %n.addr.ascast, align 4
  store ptr %unknown, ptr %unknown.addr.ascast, align 8
  store ptr addrspacecast (ptr addrspace(4) @_ZL5limit to ptr), ptr %bound.ascast, align 8
  %0 = getelementptr inbounds nuw %class.anon, ptr %late.ascast, i32 0, i32 0
  %1 = load i32, ptr %n.addr.ascast, align 4
  store i32 %1, ptr %0, align 4
  %2 = getelementptr inbounds nuw %class.anon, ptr %late.ascast, i32 0, i32 1
  store i32 3, ptr %2, align 4
  %3 = load ptr, ptr %unknown.addr.ascast, align 8, !nonnull !0, !align !1
  br i1 true, label %if.then, label %if.end
if.then:
  %4 = getelementptr inbounds nuw %class.anon.1, ptr %ref.tmp.ascast, i32 0, i32 0
  store i32 3, ptr %4, align 4
  %5 = call noundef i32 @_ZZ3useiRKiENKUlvE0_clEv(ptr noundef nonnull align 4 dereferenceable(4) %ref.tmp.ascast) #1
  store i32 %5, ptr addrspace(5) %retval, align 4
  br label %return
if.end:
  store i32 1, ptr addrspace(5) %retval, align 4
  br label %return
return:
  %6 = load i32, ptr addrspace(5) %retval, align 4
  ret i32 %6
}

define internal noundef i32 @_ZZ3useiRKiENKUlvE0_clEv(ptr noundef nonnull align 4 dereferenceable(4) %this) #0 align 2 {
entry:
  %this.addr = alloca ptr, align 8, addrspace(5)
  %ref.tmp = alloca %class.anon.2, align 8, addrspace(5)
  %this.addr.ascast = addrspacecast ptr addrspace(5) %this.addr to ptr
  %ref.tmp.ascast = addrspacecast ptr addrspace(5) %ref.tmp to ptr
  store ptr %this, ptr %this.addr.ascast, align 8
  %0 = load ptr, ptr %this.addr.ascast, align 8
  %1 = getelementptr inbounds nuw %class.anon.2, ptr %ref.tmp.ascast, i32 0, i32 0
  %2 = getelementptr inbounds nuw %class.anon.1, ptr %0, i32 0, i32 0
  store ptr %2, ptr %1, align 8
  %3 = call noundef i32 @_ZZZ3useiRKiENKUlvE0_clEvENKUlvE_clEv(ptr noundef nonnull align 8 dereferenceable(8) %ref.tmp.ascast) #1
  ret i32 %3
}

define internal noundef i32 @_ZZZ3useiRKiENKUlvE0_clEvENKUlvE_clEv(ptr noundef nonnull align 8 dereferenceable(8) %this) #0 align 2 {
entry:
  %this.addr = alloca ptr, align 8, addrspace(5)
  %this.addr.ascast = addrspacecast ptr addrspace(5) %this.addr to ptr
  store ptr %this, ptr %this.addr.ascast, align 8
  %0 = load ptr, ptr %this.addr.ascast, align 8
  ret i32 3
}

attributes #0 = { convergent mustprogress noinline nounwind optnone }
attributes #1 = { convergent nounwind }
!0 = !{}
!1 = !{i64 4}
