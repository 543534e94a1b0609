%struct.Polymorphic = type { ptr }
%struct.Box = type { %struct.Polymorphic }
$_ZN3BoxI5EmptyLi4EE4pickEi = comdat any
$_ZN3BoxI5EmptyLi4EE4pickEl = comdat any
$_ZN3BoxI5EmptyLi4EE2idEv = comdat any
$_ZNK3BoxI5EmptyLi4EEixEi = comdat any
$_ZNK3BoxI5EmptyLi4EE6hiddenEv = comdat any
$_ZN3BoxI5EmptyLi4EE7specialEv = comdat any
$_ZN3BoxI5EmptyLi4EE7outsideEv = comdat any
$_ZNK3BoxI5EmptyLi4EE3addILi1EEEiv = comdat any
$_ZN3BoxI5EmptyLi2EE7outsideEv = comdat any
$_ZN3BoxI11PolymorphicLi6EEC1Ev = comdat any
$_ZN3BoxI5EmptyLi2EE4pickEl = comdat any
$_ZNK3BoxI5EmptyLi2EEixEi = comdat any
$_ZN7Derived4bothEv = comdat any
$_ZN5Plain4pickEc = comdat any
$_ZN5MixedIJ5PlainEE4pickEi = comdat any
$_ZNK3BoxI5EmptyLi5EE3addILi2EEEiv = comdat any
$_ZN3BoxI5EmptyLi5EE4pickEl = comdat any
$_ZNK3BoxI5EmptyLi2EE3addILi1EEEiv = comdat any
$_ZN3BoxI11PolymorphicLi6EEC2Ev = comdat any
$_ZN11PolymorphicC2Ev = comdat any
$_ZTV3BoxI11PolymorphicLi6EE = comdat any
$_ZN3BoxI11PolymorphicLi6EE2idEv = comdat any
$_ZTV11Polymorphic = comdat any
$_ZN11Polymorphic2idEv = comdat any
$_ZNK3BoxI5EmptyLi2EE6hiddenEv = comdat any
@_ZTV3BoxI11PolymorphicLi6EE = linkonce_odr unnamed_addr addrspace(1) constant { [3 x ptr addrspace(1)] } { [3 x ptr addrspace(1)] [ptr addrspace(1) null, ptr addrspace(1) null, ptr addrspace(1) addrspacecast (ptr @_ZN3BoxI11PolymorphicLi6EE2idEv to ptr addrspace(1))] }, comdat, align 8
@_ZTV11Polymorphic = linkonce_odr unnamed_addr addrspace(1) constant { [3 x ptr addrspace(1)] } { [3 x ptr addrspace(1)] [ptr addrspace(1) null, ptr addrspace(1) null, ptr addrspace(1) addrspacecast (ptr @_ZN11Polymorphic2idEv to ptr addrspace(1))] }, comdat, align 8

define dso_local noundef i32 @_ZN3BoxI5EmptyLi3EE7specialEv(ptr noundef nonnull align 1 dereferenceable(1) %this) #0 align 2 {
entry:
  %this.addr = alloca ptr, align 8, addrspace(5)
  %this.addr.ascast = addrspacecast ptr addrspace(5) %this.addr to ptr
  store ptr %this, ptr %this.addr.ascast, align 8
  %0 = load ptr, ptr %this.addr.ascast, align 8
  ret i32 33
}

define internal noundef i32 @_ZN3BoxI5EmptyLi4EE4pickEi(i32 noundef %unnamed) #0 comdat align 2 {
entry:
  %unnamed.addr = alloca i32, align 4, addrspace(5)
  %unnamed.addr.ascast = addrspacecast ptr addrspace(5) %unnamed.addr to ptr
  store i32 %unnamed, ptr %unnamed.addr.ascast, align 4
  ret i32 4
}

define internal noundef i32 @_ZN3BoxI5EmptyLi4EE4pickEl(i64 noundef %unnamed) #0 comdat align 2 {
entry:
  %unnamed.addr = alloca i64, align 8, addrspace(5)
  %unnamed.addr.ascast = addrspacecast ptr addrspace(5) %unnamed.addr to ptr
  store i64 %unnamed, ptr %unnamed.addr.ascast, align 8
  ret i32 8
}

