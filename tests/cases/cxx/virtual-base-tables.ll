%"struct.case1::I" = type { ptr }
%"struct.case1::J" = type { %"struct.case1::I" }
%"struct.case1::K" = type <{ %"struct.case1::I", i32, [4 x i8] }>
%"struct.case1::K.base" = type <{ %"struct.case1::I", i32 }>
%"struct.case1::L" = type <{ %"struct.case1::J", %"struct.case1::K.base", [4 x i8] }>
%"struct.case2::A" = type <{ ptr, i32, [4 x i8] }>
%"struct.case2::A.base" = type <{ ptr, i32 }>
%"struct.case2::C" = type { ptr, %"struct.case2::A.base" }
$_ZN5case11LC1Ev = comdat any
$_ZN5case11LD1Ev = comdat any
$_ZN5case21BC2Ev = comdat any
$_ZN5case21CC2Ev = comdat any
$_ZN5case21AC2Ev = comdat any
$_ZN5case21CC1Ev = comdat any
$_ZN5case11IC2Ev = comdat any
$_ZTTN5case11LE = comdat any
$_ZTVN5case11LE = comdat any
$_ZN5case11K1fEv = comdat any
$_ZTv0_n24_N5case11K1fEv = comdat any
$_ZN5case11LD0Ev = comdat any
$_ZN5case11L1gEv = comdat any
$_ZThn8_N5case11LD1Ev = comdat any
$_ZThn8_N5case11LD0Ev = comdat any
$_ZTCN5case11LE0_NS_1JE = comdat any
$_ZN5case11JD1Ev = comdat any
$_ZN5case11JD0Ev = comdat any
$_ZN5case11J1gEv = comdat any
$_ZTCN5case11LE8_NS_1KE = comdat any
$_ZN5case11KD1Ev = comdat any
$_ZN5case11KD0Ev = comdat any
$_ZTv0_n32_N5case11KD1Ev = comdat any
$_ZTv0_n32_N5case11KD0Ev = comdat any
$_ZN5case11JC2Ev = comdat any
$_ZN5case11KC2Ev = comdat any
$_ZTVN5case11IE = comdat any
$_ZN5case11ID1Ev = comdat any
$_ZN5case11ID0Ev = comdat any
$_ZTv0_n32_N5case11LD0Ev = comdat any
$_ZTv0_n32_N5case11JD1Ev = comdat any
$_ZTv0_n32_N5case11JD0Ev = comdat any
$_ZTTN5case11KE = comdat any
$_ZTVN5case11KE = comdat any
$_ZN5case11KD2Ev = comdat any
$_ZN5case11ID2Ev = comdat any
$_ZN5case11LD2Ev = comdat any
$_ZTv0_n32_N5case11LD1Ev = comdat any
$_ZN5case11JD2Ev = comdat any
@_ZTVN5case21EE = unnamed_addr addrspace(1) constant { [5 x ptr addrspace(1)], [4 x ptr addrspace(1)], [6 x ptr addrspace(1)] } { [5 x ptr addrspace(1)] [ptr addrspace(1) inttoptr (i64 16 to ptr addrspace(1)), ptr addrspace(1) null, ptr addrspace(1) null, ptr addrspace(1) addrspacecast (ptr @_ZN5case21E1fEv to ptr addrspace(1)), ptr addrspace(1) addrspacecast (ptr @_ZN5case21E1hEv to ptr addrspace(1))], [4 x ptr addrspace(1)] [ptr addrspace(1) inttoptr (i64 8 to ptr addrspace(1)), ptr addrspace(1) inttoptr (i64 -8 to ptr addrspace(1)), ptr addrspace(1) null, ptr addrspace(1) addrspacecast (ptr @_ZN5case21C1gEv to ptr addrspace(1))], [6 x ptr addrspace(1)] [ptr addrspace(1) inttoptr (i64 -8 to ptr addrspace(1)), ptr addrspace(1) inttoptr (i64 -16 to ptr addrspace(1)), ptr addrspace(1) inttoptr (i64 -16 to ptr addrspace(1)), ptr addrspace(1) null, ptr addrspace(1) addrspacecast (ptr @_ZTv0_n24_N5case21E1fEv to ptr addrspace(1)), ptr addrspace(1) addrspacecast (ptr @_ZTv0_n32_N5case21C1gEv to ptr addrspace(1))] }, align 8
@_ZTTN5case21EE = unnamed_addr addrspace(1) constant [7 x ptr addrspace(1)] [ptr addrspace(1) getelementptr inbounds inrange(-24, 16) ({ [5 x ptr addrspace(1)], [4 x ptr addrspace(1)], [6 x ptr addrspace(1)] }, ptr addrspace(1) @_ZTVN5case21EE, i32 0, i32 0, i32 3), ptr addrspace(1) getelementptr inbounds inrange(-24, 16) ({ [5 x ptr addrspace(1)], [6 x ptr addrspace(1)] }, ptr addrspace(1) @_ZTCN5case21EE0_NS_1BE, i32 0, i32 0, i32 3), ptr addrspace(1) getelementptr inbounds inrange(-32, 16) ({ [5 x ptr addrspace(1)], [6 x ptr addrspace(1)] }, ptr addrspace(1) @_ZTCN5case21EE0_NS_1BE, i32 0, i32 1, i32 4), ptr addrspace(1) getelementptr inbounds inrange(-24, 8) ({ [4 x ptr addrspace(1)], [6 x ptr addrspace(1)] }, ptr addrspace(1) @_ZTCN5case21EE8_NS_1CE, i32 0, i32 0, i32 3), ptr addrspace(1) getelementptr inbounds inrange(-32, 16) ({ [4 x ptr addrspace(1)], [6 x ptr addrspace(1)] }, ptr addrspace(1) @_ZTCN5case21EE8_NS_1CE, i32 0, i32 1, i32 4), ptr addrspace(1) getelementptr inbounds inrange(-32, 16) ({ [5 x ptr addrspace(1)], [4 x ptr addrspace(1)], [6 x ptr addrspace(1)] }, ptr addrspace(1) @_ZTVN5case21EE, i32 0, i32 2, i32 4), ptr addrspace(1) getelementptr inbounds inrange(-24, 8) ({ [5 x ptr addrspace(1)], [4 x ptr addrspace(1)], [6 x ptr addrspace(1)] }, ptr addrspace(1) @_ZTVN5case21EE, i32 0, i32 1, i32 3)], align 8
@_ZTCN5case21EE0_NS_1BE = unnamed_addr addrspace(1) constant { [5 x ptr addrspace(1)], [6 x ptr addrspace(1)] } { [5 x ptr addrspace(1)] [ptr addrspace(1) inttoptr (i64 16 to ptr addrspace(1)), ptr addrspace(1) null, ptr addrspace(1) null, ptr addrspace(1) addrspacecast (ptr @_ZN5case21B1fEv to ptr addrspace(1)), ptr addrspace(1) addrspacecast (ptr @_ZN5case21B1hEv to ptr addrspace(1))], [6 x ptr addrspace(1)] [ptr addrspace(1) null, ptr addrspace(1) inttoptr (i64 -16 to ptr addrspace(1)), ptr addrspace(1) inttoptr (i64 -16 to ptr addrspace(1)), ptr addrspace(1) null, ptr addrspace(1) addrspacecast (ptr @_ZTv0_n24_N5case21B1fEv to ptr addrspace(1)), ptr addrspace(1) addrspacecast (ptr @_ZN5case21A1gEv to ptr addrspace(1))] }, align 8
@_ZTCN5case21EE8_NS_1CE = unnamed_addr addrspace(1) constant { [4 x ptr addrspace(1)], [6 x ptr addrspace(1)] } { [4 x ptr addrspace(1)] [ptr addrspace(1) inttoptr (i64 8 to ptr addrspace(1)), ptr addrspace(1) null, ptr addrspace(1) null, ptr addrspace(1) addrspacecast (ptr @_ZN5case21C1gEv to ptr addrspace(1))], [6 x ptr addrspace(1)] [ptr addrspace(1) inttoptr (i64 -8 to ptr addrspace(1)), ptr addrspace(1) null, ptr addrspace(1) inttoptr (i64 -8 to ptr addrspace(1)), ptr addrspace(1) null, ptr addrspace(1) addrspacecast (ptr @_ZN5case21A1fEv to ptr addrspace(1)), ptr addrspace(1) addrspacecast (ptr @_ZTv0_n32_N5case21C1gEv to ptr addrspace(1))] }, align 8
@_ZTVN5case21BE = unnamed_addr addrspace(1) constant { [5 x ptr addrspace(1)], [6 x ptr addrspace(1)] } { [5 x ptr addrspace(1)] [ptr addrspace(1) inttoptr (i64 8 to ptr addrspace(1)), ptr addrspace(1) null, ptr addrspace(1) null, ptr addrspace(1) addrspacecast (ptr @_ZN5case21B1fEv to ptr addrspace(1)), ptr addrspace(1) addrspacecast (ptr @_ZN5case21B1hEv to ptr addrspace(1))], [6 x ptr addrspace(1)] [ptr addrspace(1) null, ptr addrspace(1) inttoptr (i64 -8 to ptr addrspace(1)), ptr addrspace(1) inttoptr (i64 -8 to ptr addrspace(1)), ptr addrspace(1) null, ptr addrspace(1) addrspacecast (ptr @_ZTv0_n24_N5case21B1fEv to ptr addrspace(1)), ptr addrspace(1) addrspacecast (ptr @_ZN5case21A1gEv to ptr addrspace(1))] }, align 8
@_ZTTN5case21BE = unnamed_addr addrspace(1) constant [2 x ptr addrspace(1)] [ptr addrspace(1) getelementptr inbounds inrange(-24, 16) ({ [5 x ptr addrspace(1)], [6 x ptr addrspace(1)] }, ptr addrspace(1) @_ZTVN5case21BE, i32 0, i32 0, i32 3), ptr addrspace(1) getelementptr inbounds inrange(-32, 16) ({ [5 x ptr addrspace(1)], [6 x ptr addrspace(1)] }, ptr addrspace(1) @_ZTVN5case21BE, i32 0, i32 1, i32 4)], align 8
@_ZTTN5case11LE = linkonce_odr unnamed_addr addrspace(1) constant [7 x ptr addrspace(1)] [ptr addrspace(1) getelementptr inbounds inrange(-40, 32) ({ [9 x ptr addrspace(1)], [8 x ptr addrspace(1)] }, ptr addrspace(1) @_ZTVN5case11LE, i32 0, i32 0, i32 5), ptr addrspace(1) getelementptr inbounds inrange(-40, 32) ({ [9 x ptr addrspace(1)] }, ptr addrspace(1) @_ZTCN5case11LE0_NS_1JE, i32 0, i32 0, i32 5), ptr addrspace(1) getelementptr inbounds inrange(-40, 32) ({ [9 x ptr addrspace(1)] }, ptr addrspace(1) @_ZTCN5case11LE0_NS_1JE, i32 0, i32 0, i32 5), ptr addrspace(1) getelementptr inbounds inrange(-40, 24) ({ [8 x ptr addrspace(1)], [7 x ptr addrspace(1)] }, ptr addrspace(1) @_ZTCN5case11LE8_NS_1KE, i32 0, i32 0, i32 5), ptr addrspace(1) getelementptr inbounds inrange(-32, 24) ({ [8 x ptr addrspace(1)], [7 x ptr addrspace(1)] }, ptr addrspace(1) @_ZTCN5case11LE8_NS_1KE, i32 0, i32 1, i32 4), ptr addrspace(1) getelementptr inbounds inrange(-40, 32) ({ [9 x ptr addrspace(1)], [8 x ptr addrspace(1)] }, ptr addrspace(1) @_ZTVN5case11LE, i32 0, i32 0, i32 5), ptr addrspace(1) getelementptr inbounds inrange(-40, 24) ({ [9 x ptr addrspace(1)], [8 x ptr addrspace(1)] }, ptr addrspace(1) @_ZTVN5case11LE, i32 0, i32 1, i32 5)], comdat, align 8
@_ZTVN5case11LE = linkonce_odr unnamed_addr addrspace(1) constant { [9 x ptr addrspace(1)], [8 x ptr addrspace(1)] } { [9 x ptr addrspace(1)] [ptr addrspace(1) null, ptr addrspace(1) null, ptr addrspace(1) inttoptr (i64 8 to ptr addrspace(1)), ptr addrspace(1) null, ptr addrspace(1) null, ptr addrspace(1) addrspacecast (ptr @_ZTv0_n24_N5case11K1fEv to ptr addrspace(1)), ptr addrspace(1) addrspacecast (ptr @_ZN5case11LD1Ev to ptr addrspace(1)), ptr addrspace(1) addrspacecast (ptr @_ZN5case11LD0Ev to ptr addrspace(1)), ptr addrspace(1) addrspacecast (ptr @_ZN5case11L1gEv to ptr addrspace(1))], [8 x ptr addrspace(1)] [ptr addrspace(1) inttoptr (i64 -8 to ptr addrspace(1)), ptr addrspace(1) inttoptr (i64 -8 to ptr addrspace(1)), ptr addrspace(1) null, ptr addrspace(1) inttoptr (i64 -8 to ptr addrspace(1)), ptr addrspace(1) null, ptr addrspace(1) addrspacecast (ptr @_ZN5case11K1fEv to ptr addrspace(1)), ptr addrspace(1) addrspacecast (ptr @_ZThn8_N5case11LD1Ev to ptr addrspace(1)), ptr addrspace(1) addrspacecast (ptr @_ZThn8_N5case11LD0Ev to ptr addrspace(1))] }, comdat, align 8
@_ZTCN5case11LE0_NS_1JE = linkonce_odr unnamed_addr addrspace(1) constant { [9 x ptr addrspace(1)] } { [9 x ptr addrspace(1)] [ptr addrspace(1) null, ptr addrspace(1) null, ptr addrspace(1) null, ptr addrspace(1) null, ptr addrspace(1) null, ptr addrspace(1) addrspacecast (ptr @__cxa_pure_virtual to ptr addrspace(1)), ptr addrspace(1) addrspacecast (ptr @_ZN5case11JD1Ev to ptr addrspace(1)), ptr addrspace(1) addrspacecast (ptr @_ZN5case11JD0Ev to ptr addrspace(1)), ptr addrspace(1) addrspacecast (ptr @_ZN5case11J1gEv to ptr addrspace(1))] }, comdat, align 8
@_ZTCN5case11LE8_NS_1KE = linkonce_odr unnamed_addr addrspace(1) constant { [8 x ptr addrspace(1)], [7 x ptr addrspace(1)] } { [8 x ptr addrspace(1)] [ptr addrspace(1) inttoptr (i64 -8 to ptr addrspace(1)), ptr addrspace(1) null, ptr addrspace(1) null, ptr addrspace(1) null, ptr addrspace(1) null, ptr addrspace(1) addrspacecast (ptr @_ZN5case11K1fEv to ptr addrspace(1)), ptr addrspace(1) addrspacecast (ptr @_ZN5case11KD1Ev to ptr addrspace(1)), ptr addrspace(1) addrspacecast (ptr @_ZN5case11KD0Ev to ptr addrspace(1))], [7 x ptr addrspace(1)] [ptr addrspace(1) inttoptr (i64 8 to ptr addrspace(1)), ptr addrspace(1) inttoptr (i64 8 to ptr addrspace(1)), ptr addrspace(1) inttoptr (i64 8 to ptr addrspace(1)), ptr addrspace(1) null, ptr addrspace(1) addrspacecast (ptr @_ZTv0_n24_N5case11K1fEv to ptr addrspace(1)), ptr addrspace(1) addrspacecast (ptr @_ZTv0_n32_N5case11KD1Ev to ptr addrspace(1)), ptr addrspace(1) addrspacecast (ptr @_ZTv0_n32_N5case11KD0Ev to ptr addrspace(1))] }, comdat, align 8
@_ZTVN5case11IE = linkonce_odr unnamed_addr addrspace(1) constant { [5 x ptr addrspace(1)] } { [5 x ptr addrspace(1)] [ptr addrspace(1) null, ptr addrspace(1) null, ptr addrspace(1) addrspacecast (ptr @__cxa_pure_virtual to ptr addrspace(1)), ptr addrspace(1) addrspacecast (ptr @_ZN5case11ID1Ev to ptr addrspace(1)), ptr addrspace(1) addrspacecast (ptr @_ZN5case11ID0Ev to ptr addrspace(1))] }, comdat, align 8
@_ZTTN5case11KE = linkonce_odr unnamed_addr addrspace(1) constant [2 x ptr addrspace(1)] [ptr addrspace(1) getelementptr inbounds inrange(-40, 24) ({ [8 x ptr addrspace(1)] }, ptr addrspace(1) @_ZTVN5case11KE, i32 0, i32 0, i32 5), ptr addrspace(1) getelementptr inbounds inrange(-40, 24) ({ [8 x ptr addrspace(1)] }, ptr addrspace(1) @_ZTVN5case11KE, i32 0, i32 0, i32 5)], comdat, align 8
@_ZTVN5case11KE = linkonce_odr unnamed_addr addrspace(1) constant { [8 x ptr addrspace(1)] } { [8 x ptr addrspace(1)] [ptr addrspace(1) null, ptr addrspace(1) null, ptr addrspace(1) null, ptr addrspace(1) null, ptr addrspace(1) null, ptr addrspace(1) addrspacecast (ptr @_ZN5case11K1fEv to ptr addrspace(1)), ptr addrspace(1) addrspacecast (ptr @_ZN5case11KD1Ev to ptr addrspace(1)), ptr addrspace(1) addrspacecast (ptr @_ZN5case11KD0Ev to ptr addrspace(1))] }, comdat, align 8
@_ZTVN5case21AE = external unnamed_addr addrspace(1) constant { [4 x ptr addrspace(1)] }, align 8
@_ZTVN5case21CE = external unnamed_addr addrspace(1) constant { [4 x ptr addrspace(1)], [6 x ptr addrspace(1)] }, align 8

