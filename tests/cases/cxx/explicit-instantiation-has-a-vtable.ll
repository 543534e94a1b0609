$_ZN5ShapeILi3EE5sidesEv = comdat any
$_ZTV5ShapeILi3EE = comdat any
$_ZTV6OnHostILi3EE = comdat any
@_ZTV5ShapeILi3EE = weak_odr unnamed_addr addrspace(1) constant { [3 x ptr addrspace(1)] } { [3 x ptr addrspace(1)] [ptr addrspace(1) null, ptr addrspace(1) null, ptr addrspace(1) addrspacecast (ptr @_ZN5ShapeILi3EE5sidesEv to ptr addrspace(1))] }, comdat, align 8
@_ZTV6OnHostILi3EE = weak_odr unnamed_addr addrspace(1) constant { [3 x ptr addrspace(1)] } zeroinitializer, comdat, align 8

define internal noundef i32 @_ZN5ShapeILi3EE5sidesEv(ptr noundef nonnull align 8 dereferenceable(8) %this) unnamed_addr #0 comdat align 2 {
entry:
  %this.addr = alloca ptr, align 8, addrspace(5)
  %this.addr.ascast = addrspacecast ptr addrspace(5) %this.addr to ptr
  store ptr %this, ptr %this.addr.ascast, align 8
  %0 = load ptr, ptr %this.addr.ascast, align 8
  ret i32 3
}

attributes #0 = { convergent mustprogress noinline nounwind optnone }