define internal noundef i32 @_ZN3BoxI5EmptyLi4EE2idEv(ptr noundef nonnull align 1 dereferenceable(1) %this) #0 comdat align 2 {
entry:
  %this.addr = alloca ptr, align 8, addrspace(5)
  %this.addr.ascast = addrspacecast ptr addrspace(5) %this.addr to ptr
  store ptr %this, ptr %this.addr.ascast, align 8
  %0 = load ptr, ptr %this.addr.ascast, align 8
  ret i32 4
}

define internal noundef i32 @_ZNK3BoxI5EmptyLi4EEixEi(ptr noundef nonnull align 1 dereferenceable(1) %this, i32 noundef %i) #0 comdat align 2 {
entry:
  %this.addr = alloca ptr, align 8, addrspace(5)
  %i.addr = alloca i32, align 4, addrspace(5)
  %this.addr.ascast = addrspacecast ptr addrspace(5) %this.addr to ptr
  %i.addr.ascast = addrspacecast ptr addrspace(5) %i.addr to ptr
  store ptr %this, ptr %this.addr.ascast, align 8
  store i32 %i, ptr %i.addr.ascast, align 4
  %0 = load ptr, ptr %this.addr.ascast, align 8
  %1 = call noundef i32 @_ZNK3BoxI5EmptyLi4EE6hiddenEv(ptr noundef nonnull align 1 dereferenceable(1) %0) #1
  %2 = load i32, ptr %i.addr.ascast, align 4
  %3 = add nsw i32 %1, %2
  ret i32 %3
}

define internal noundef i32 @_ZNK3BoxI5EmptyLi4EE6hiddenEv(ptr noundef nonnull align 1 dereferenceable(1) %this) #0 comdat align 2 {
entry:
  %this.addr = alloca ptr, align 8, addrspace(5)
  %this.addr.ascast = addrspacecast ptr addrspace(5) %this.addr to ptr
  store ptr %this, ptr %this.addr.ascast, align 8
  %0 = load ptr, ptr %this.addr.ascast, align 8
  ret i32 4
}

define internal noundef i32 @_ZN3BoxI5EmptyLi4EE7specialEv(ptr noundef nonnull align 1 dereferenceable(1) %this) #0 comdat align 2 {
entry:
  %this.addr = alloca ptr, align 8, addrspace(5)
  %this.addr.ascast = addrspacecast ptr addrspace(5) %this.addr to ptr
  store ptr %this, ptr %this.addr.ascast, align 8
  %0 = load ptr, ptr %this.addr.ascast, align 8
  ret i32 0
}

define internal noundef i32 @_ZN3BoxI5EmptyLi4EE7outsideEv(ptr noundef nonnull align 1 dereferenceable(1) %this) #0 comdat align 2 {
entry:
  %this.addr = alloca ptr, align 8, addrspace(5)
  %this.addr.ascast = addrspacecast ptr addrspace(5) %this.addr to ptr
  store ptr %this, ptr %this.addr.ascast, align 8
  %0 = load ptr, ptr %this.addr.ascast, align 8
  %1 = call noundef i32 @_ZNK3BoxI5EmptyLi4EE3addILi1EEEiv(ptr noundef nonnull align 1 dereferenceable(1) %0) #1
  ret i32 %1
}

define linkonce_odr noundef i32 @_ZNK3BoxI5EmptyLi4EE3addILi1EEEiv(ptr noundef nonnull align 1 dereferenceable(1) %this) #0 comdat align 2 {
entry:
  %this.addr = alloca ptr, align 8, addrspace(5)
  %this.addr.ascast = addrspacecast ptr addrspace(5) %this.addr to ptr
  store ptr %this, ptr %this.addr.ascast, align 8
  %0 = load ptr, ptr %this.addr.ascast, align 8
  ret i32 5
}