define dso_local noundef i32 @_ZN5case11uEPNS_1LE(ptr noundef %p) #0 {
entry:
  %p.addr = alloca ptr, align 8, addrspace(5)
  %l = alloca %"struct.case1::L", align 8, addrspace(5)
  %i = alloca ptr, align 8, addrspace(5)
  %cleanup.dest.slot = alloca i32, align 4, addrspace(5)
  %p.addr.ascast = addrspacecast ptr addrspace(5) %p.addr to ptr
  %l.ascast = addrspacecast ptr addrspace(5) %l to ptr
  %i.ascast = addrspacecast ptr addrspace(5) %i to ptr
  store ptr %p, ptr %p.addr.ascast, align 8
  call void @_ZN5case11LC1Ev(ptr noundef nonnull align 8 dereferenceable(20) %l.ascast) #1
  %0 = icmp eq ptr %l.ascast, null
  br i1 %0, label %cast.end, label %cast.notnull
cast.notnull:
  %1 = load ptr, ptr %l.ascast, align 8
  %2 = getelementptr i8, ptr %1, i64 -40
  %3 = load i64, ptr %2, align 8
  %4 = getelementptr inbounds i8, ptr %l.ascast, i64 %3
  br label %cast.end
cast.end:
  %5 = phi ptr [ %4, %cast.notnull ], [ null, %entry ]
  store ptr %5, ptr %i.ascast, align 8
  %6 = load ptr, ptr %p.addr.ascast, align 8
  %7 = icmp eq ptr %6, null
  br i1 %7, label %delete.end, label %delete.notnull