define dso_local noundef i32 @_Z3useR3BoxI5EmptyLi2EERS_IS0_Li3EER7DerivedR5MixedIJ5PlainEE(ptr noundef nonnull align 1 dereferenceable(1) %a, ptr noundef nonnull align 1 dereferenceable(1) %b, ptr noundef nonnull align 1 dereferenceable(1) %d, ptr noundef nonnull align 1 dereferenceable(1) %m) #0 {
entry:
  %a.addr = alloca ptr, align 8, addrspace(5)
  %b.addr = alloca ptr, align 8, addrspace(5)
  %d.addr = alloca ptr, align 8, addrspace(5)
  %m.addr = alloca ptr, align 8, addrspace(5)
  %member = alloca { i64, i64 }, align 8, addrspace(5)
  %overriding = alloca %struct.Box, align 8, addrspace(5)
  %base = alloca ptr, align 8, addrspace(5)
  %a.addr.ascast = addrspacecast ptr addrspace(5) %a.addr to ptr
  %b.addr.ascast = addrspacecast ptr addrspace(5) %b.addr to ptr
  %d.addr.ascast = addrspacecast ptr addrspace(5) %d.addr to ptr
  %m.addr.ascast = addrspacecast ptr addrspace(5) %m.addr to ptr
  %member.ascast = addrspacecast ptr addrspace(5) %member to ptr
  %overriding.ascast = addrspacecast ptr addrspace(5) %overriding to ptr
  %base.ascast = addrspacecast ptr addrspace(5) %base to ptr
  store ptr %a, ptr %a.addr.ascast, align 8
  store ptr %b, ptr %b.addr.ascast, align 8
  store ptr %d, ptr %d.addr.ascast, align 8
  store ptr %m, ptr %m.addr.ascast, align 8
  store { i64, i64 } { i64 ptrtoint (ptr @_ZN3BoxI5EmptyLi2EE7outsideEv to i64), i64 0 }, ptr %member.ascast, align 8
  call void @_ZN3BoxI11PolymorphicLi6EEC1Ev(ptr noundef nonnull align 8 dereferenceable(8) %overriding.ascast) #1
  store ptr %overriding.ascast, ptr %base.ascast, align 8
  %0 = load ptr, ptr %a.addr.ascast, align 8, !nonnull !0
  %1 = call noundef i32 @_ZN3BoxI5EmptyLi2EE4pickEl(i64 noundef 1) #1
  %2 = sext i32 %1 to i64
  %3 = add i64 %2, 3
  %4 = load ptr, ptr %a.addr.ascast, align 8, !nonnull !0
  %5 = load { i64, i64 }, ptr %member.ascast, align 8
  %6 = extractvalue { i64, i64 } %5, 1
  %7 = getelementptr inbounds i8, ptr %4, i64 %6
  %8 = extractvalue { i64, i64 } %5, 0
  %9 = and i64 %8, 1
  %10 = icmp ne i64 %9, 0
  br i1 %10, label %memptr.virtual, label %memptr.nonvirtual
memptr.virtual:
  %11 = load ptr addrspace(1), ptr %7, align 8
  %12 = sub i64 %8, 1
  %13 = getelementptr i8, ptr addrspace(1) %11, i64 %12, !nosanitize !0
  %14 = load ptr, ptr addrspace(1) %13, align 8, !nosanitize !0
  br label %memptr.end
memptr.nonvirtual:
  %15 = inttoptr i64 %8 to ptr
  br label %memptr.end