delete.notnull:
  %8 = load ptr addrspace(1), ptr %6, align 8
  %9 = getelementptr inbounds ptr addrspace(1), ptr addrspace(1) %8, i64 2
  %10 = load ptr addrspace(1), ptr addrspace(1) %9, align 8
  call addrspace(1) void %10(ptr noundef nonnull align 8 dereferenceable(20) %6) #1
  br label %delete.end
delete.end:
  %11 = load ptr, ptr %i.ascast, align 8
  %12 = load ptr addrspace(1), ptr %11, align 8
  %13 = getelementptr inbounds ptr addrspace(1), ptr addrspace(1) %12, i64 0
  %14 = load ptr addrspace(1), ptr addrspace(1) %13, align 8
  %15 = call noundef addrspace(1) i32 %14(ptr noundef nonnull align 8 dereferenceable(8) %11) #1
  %16 = load ptr, ptr %p.addr.ascast, align 8
  %17 = getelementptr inbounds i8, ptr %16, i64 8
  %18 = load ptr addrspace(1), ptr %17, align 8
  %19 = getelementptr inbounds ptr addrspace(1), ptr addrspace(1) %18, i64 0
  %20 = load ptr addrspace(1), ptr addrspace(1) %19, align 8
  %21 = call noundef addrspace(1) i32 %20(ptr noundef nonnull align 8 dereferenceable(12) %17) #1
  %22 = add nsw i32 %15, %21
  %23 = load ptr, ptr %p.addr.ascast, align 8
  %24 = load ptr addrspace(1), ptr %23, align 8
  %25 = getelementptr inbounds ptr addrspace(1), ptr addrspace(1) %24, i64 3
  %26 = load ptr addrspace(1), ptr addrspace(1) %25, align 8
  %27 = call noundef addrspace(1) i32 %26(ptr noundef nonnull align 8 dereferenceable(20) %23) #1
  %28 = add nsw i32 %22, %27
  call void @_ZN5case11LD1Ev(ptr noundef nonnull align 8 dereferenceable(20) %l.ascast) #1
  ret i32 %28
}

define linkonce_odr void @_ZN5case11LC1Ev(ptr noundef nonnull align 8 dereferenceable(20) %this) unnamed_addr #0 comdat align 2 {
entry:
  %this.addr = alloca ptr, align 8, addrspace(5)
  %this.addr.ascast = addrspacecast ptr addrspace(5) %this.addr to ptr
  store ptr %this, ptr %this.addr.ascast, align 8
  %0 = load ptr, ptr %this.addr.ascast, align 8
  call void @_ZN5case11IC2Ev(ptr noundef nonnull align 8 dereferenceable(8) %0) #1
  call void @_ZN5case11JC2Ev(ptr noundef nonnull align 8 dereferenceable(8) %0, ptr addrspace(1) noundef getelementptr inbounds nuw (i8, ptr addrspace(1) @_ZTTN5case11LE, i64 8)) #1
  %1 = getelementptr inbounds i8, ptr %0, i64 8
  call void @_ZN5case11KC2Ev(ptr noundef nonnull align 8 dereferenceable(12) %1, ptr addrspace(1) noundef getelementptr inbounds nuw (i8, ptr addrspace(1) @_ZTTN5case11LE, i64 24)) #1
  store ptr addrspace(1) getelementptr inbounds inrange(-40, 32) ({ [9 x ptr addrspace(1)], [8 x ptr addrspace(1)] }, ptr addrspace(1) @_ZTVN5case11LE, i32 0, i32 0, i32 5), ptr %0, align 8
  store ptr addrspace(1) getelementptr inbounds inrange(-40, 32) ({ [9 x ptr addrspace(1)], [8 x ptr addrspace(1)] }, ptr addrspace(1) @_ZTVN5case11LE, i32 0, i32 0, i32 5), ptr %0, align 8
  %2 = getelementptr inbounds i8, ptr %0, i64 8
  store ptr addrspace(1) getelementptr inbounds inrange(-40, 24) ({ [9 x ptr addrspace(1)], [8 x ptr addrspace(1)] }, ptr addrspace(1) @_ZTVN5case11LE, i32 0, i32 1, i32 5), ptr %2, align 8
  ret void
}

define linkonce_odr void @_ZN5case11LD1Ev(ptr noundef nonnull align 8 dereferenceable(20) %this) unnamed_addr #0 comdat align 2 {
entry:
  %this.addr = alloca ptr, align 8, addrspace(5)
  %this.addr.ascast = addrspacecast ptr addrspace(5) %this.addr to ptr
  store ptr %this, ptr %this.addr.ascast, align 8
  %0 = load ptr, ptr %this.addr.ascast, align 8
  call void @_ZN5case11LD2Ev(ptr noundef nonnull align 8 dereferenceable(20) %0, ptr addrspace(1) noundef @_ZTTN5case11LE) #1
  call void @_ZN5case11ID2Ev(ptr noundef nonnull align 8 dead_on_return(8) dereferenceable(8) %0) #1
  ret void
}

define dso_local void @_ZN5case21E1hEv(ptr noundef nonnull align 8 dereferenceable(16) %this) unnamed_addr #0 align 2 {
entry:
  %this.addr = alloca ptr, align 8, addrspace(5)
  %this.addr.ascast = addrspacecast ptr addrspace(5) %this.addr to ptr
  store ptr %this, ptr %this.addr.ascast, align 8
  %0 = load ptr, ptr %this.addr.ascast, align 8
  ret void
}

define dso_local void @_ZN5case21E1fEv(ptr noundef nonnull align 8 dereferenceable(16) %this) unnamed_addr #0 align 2 {
entry:
  %this.addr = alloca ptr, align 8, addrspace(5)
  %this.addr.ascast = addrspacecast ptr addrspace(5) %this.addr to ptr
  store ptr %this, ptr %this.addr.ascast, align 8
  %0 = load ptr, ptr %this.addr.ascast, align 8
  ret void
}
declare void @_ZN5case21C1gEv(ptr noundef nonnull align 8 dereferenceable(8)) unnamed_addr #2

define dso_local void @_ZTv0_n24_N5case21E1fEv(ptr noundef %this) unnamed_addr #3 align 2 {
entry:
  %this.addr = alloca ptr, align 8, addrspace(5)
  %this.addr.ascast = addrspacecast ptr addrspace(5) %this.addr to ptr
  store ptr %this, ptr %this.addr.ascast, align 8
  %0 = load ptr, ptr %this.addr.ascast, align 8
  %1 = load ptr, ptr %0, align 8
  %2 = getelementptr inbounds i8, ptr %1, i64 -24
  %3 = load i64, ptr %2, align 8
  %4 = getelementptr inbounds i8, ptr %0, i64 %3
  tail call void @_ZN5case21E1fEv(ptr noundef nonnull align 8 dereferenceable(16) %4) #1
  ret void
}
declare void @_ZTv0_n32_N5case21C1gEv(ptr noundef) unnamed_addr #2

define dso_local void @_ZN5case21B1fEv(ptr noundef nonnull align 8 dereferenceable(8) %this) unnamed_addr #0 align 2 {
entry:
  %this.addr = alloca ptr, align 8, addrspace(5)
  %this.addr.ascast = addrspacecast ptr addrspace(5) %this.addr to ptr
  store ptr %this, ptr %this.addr.ascast, align 8
  %0 = load ptr, ptr %this.addr.ascast, align 8
  ret void
}
declare void @_ZN5case21B1hEv(ptr noundef nonnull align 8 dereferenceable(8)) unnamed_addr #2

define dso_local void @_ZTv0_n24_N5case21B1fEv(ptr noundef %this) unnamed_addr #3 align 2 {
entry:
  %this.addr = alloca ptr, align 8, addrspace(5)
  %this.addr.ascast = addrspacecast ptr addrspace(5) %this.addr to ptr
  store ptr %this, ptr %this.addr.ascast, align 8
  %0 = load ptr, ptr %this.addr.ascast, align 8
  %1 = load ptr, ptr %0, align 8
  %2 = getelementptr inbounds i8, ptr %1, i64 -24
  %3 = load i64, ptr %2, align 8
  %4 = getelementptr inbounds i8, ptr %0, i64 %3
  tail call void @_ZN5case21B1fEv(ptr noundef nonnull align 8 dereferenceable(8) %4) #1
  ret void
}
declare void @_ZN5case21A1gEv(ptr noundef nonnull align 8 dereferenceable(12)) unnamed_addr #2
declare void @_ZN5case21A1fEv(ptr noundef nonnull align 8 dereferenceable(12)) unnamed_addr #2

define dso_local void @_ZN5case21EC2Ev(ptr noundef nonnull align 8 dereferenceable(16) %this, ptr addrspace(1) noundef %vtt) unnamed_addr #0 align 2 {
entry:
  %this.addr = alloca ptr, align 8, addrspace(5)
  %vtt.addr = alloca ptr addrspace(1), align 8, addrspace(5)
  %this.addr.ascast = addrspacecast ptr addrspace(5) %this.addr to ptr
  %vtt.addr.ascast = addrspacecast ptr addrspace(5) %vtt.addr to ptr
  store ptr %this, ptr %this.addr.ascast, align 8
  store ptr addrspace(1) %vtt, ptr %vtt.addr.ascast, align 8
  %0 = load ptr, ptr %this.addr.ascast, align 8
  %1 = load ptr addrspace(1), ptr %vtt.addr.ascast, align 8
  %2 = getelementptr inbounds ptr addrspace(1), ptr addrspace(1) %1, i64 1
  call void @_ZN5case21BC2Ev(ptr noundef nonnull align 8 dereferenceable(8) %0, ptr addrspace(1) noundef %2) #1
  %3 = getelementptr inbounds i8, ptr %0, i64 8
  %4 = getelementptr inbounds ptr addrspace(1), ptr addrspace(1) %1, i64 3
  call void @_ZN5case21CC2Ev(ptr noundef nonnull align 8 dereferenceable(8) %3, ptr addrspace(1) noundef %4) #1
  %5 = load ptr addrspace(1), ptr addrspace(1) %1, align 8
  store ptr addrspace(1) %5, ptr %0, align 8
  %6 = getelementptr inbounds ptr addrspace(1), ptr addrspace(1) %1, i64 5
  %7 = load ptr addrspace(1), ptr addrspace(1) %6, align 8
  %8 = load ptr, ptr %0, align 8
  %9 = getelementptr i8, ptr %8, i64 -24
  %10 = load i64, ptr %9, align 8
  %11 = getelementptr inbounds i8, ptr %0, i64 %10
  store ptr addrspace(1) %7, ptr %11, align 8
  %12 = getelementptr inbounds ptr addrspace(1), ptr addrspace(1) %1, i64 6
  %13 = load ptr addrspace(1), ptr addrspace(1) %12, align 8
  %14 = getelementptr inbounds i8, ptr %0, i64 8
  store ptr addrspace(1) %13, ptr %14, align 8
  ret void
}