memptr.end:
  %16 = phi ptr [ %14, %memptr.virtual ], [ %15, %memptr.nonvirtual ]
  %17 = call noundef i32 %16(ptr noundef nonnull align 1 dereferenceable(1) %7) #2
  %18 = sext i32 %17 to i64
  %19 = add i64 %3, %18
  %20 = load ptr, ptr %a.addr.ascast, align 8, !nonnull !0
  %21 = call noundef i32 @_ZNK3BoxI5EmptyLi2EEixEi(ptr noundef nonnull align 1 dereferenceable(1) %20, i32 noundef 1) #1
  %22 = sext i32 %21 to i64
  %23 = add i64 %19, %22
  %24 = load ptr, ptr %b.addr.ascast, align 8, !nonnull !0
  %25 = call noundef i32 @_ZN3BoxI5EmptyLi3EE7specialEv(ptr noundef nonnull align 1 dereferenceable(1) %24) #1
  %26 = sext i32 %25 to i64
  %27 = add i64 %23, %26
  %28 = load ptr, ptr %d.addr.ascast, align 8, !nonnull !0
  %29 = call noundef i32 @_ZN7Derived4bothEv(ptr noundef nonnull align 1 dereferenceable(1) %28) #1
  %30 = sext i32 %29 to i64
  %31 = add i64 %27, %30
  %32 = load ptr, ptr %m.addr.ascast, align 8, !nonnull !0
  %33 = call noundef i32 @_ZN5Plain4pickEc(ptr noundef nonnull align 1 dereferenceable(1) %32, i8 noundef signext 99) #1
  %34 = sext i32 %33 to i64
  %35 = add i64 %31, %34
  %36 = load ptr, ptr %m.addr.ascast, align 8, !nonnull !0
  %37 = call noundef i32 @_ZN5MixedIJ5PlainEE4pickEi(ptr noundef nonnull align 1 dereferenceable(1) %36, i32 noundef 1) #1
  %38 = sext i32 %37 to i64
  %39 = add i64 %35, %38
  %40 = load ptr, ptr %base.ascast, align 8, !nonnull !0, !align !1
  %41 = load ptr addrspace(1), ptr %40, align 8
  %42 = getelementptr inbounds ptr addrspace(1), ptr addrspace(1) %41, i64 0
  %43 = load ptr addrspace(1), ptr addrspace(1) %42, align 8
  %44 = call noundef addrspace(1) i32 %43(ptr noundef nonnull align 8 dereferenceable(8) %40) #1
  %45 = sext i32 %44 to i64
  %46 = add i64 %39, %45
  %47 = trunc i64 %46 to i32
  ret i32 %47
}

define linkonce_odr noundef i32 @_ZN3BoxI5EmptyLi2EE7outsideEv(ptr noundef nonnull align 1 dereferenceable(1) %this) #0 comdat align 2 {
entry:
  %this.addr = alloca ptr, align 8, addrspace(5)
  %this.addr.ascast = addrspacecast ptr addrspace(5) %this.addr to ptr
  store ptr %this, ptr %this.addr.ascast, align 8
  %0 = load ptr, ptr %this.addr.ascast, align 8
  %1 = call noundef i32 @_ZNK3BoxI5EmptyLi2EE3addILi1EEEiv(ptr noundef nonnull align 1 dereferenceable(1) %0) #1
  ret i32 %1
}

define linkonce_odr void @_ZN3BoxI11PolymorphicLi6EEC1Ev(ptr noundef nonnull align 8 dereferenceable(8) %this) unnamed_addr #0 comdat align 2 {
entry:
  %this.addr = alloca ptr, align 8, addrspace(5)
  %this.addr.ascast = addrspacecast ptr addrspace(5) %this.addr to ptr
  store ptr %this, ptr %this.addr.ascast, align 8
  %0 = load ptr, ptr %this.addr.ascast, align 8
  call void @_ZN3BoxI11PolymorphicLi6EEC2Ev(ptr noundef nonnull align 8 dereferenceable(8) %0) #1
  ret void
}

define linkonce_odr noundef i32 @_ZN3BoxI5EmptyLi2EE4pickEl(i64 noundef %unnamed) #0 comdat align 2 {
entry:
  %unnamed.addr = alloca i64, align 8, addrspace(5)
  %unnamed.addr.ascast = addrspacecast ptr addrspace(5) %unnamed.addr to ptr
  store i64 %unnamed, ptr %unnamed.addr.ascast, align 8
  ret i32 4
}

define linkonce_odr noundef i32 @_ZNK3BoxI5EmptyLi2EEixEi(ptr noundef nonnull align 1 dereferenceable(1) %this, i32 noundef %i) #0 comdat align 2 {
entry:
  %this.addr = alloca ptr, align 8, addrspace(5)
  %i.addr = alloca i32, align 4, addrspace(5)
  %this.addr.ascast = addrspacecast ptr addrspace(5) %this.addr to ptr
  %i.addr.ascast = addrspacecast ptr addrspace(5) %i.addr to ptr
  store ptr %this, ptr %this.addr.ascast, align 8
  store i32 %i, ptr %i.addr.ascast, align 4
  %0 = load ptr, ptr %this.addr.ascast, align 8
  %1 = call noundef i32 @_ZNK3BoxI5EmptyLi2EE6hiddenEv(ptr noundef nonnull align 1 dereferenceable(1) %0) #1
  %2 = load i32, ptr %i.addr.ascast, align 4
  %3 = add nsw i32 %1, %2
  ret i32 %3
}

define linkonce_odr noundef i32 @_ZN7Derived4bothEv(ptr noundef nonnull align 1 dereferenceable(1) %this) #0 comdat align 2 {
entry:
  %this.addr = alloca ptr, align 8, addrspace(5)
  %this.addr.ascast = addrspacecast ptr addrspace(5) %this.addr to ptr
  store ptr %this, ptr %this.addr.ascast, align 8
  %0 = load ptr, ptr %this.addr.ascast, align 8
  %1 = call noundef i32 @_ZNK3BoxI5EmptyLi5EE3addILi2EEEiv(ptr noundef nonnull align 1 dereferenceable(1) %0) #1
  %2 = call noundef i32 @_ZN3BoxI5EmptyLi5EE4pickEl(i64 noundef 1) #1
  %3 = add nsw i32 %1, %2
  ret i32 %3
}

define linkonce_odr noundef i32 @_ZN5Plain4pickEc(ptr noundef nonnull align 1 dereferenceable(1) %this, i8 noundef signext %unnamed) #0 comdat align 2 {
entry:
  %this.addr = alloca ptr, align 8, addrspace(5)
  %unnamed.addr = alloca i8, align 1, addrspace(5)
  %this.addr.ascast = addrspacecast ptr addrspace(5) %this.addr to ptr
  %unnamed.addr.ascast = addrspacecast ptr addrspace(5) %unnamed.addr to ptr
  store ptr %this, ptr %this.addr.ascast, align 8
  store i8 %unnamed, ptr %unnamed.addr.ascast, align 1
  %0 = load ptr, ptr %this.addr.ascast, align 8
  ret i32 -1
}

define linkonce_odr noundef i32 @_ZN5MixedIJ5PlainEE4pickEi(ptr noundef nonnull align 1 dereferenceable(1) %this, i32 noundef %unnamed) #0 comdat align 2 {
entry:
  %this.addr = alloca ptr, align 8, addrspace(5)
  %unnamed.addr = alloca i32, align 4, addrspace(5)
  %this.addr.ascast = addrspacecast ptr addrspace(5) %this.addr to ptr
  %unnamed.addr.ascast = addrspacecast ptr addrspace(5) %unnamed.addr to ptr
  store ptr %this, ptr %this.addr.ascast, align 8
  store i32 %unnamed, ptr %unnamed.addr.ascast, align 4
  %0 = load ptr, ptr %this.addr.ascast, align 8
  ret i32 1
}

define linkonce_odr noundef i32 @_ZNK3BoxI5EmptyLi5EE3addILi2EEEiv(ptr noundef nonnull align 1 dereferenceable(1) %this) #0 comdat align 2 {
entry:
  %this.addr = alloca ptr, align 8, addrspace(5)
  %this.addr.ascast = addrspacecast ptr addrspace(5) %this.addr to ptr
  store ptr %this, ptr %this.addr.ascast, align 8
  %0 = load ptr, ptr %this.addr.ascast, align 8
  ret i32 7
}

define linkonce_odr noundef i32 @_ZN3BoxI5EmptyLi5EE4pickEl(i64 noundef %unnamed) #0 comdat align 2 {
entry:
  %unnamed.addr = alloca i64, align 8, addrspace(5)
  %unnamed.addr.ascast = addrspacecast ptr addrspace(5) %unnamed.addr to ptr
  store i64 %unnamed, ptr %unnamed.addr.ascast, align 8
  ret i32 10
}