define linkonce_odr void @_ZN5case21BC2Ev(ptr noundef nonnull align 8 dereferenceable(8) %this, ptr addrspace(1) noundef %vtt) unnamed_addr #0 comdat align 2 {
entry:
  %this.addr = alloca ptr, align 8, addrspace(5)
  %vtt.addr = alloca ptr addrspace(1), align 8, addrspace(5)
  %this.addr.ascast = addrspacecast ptr addrspace(5) %this.addr to ptr
  %vtt.addr.ascast = addrspacecast ptr addrspace(5) %vtt.addr to ptr
  store ptr %this, ptr %this.addr.ascast, align 8
  store ptr addrspace(1) %vtt, ptr %vtt.addr.ascast, align 8
  %0 = load ptr, ptr %this.addr.ascast, align 8
  %1 = load ptr addrspace(1), ptr %vtt.addr.ascast, align 8
  %2 = load ptr addrspace(1), ptr addrspace(1) %1, align 8
  store ptr addrspace(1) %2, ptr %0, align 8
  %3 = getelementptr inbounds ptr addrspace(1), ptr addrspace(1) %1, i64 1
  %4 = load ptr addrspace(1), ptr addrspace(1) %3, align 8
  %5 = load ptr, ptr %0, align 8
  %6 = getelementptr i8, ptr %5, i64 -24
  %7 = load i64, ptr %6, align 8
  %8 = getelementptr inbounds i8, ptr %0, i64 %7
  store ptr addrspace(1) %4, ptr %8, align 8
  ret void
}

define linkonce_odr void @_ZN5case21CC2Ev(ptr noundef nonnull align 8 dereferenceable(8) %this, ptr addrspace(1) noundef %vtt) unnamed_addr #0 comdat align 2 {
entry:
  %this.addr = alloca ptr, align 8, addrspace(5)
  %vtt.addr = alloca ptr addrspace(1), align 8, addrspace(5)
  %this.addr.ascast = addrspacecast ptr addrspace(5) %this.addr to ptr
  %vtt.addr.ascast = addrspacecast ptr addrspace(5) %vtt.addr to ptr
  store ptr %this, ptr %this.addr.ascast, align 8
  store ptr addrspace(1) %vtt, ptr %vtt.addr.ascast, align 8
  %0 = load ptr, ptr %this.addr.ascast, align 8
  %1 = load ptr addrspace(1), ptr %vtt.addr.ascast, align 8
  %2 = load ptr addrspace(1), ptr addrspace(1) %1, align 8
  store ptr addrspace(1) %2, ptr %0, align 8
  %3 = getelementptr inbounds ptr addrspace(1), ptr addrspace(1) %1, i64 1
  %4 = load ptr addrspace(1), ptr addrspace(1) %3, align 8
  %5 = load ptr, ptr %0, align 8
  %6 = getelementptr i8, ptr %5, i64 -24
  %7 = load i64, ptr %6, align 8
  %8 = getelementptr inbounds i8, ptr %0, i64 %7
  store ptr addrspace(1) %4, ptr %8, align 8
  ret void
}

define dso_local void @_ZN5case21EC1Ev(ptr noundef nonnull align 8 dereferenceable(16) %this) unnamed_addr #0 align 2 {
entry:
  %this.addr = alloca ptr, align 8, addrspace(5)
  %this.addr.ascast = addrspacecast ptr addrspace(5) %this.addr to ptr
  store ptr %this, ptr %this.addr.ascast, align 8
  %0 = load ptr, ptr %this.addr.ascast, align 8
  %1 = getelementptr inbounds i8, ptr %0, i64 16
  call void @_ZN5case21AC2Ev(ptr noundef nonnull align 8 dereferenceable(12) %1) #1
  call void @_ZN5case21BC2Ev(ptr noundef nonnull align 8 dereferenceable(8) %0, ptr addrspace(1) noundef getelementptr inbounds nuw (i8, ptr addrspace(1) @_ZTTN5case21EE, i64 8)) #1
  %2 = getelementptr inbounds i8, ptr %0, i64 8
  call void @_ZN5case21CC2Ev(ptr noundef nonnull align 8 dereferenceable(8) %2, ptr addrspace(1) noundef getelementptr inbounds nuw (i8, ptr addrspace(1) @_ZTTN5case21EE, i64 24)) #1
  store ptr addrspace(1) getelementptr inbounds inrange(-24, 16) ({ [5 x ptr addrspace(1)], [4 x ptr addrspace(1)], [6 x ptr addrspace(1)] }, ptr addrspace(1) @_ZTVN5case21EE, i32 0, i32 0, i32 3), ptr %0, align 8
  %3 = getelementptr inbounds i8, ptr %0, i64 16
  store ptr addrspace(1) getelementptr inbounds inrange(-32, 16) ({ [5 x ptr addrspace(1)], [4 x ptr addrspace(1)], [6 x ptr addrspace(1)] }, ptr addrspace(1) @_ZTVN5case21EE, i32 0, i32 2, i32 4), ptr %3, align 8
  %4 = getelementptr inbounds i8, ptr %0, i64 8
  store ptr addrspace(1) getelementptr inbounds inrange(-24, 8) ({ [5 x ptr addrspace(1)], [4 x ptr addrspace(1)], [6 x ptr addrspace(1)] }, ptr addrspace(1) @_ZTVN5case21EE, i32 0, i32 1, i32 3), ptr %4, align 8
  ret void
}

define linkonce_odr void @_ZN5case21AC2Ev(ptr noundef nonnull align 8 dereferenceable(12) %this) unnamed_addr #0 comdat align 2 {
entry:
  %this.addr = alloca ptr, align 8, addrspace(5)
  %this.addr.ascast = addrspacecast ptr addrspace(5) %this.addr to ptr
  store ptr %this, ptr %this.addr.ascast, align 8
  %0 = load ptr, ptr %this.addr.ascast, align 8
  store ptr addrspace(1) getelementptr inbounds inrange(-16, 16) ({ [4 x ptr addrspace(1)] }, ptr addrspace(1) @_ZTVN5case21AE, i32 0, i32 0, i32 2), ptr %0, align 8
  ret void
}

define dso_local void @_ZN5case21uEv() #0 {
entry:
  %c = alloca %"struct.case2::C", align 8, addrspace(5)
  %c.ascast = addrspacecast ptr addrspace(5) %c to ptr
  call void @_ZN5case21CC1Ev(ptr noundef nonnull align 8 dereferenceable(8) %c.ascast) #1
  ret void
}