define linkonce_odr noundef i32 @_ZNK3BoxI5EmptyLi2EE3addILi1EEEiv(ptr noundef nonnull align 1 dereferenceable(1) %this) #0 comdat align 2 {
entry:
  %this.addr = alloca ptr, align 8, addrspace(5)
  %this.addr.ascast = addrspacecast ptr addrspace(5) %this.addr to ptr
  store ptr %this, ptr %this.addr.ascast, align 8
  %0 = load ptr, ptr %this.addr.ascast, align 8
  ret i32 3
}

define linkonce_odr void @_ZN3BoxI11PolymorphicLi6EEC2Ev(ptr noundef nonnull align 8 dereferenceable(8) %this) unnamed_addr #0 comdat align 2 {
entry:
  %this.addr = alloca ptr, align 8, addrspace(5)
  %this.addr.ascast = addrspacecast ptr addrspace(5) %this.addr to ptr
  store ptr %this, ptr %this.addr.ascast, align 8
  %0 = load ptr, ptr %this.addr.ascast, align 8
  call void @_ZN11PolymorphicC2Ev(ptr noundef nonnull align 8 dereferenceable(8) %0) #1
  store ptr addrspace(1) getelementptr inbounds inrange(-16, 8) ({ [3 x ptr addrspace(1)] }, ptr addrspace(1) @_ZTV3BoxI11PolymorphicLi6EE, i32 0, i32 0, i32 2), ptr %0, align 8
  ret void
}

define linkonce_odr void @_ZN11PolymorphicC2Ev(ptr noundef nonnull align 8 dereferenceable(8) %this) unnamed_addr #0 comdat align 2 {
entry:
  %this.addr = alloca ptr, align 8, addrspace(5)
  %this.addr.ascast = addrspacecast ptr addrspace(5) %this.addr to ptr
  store ptr %this, ptr %this.addr.ascast, align 8
  %0 = load ptr, ptr %this.addr.ascast, align 8
  store ptr addrspace(1) getelementptr inbounds inrange(-16, 8) ({ [3 x ptr addrspace(1)] }, ptr addrspace(1) @_ZTV11Polymorphic, i32 0, i32 0, i32 2), ptr %0, align 8
  ret void
}

define linkonce_odr noundef i32 @_ZN3BoxI11PolymorphicLi6EE2idEv(ptr noundef nonnull align 8 dereferenceable(8) %this) unnamed_addr #0 comdat align 2 {
entry:
  %this.addr = alloca ptr, align 8, addrspace(5)
  %this.addr.ascast = addrspacecast ptr addrspace(5) %this.addr to ptr
  store ptr %this, ptr %this.addr.ascast, align 8
  %0 = load ptr, ptr %this.addr.ascast, align 8
  ret i32 6
}

define linkonce_odr noundef i32 @_ZN11Polymorphic2idEv(ptr noundef nonnull align 8 dereferenceable(8) %this) unnamed_addr #0 comdat align 2 {
entry:
  %this.addr = alloca ptr, align 8, addrspace(5)
  %this.addr.ascast = addrspacecast ptr addrspace(5) %this.addr to ptr
  store ptr %this, ptr %this.addr.ascast, align 8
  %0 = load ptr, ptr %this.addr.ascast, align 8
  ret i32 0
}

define linkonce_odr noundef i32 @_ZNK3BoxI5EmptyLi2EE6hiddenEv(ptr noundef nonnull align 1 dereferenceable(1) %this) #0 comdat align 2 {
entry:
  %this.addr = alloca ptr, align 8, addrspace(5)
  %this.addr.ascast = addrspacecast ptr addrspace(5) %this.addr to ptr
  store ptr %this, ptr %this.addr.ascast, align 8
  %0 = load ptr, ptr %this.addr.ascast, align 8
  ret i32 2
}

attributes #0 = { convergent mustprogress noinline nounwind optnone }
attributes #1 = { convergent nounwind }
attributes #2 = { convergent nounwind }
!0 = !{}
!1 = !{i64 8}