define linkonce_odr void @_ZN5case21CC1Ev(ptr noundef nonnull align 8 dereferenceable(8) %this) unnamed_addr #0 comdat align 2 {
entry:
  %this.addr = alloca ptr, align 8, addrspace(5)
  %this.addr.ascast = addrspacecast ptr addrspace(5) %this.addr to ptr
  store ptr %this, ptr %this.addr.ascast, align 8
  %0 = load ptr, ptr %this.addr.ascast, align 8
  %1 = getelementptr inbounds i8, ptr %0, i64 8
  call void @_ZN5case21AC2Ev(ptr noundef nonnull align 8 dereferenceable(12) %1) #1
  store ptr addrspace(1) getelementptr inbounds inrange(-24, 8) ({ [4 x ptr addrspace(1)], [6 x ptr addrspace(1)] }, ptr addrspace(1) @_ZTVN5case21CE, i32 0, i32 0, i32 3), ptr %0, align 8
  %2 = getelementptr inbounds i8, ptr %0, i64 8
  store ptr addrspace(1) getelementptr inbounds inrange(-32, 16) ({ [4 x ptr addrspace(1)], [6 x ptr addrspace(1)] }, ptr addrspace(1) @_ZTVN5case21CE, i32 0, i32 1, i32 4), ptr %2, align 8
  ret void
}

define linkonce_odr void @_ZN5case11IC2Ev(ptr noundef nonnull align 8 dereferenceable(8) %this) unnamed_addr #0 comdat align 2 {
entry:
  %this.addr = alloca ptr, align 8, addrspace(5)
  %this.addr.ascast = addrspacecast ptr addrspace(5) %this.addr to ptr
  store ptr %this, ptr %this.addr.ascast, align 8
  %0 = load ptr, ptr %this.addr.ascast, align 8
  store ptr addrspace(1) getelementptr inbounds inrange(-16, 24) ({ [5 x ptr addrspace(1)] }, ptr addrspace(1) @_ZTVN5case11IE, i32 0, i32 0, i32 2), ptr %0, align 8
  ret void
}

define linkonce_odr noundef i32 @_ZN5case11K1fEv(ptr noundef nonnull align 8 dereferenceable(12) %this) unnamed_addr #0 comdat align 2 {
entry:
  %this.addr = alloca ptr, align 8, addrspace(5)
  %this.addr.ascast = addrspacecast ptr addrspace(5) %this.addr to ptr
  store ptr %this, ptr %this.addr.ascast, align 8
  %0 = load ptr, ptr %this.addr.ascast, align 8
  %1 = getelementptr inbounds nuw %"struct.case1::K", ptr %0, i32 0, i32 1
  %2 = load i32, ptr %1, align 8
  ret i32 %2
}

define linkonce_odr noundef i32 @_ZTv0_n24_N5case11K1fEv(ptr noundef %this) unnamed_addr #3 comdat align 2 {
entry:
  %this.addr = alloca ptr, align 8, addrspace(5)
  %this.addr.ascast = addrspacecast ptr addrspace(5) %this.addr to ptr
  store ptr %this, ptr %this.addr.ascast, align 8
  %0 = load ptr, ptr %this.addr.ascast, align 8
  %1 = load ptr, ptr %0, align 8
  %2 = getelementptr inbounds i8, ptr %1, i64 -24
  %3 = load i64, ptr %2, align 8
  %4 = getelementptr inbounds i8, ptr %0, i64 %3
  %5 = tail call noundef i32 @_ZN5case11K1fEv(ptr noundef nonnull align 8 dereferenceable(12) %4) #1
  ret i32 %5
}

define linkonce_odr void @_ZN5case11LD0Ev(ptr noundef nonnull align 8 dereferenceable(20) %this) unnamed_addr #0 comdat align 2 {
entry:
  %this.addr = alloca ptr, align 8, addrspace(5)
  %this.addr.ascast = addrspacecast ptr addrspace(5) %this.addr to ptr
  store ptr %this, ptr %this.addr.ascast, align 8
  %0 = load ptr, ptr %this.addr.ascast, align 8
  call void @_ZN5case11LD1Ev(ptr noundef nonnull align 8 dereferenceable(20) %0) #1
  call void @_ZdlPvm(ptr noundef %0, i64 noundef 24) #4
  ret void
}

define linkonce_odr noundef i32 @_ZN5case11L1gEv(ptr noundef nonnull align 8 dereferenceable(20) %this) unnamed_addr #0 comdat align 2 {
entry:
  %this.addr = alloca ptr, align 8, addrspace(5)
  %this.addr.ascast = addrspacecast ptr addrspace(5) %this.addr to ptr
  store ptr %this, ptr %this.addr.ascast, align 8
  %0 = load ptr, ptr %this.addr.ascast, align 8
  ret i32 2
}

define linkonce_odr void @_ZThn8_N5case11LD1Ev(ptr noundef %this) unnamed_addr #3 comdat align 2 {
entry:
  %this.addr = alloca ptr, align 8, addrspace(5)
  %this.addr.ascast = addrspacecast ptr addrspace(5) %this.addr to ptr
  store ptr %this, ptr %this.addr.ascast, align 8
  %0 = load ptr, ptr %this.addr.ascast, align 8
  %1 = getelementptr inbounds i8, ptr %0, i64 -8
  tail call void @_ZN5case11LD1Ev(ptr noundef nonnull align 8 dereferenceable(20) %1) #1
  ret void
}

define linkonce_odr void @_ZThn8_N5case11LD0Ev(ptr noundef %this) unnamed_addr #3 comdat align 2 {
entry:
  %this.addr = alloca ptr, align 8, addrspace(5)
  %this.addr.ascast = addrspacecast ptr addrspace(5) %this.addr to ptr
  store ptr %this, ptr %this.addr.ascast, align 8
  %0 = load ptr, ptr %this.addr.ascast, align 8
  %1 = getelementptr inbounds i8, ptr %0, i64 -8
  tail call void @_ZN5case11LD0Ev(ptr noundef nonnull align 8 dereferenceable(20) %1) #1
  ret void
}
declare void @__cxa_pure_virtual() unnamed_addr

define linkonce_odr void @_ZN5case11JD1Ev(ptr noundef nonnull align 8 dereferenceable(8) %this) unnamed_addr #0 comdat align 2 {
entry:
  %this.addr = alloca ptr, align 8, addrspace(5)
  %this.addr.ascast = addrspacecast ptr addrspace(5) %this.addr to ptr
  store ptr %this, ptr %this.addr.ascast, align 8
  %0 = load ptr, ptr %this.addr.ascast, align 8
  call void @llvm.trap() #5
  unreachable
}

define linkonce_odr void @_ZN5case11JD0Ev(ptr noundef nonnull align 8 dereferenceable(8) %this) unnamed_addr #0 comdat align 2 {
entry:
  %this.addr = alloca ptr, align 8, addrspace(5)
  %this.addr.ascast = addrspacecast ptr addrspace(5) %this.addr to ptr
  store ptr %this, ptr %this.addr.ascast, align 8
  %0 = load ptr, ptr %this.addr.ascast, align 8
  call void @llvm.trap() #5
  unreachable
}

define linkonce_odr noundef i32 @_ZN5case11J1gEv(ptr noundef nonnull align 8 dereferenceable(8) %this) unnamed_addr #0 comdat align 2 {
entry:
  %this.addr = alloca ptr, align 8, addrspace(5)
  %this.addr.ascast = addrspacecast ptr addrspace(5) %this.addr to ptr
  store ptr %this, ptr %this.addr.ascast, align 8
  %0 = load ptr, ptr %this.addr.ascast, align 8
  ret i32 1
}

define linkonce_odr void @_ZN5case11KD1Ev(ptr noundef nonnull align 8 dereferenceable(12) %this) unnamed_addr #0 comdat align 2 {
entry:
  %this.addr = alloca ptr, align 8, addrspace(5)
  %this.addr.ascast = addrspacecast ptr addrspace(5) %this.addr to ptr
  store ptr %this, ptr %this.addr.ascast, align 8
  %0 = load ptr, ptr %this.addr.ascast, align 8
  call void @_ZN5case11KD2Ev(ptr noundef nonnull align 8 dereferenceable(12) %0, ptr addrspace(1) noundef @_ZTTN5case11KE) #1
  call void @_ZN5case11ID2Ev(ptr noundef nonnull align 8 dead_on_return(8) dereferenceable(8) %0) #1
  ret void
}

define linkonce_odr void @_ZN5case11KD0Ev(ptr noundef nonnull align 8 dereferenceable(12) %this) unnamed_addr #0 comdat align 2 {
entry:
  %this.addr = alloca ptr, align 8, addrspace(5)
  %this.addr.ascast = addrspacecast ptr addrspace(5) %this.addr to ptr
  store ptr %this, ptr %this.addr.ascast, align 8
  %0 = load ptr, ptr %this.addr.ascast, align 8
  call void @_ZN5case11KD1Ev(ptr noundef nonnull align 8 dereferenceable(12) %0) #1
  call void @_ZdlPvm(ptr noundef %0, i64 noundef 16) #4
  ret void
}

define linkonce_odr void @_ZTv0_n32_N5case11KD1Ev(ptr noundef %this) unnamed_addr #3 comdat align 2 {
entry:
  %this.addr = alloca ptr, align 8, addrspace(5)
  %this.addr.ascast = addrspacecast ptr addrspace(5) %this.addr to ptr
  store ptr %this, ptr %this.addr.ascast, align 8
  %0 = load ptr, ptr %this.addr.ascast, align 8
  %1 = load ptr, ptr %0, align 8
  %2 = getelementptr inbounds i8, ptr %1, i64 -32
  %3 = load i64, ptr %2, align 8
  %4 = getelementptr inbounds i8, ptr %0, i64 %3
  tail call void @_ZN5case11KD1Ev(ptr noundef nonnull align 8 dereferenceable(12) %4) #1
  ret void
}

define linkonce_odr void @_ZTv0_n32_N5case11KD0Ev(ptr noundef %this) unnamed_addr #3 comdat align 2 {
entry:
  %this.addr = alloca ptr, align 8, addrspace(5)
  %this.addr.ascast = addrspacecast ptr addrspace(5) %this.addr to ptr
  store ptr %this, ptr %this.addr.ascast, align 8
  %0 = load ptr, ptr %this.addr.ascast, align 8
  %1 = load ptr, ptr %0, align 8
  %2 = getelementptr inbounds i8, ptr %1, i64 -32
  %3 = load i64, ptr %2, align 8
  %4 = getelementptr inbounds i8, ptr %0, i64 %3
  tail call void @_ZN5case11KD0Ev(ptr noundef nonnull align 8 dereferenceable(12) %4) #1
  ret void
}

define linkonce_odr void @_ZN5case11JC2Ev(ptr noundef nonnull align 8 dereferenceable(8) %this, ptr addrspace(1) noundef %vtt) unnamed_addr #0 comdat align 2 {
entry:
  %this.addr = alloca ptr, align 8, addrspace(5)
  %vtt.addr = alloca ptr addrspace(1), align 8, addrspace(5)
  %this.addr.ascast = addrspacecast ptr addrspace(5) %this.addr to ptr
  %vtt.addr.ascast = addrspacecast ptr addrspace(5) %vtt.addr to ptr
  store ptr %this, ptr %this.addr.ascast, align 8
  store ptr addrspace(1) %vtt, ptr %vtt.addr.ascast, align 8
  %0 = load ptr, ptr %this.addr.ascast, align 8
  %1 = load ptr addrspace(1), ptr %vtt.addr.ascast, align 8
  %2 = load ptr addrspace(1), ptr addrspace(1) %1, align 8
  store ptr addrspace(1) %2, ptr %0, align 8
  %3 = getelementptr inbounds ptr addrspace(1), ptr addrspace(1) %1, i64 1
  %4 = load ptr addrspace(1), ptr addrspace(1) %3, align 8
  %5 = load ptr, ptr %0, align 8
  %6 = getelementptr i8, ptr %5, i64 -40
  %7 = load i64, ptr %6, align 8
  %8 = getelementptr inbounds i8, ptr %0, i64 %7
  store ptr addrspace(1) %4, ptr %8, align 8
  ret void
}

define linkonce_odr void @_ZN5case11KC2Ev(ptr noundef nonnull align 8 dereferenceable(12) %this, ptr addrspace(1) noundef %vtt) unnamed_addr #0 comdat align 2 {
entry:
  %this.addr = alloca ptr, align 8, addrspace(5)
  %vtt.addr = alloca ptr addrspace(1), align 8, addrspace(5)
  %this.addr.ascast = addrspacecast ptr addrspace(5) %this.addr to ptr
  %vtt.addr.ascast = addrspacecast ptr addrspace(5) %vtt.addr to ptr
  store ptr %this, ptr %this.addr.ascast, align 8
  store ptr addrspace(1) %vtt, ptr %vtt.addr.ascast, align 8
  %0 = load ptr, ptr %this.addr.ascast, align 8
  %1 = load ptr addrspace(1), ptr %vtt.addr.ascast, align 8
  %2 = load ptr addrspace(1), ptr addrspace(1) %1, align 8
  store ptr addrspace(1) %2, ptr %0, align 8
  %3 = getelementptr inbounds ptr addrspace(1), ptr addrspace(1) %1, i64 1
  %4 = load ptr addrspace(1), ptr addrspace(1) %3, align 8
  %5 = load ptr, ptr %0, align 8
  %6 = getelementptr i8, ptr %5, i64 -40
  %7 = load i64, ptr %6, align 8
  %8 = getelementptr inbounds i8, ptr %0, i64 %7
  store ptr addrspace(1) %4, ptr %8, align 8
  ret void
}

define linkonce_odr void @_ZN5case11ID1Ev(ptr noundef nonnull align 8 dead_on_return(8) dereferenceable(8) %this) unnamed_addr #0 comdat align 2 {
entry:
  %this.addr = alloca ptr, align 8, addrspace(5)
  %this.addr.ascast = addrspacecast ptr addrspace(5) %this.addr to ptr
  store ptr %this, ptr %this.addr.ascast, align 8
  %0 = load ptr, ptr %this.addr.ascast, align 8
  call void @llvm.trap() #5
  unreachable
}

define linkonce_odr void @_ZN5case11ID0Ev(ptr noundef nonnull align 8 dereferenceable(8) %this) unnamed_addr #0 comdat align 2 {
entry:
  %this.addr = alloca ptr, align 8, addrspace(5)
  %this.addr.ascast = addrspacecast ptr addrspace(5) %this.addr to ptr
  store ptr %this, ptr %this.addr.ascast, align 8
  %0 = load ptr, ptr %this.addr.ascast, align 8
  call void @llvm.trap() #5
  unreachable
}
declare void @_ZdlPvm(ptr noundef, i64 noundef) #6

define linkonce_odr void @_ZTv0_n32_N5case11LD0Ev(ptr noundef %this) unnamed_addr #3 comdat align 2 {
entry:
  %this.addr = alloca ptr, align 8, addrspace(5)
  %this.addr.ascast = addrspacecast ptr addrspace(5) %this.addr to ptr
  store ptr %this, ptr %this.addr.ascast, align 8
  %0 = load ptr, ptr %this.addr.ascast, align 8
  %1 = load ptr, ptr %0, align 8
  %2 = getelementptr inbounds i8, ptr %1, i64 -32
  %3 = load i64, ptr %2, align 8
  %4 = getelementptr inbounds i8, ptr %0, i64 %3
  tail call void @_ZN5case11LD0Ev(ptr noundef nonnull align 8 dereferenceable(20) %4) #1
  ret void
}

define linkonce_odr void @_ZTv0_n32_N5case11JD1Ev(ptr noundef %this) unnamed_addr #3 comdat align 2 {
entry:
  %this.addr = alloca ptr, align 8, addrspace(5)
  %this.addr.ascast = addrspacecast ptr addrspace(5) %this.addr to ptr
  store ptr %this, ptr %this.addr.ascast, align 8
  %0 = load ptr, ptr %this.addr.ascast, align 8
  %1 = load ptr, ptr %0, align 8
  %2 = getelementptr inbounds i8, ptr %1, i64 -32
  %3 = load i64, ptr %2, align 8
  %4 = getelementptr inbounds i8, ptr %0, i64 %3
  tail call void @_ZN5case11JD1Ev(ptr noundef nonnull align 8 dereferenceable(8) %4) #1
  ret void
}

define linkonce_odr void @_ZTv0_n32_N5case11JD0Ev(ptr noundef %this) unnamed_addr #3 comdat align 2 {
entry:
  %this.addr = alloca ptr, align 8, addrspace(5)
  %this.addr.ascast = addrspacecast ptr addrspace(5) %this.addr to ptr
  store ptr %this, ptr %this.addr.ascast, align 8
  %0 = load ptr, ptr %this.addr.ascast, align 8
  %1 = load ptr, ptr %0, align 8
  %2 = getelementptr inbounds i8, ptr %1, i64 -32
  %3 = load i64, ptr %2, align 8
  %4 = getelementptr inbounds i8, ptr %0, i64 %3
  tail call void @_ZN5case11JD0Ev(ptr noundef nonnull align 8 dereferenceable(8) %4) #1
  ret void
}

define linkonce_odr void @_ZN5case11KD2Ev(ptr noundef nonnull align 8 dereferenceable(12) %this, ptr addrspace(1) noundef %vtt) unnamed_addr #0 comdat align 2 {
entry:
  %this.addr = alloca ptr, align 8, addrspace(5)
  %vtt.addr = alloca ptr addrspace(1), align 8, addrspace(5)
  %this.addr.ascast = addrspacecast ptr addrspace(5) %this.addr to ptr
  %vtt.addr.ascast = addrspacecast ptr addrspace(5) %vtt.addr to ptr
  store ptr %this, ptr %this.addr.ascast, align 8
  store ptr addrspace(1) %vtt, ptr %vtt.addr.ascast, align 8
  %0 = load ptr, ptr %this.addr.ascast, align 8
  %1 = load ptr addrspace(1), ptr %vtt.addr.ascast, align 8
  ret void
}

define linkonce_odr void @_ZN5case11ID2Ev(ptr noundef nonnull align 8 dead_on_return(8) dereferenceable(8) %this) unnamed_addr #0 comdat align 2 {
entry:
  %this.addr = alloca ptr, align 8, addrspace(5)
  %this.addr.ascast = addrspacecast ptr addrspace(5) %this.addr to ptr
  store ptr %this, ptr %this.addr.ascast, align 8
  %0 = load ptr, ptr %this.addr.ascast, align 8
  ret void
}

define linkonce_odr void @_ZN5case11LD2Ev(ptr noundef nonnull align 8 dereferenceable(20) %this, ptr addrspace(1) noundef %vtt) unnamed_addr #0 comdat align 2 {
entry:
  %this.addr = alloca ptr, align 8, addrspace(5)
  %vtt.addr = alloca ptr addrspace(1), align 8, addrspace(5)
  %this.addr.ascast = addrspacecast ptr addrspace(5) %this.addr to ptr
  %vtt.addr.ascast = addrspacecast ptr addrspace(5) %vtt.addr to ptr
  store ptr %this, ptr %this.addr.ascast, align 8
  store ptr addrspace(1) %vtt, ptr %vtt.addr.ascast, align 8
  %0 = load ptr, ptr %this.addr.ascast, align 8
  %1 = load ptr addrspace(1), ptr %vtt.addr.ascast, align 8
  %2 = getelementptr inbounds i8, ptr %0, i64 8
  %3 = getelementptr inbounds ptr addrspace(1), ptr addrspace(1) %1, i64 3
  call void @_ZN5case11KD2Ev(ptr noundef nonnull align 8 dereferenceable(12) %2, ptr addrspace(1) noundef %3) #1
  %4 = getelementptr inbounds ptr addrspace(1), ptr addrspace(1) %1, i64 1
  call void @_ZN5case11JD2Ev(ptr noundef nonnull align 8 dereferenceable(8) %0, ptr addrspace(1) noundef %4) #1
  ret void
}

define linkonce_odr void @_ZTv0_n32_N5case11LD1Ev(ptr noundef %this) unnamed_addr #3 comdat align 2 {
entry:
  %this.addr = alloca ptr, align 8, addrspace(5)
  %this.addr.ascast = addrspacecast ptr addrspace(5) %this.addr to ptr
  store ptr %this, ptr %this.addr.ascast, align 8
  %0 = load ptr, ptr %this.addr.ascast, align 8
  %1 = load ptr, ptr %0, align 8
  %2 = getelementptr inbounds i8, ptr %1, i64 -32
  %3 = load i64, ptr %2, align 8
  %4 = getelementptr inbounds i8, ptr %0, i64 %3
  tail call void @_ZN5case11LD1Ev(ptr noundef nonnull align 8 dereferenceable(20) %4) #1
  ret void
}

define linkonce_odr void @_ZN5case11JD2Ev(ptr noundef nonnull align 8 dereferenceable(8) %this, ptr addrspace(1) noundef %vtt) unnamed_addr #0 comdat align 2 {
entry:
  %this.addr = alloca ptr, align 8, addrspace(5)
  %vtt.addr = alloca ptr addrspace(1), align 8, addrspace(5)
  %this.addr.ascast = addrspacecast ptr addrspace(5) %this.addr to ptr
  %vtt.addr.ascast = addrspacecast ptr addrspace(5) %vtt.addr to ptr
  store ptr %this, ptr %this.addr.ascast, align 8
  store ptr addrspace(1) %vtt, ptr %vtt.addr.ascast, align 8
  %0 = load ptr, ptr %this.addr.ascast, align 8
  %1 = load ptr addrspace(1), ptr %vtt.addr.ascast, align 8
  ret void
}

attributes #0 = { convergent mustprogress noinline nounwind optnone }
attributes #1 = { convergent nounwind }
attributes #2 = { convergent nounwind }
attributes #3 = { convergent noinline nounwind optnone }
attributes #4 = { builtin convergent nounwind }
attributes #5 = { noreturn nounwind }
attributes #6 = { convergent nobuiltin nounwind }
