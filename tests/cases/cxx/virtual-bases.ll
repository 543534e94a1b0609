%"struct.case1::A" = type { i32 }
%"struct.case1::B" = type <{ ptr, i32, %"struct.case1::A" }>
%"struct.case1::B.base" = type <{ ptr, i32 }>
%"struct.case1::C" = type <{ ptr, i32, %"struct.case1::A" }>
%"struct.case1::C.base" = type <{ ptr, i32 }>
%"struct.case1::E" = type { %"struct.case1::B.base", [4 x i8], %"struct.case1::C.base", i32, %"struct.case1::A", [4 x i8] }
%"struct.case2::A" = type { i32, [28 x i8] }
%"struct.case2::B" = type <{ ptr, i8, [23 x i8], %"struct.case2::A" }>
%"struct.case2::B.base" = type <{ ptr, i8 }>
%"struct.case2::C" = type { ptr, [24 x i8], %"struct.case2::A" }
%"struct.case2::C.base" = type { ptr }
%"struct.case2::E" = type { %"struct.case2::B.base", %"struct.case2::C.base", [8 x i8], %"struct.case2::A" }
%"struct.case2::F" = type { %"struct.case2::B.base", [23 x i8], %"struct.case2::A" }
$_ZN5case11EC1Ev = comdat any
$_ZN5case11EC1ERKS0_ = comdat any
$_ZN5case11EaSERKS0_ = comdat any
$_ZN5case11BC1Ev = comdat any
$_ZN5case21ECI1NS_1BEEi = comdat any
$_ZN5case21FC1Ev = comdat any
$_ZTTN5case11EE = comdat any
$_ZTVN5case11EE = comdat any
$_ZTCN5case11EE0_NS_1BE = comdat any
$_ZTCN5case11EE16_NS_1CE = comdat any
$_ZN5case11BC2Ev = comdat any
$_ZN5case11CC2Ev = comdat any
$_ZN5case11BC2ERKS0_ = comdat any
$_ZN5case11CC2ERKS0_ = comdat any
$_ZN5case11BaSERKS0_ = comdat any
$_ZN5case11CaSERKS0_ = comdat any
$_ZTVN5case11BE = comdat any
$_ZTTN5case11BE = comdat any
$_ZTTN5case21EE = comdat any
$_ZTVN5case21EE = comdat any
$_ZTCN5case21EE0_NS_1BE = comdat any
$_ZTCN5case21EE16_NS_1CE = comdat any
$_ZN5case21CC2Ev = comdat any
$_ZTTN5case21FE = comdat any
$_ZTVN5case21FE = comdat any
$_ZTCN5case21FE0_NS_1BE = comdat any
@_ZTTN5case11EE = linkonce_odr unnamed_addr addrspace(1) constant [4 x ptr addrspace(1)] [ptr addrspace(1) getelementptr inbounds inrange(-24, 0) ({ [3 x ptr addrspace(1)], [3 x ptr addrspace(1)] }, ptr addrspace(1) @_ZTVN5case11EE, i32 0, i32 0, i32 3), ptr addrspace(1) getelementptr inbounds inrange(-24, 0) ({ [3 x ptr addrspace(1)] }, ptr addrspace(1) @_ZTCN5case11EE0_NS_1BE, i32 0, i32 0, i32 3), ptr addrspace(1) getelementptr inbounds inrange(-24, 0) ({ [3 x ptr addrspace(1)] }, ptr addrspace(1) @_ZTCN5case11EE16_NS_1CE, i32 0, i32 0, i32 3), ptr addrspace(1) getelementptr inbounds inrange(-24, 0) ({ [3 x ptr addrspace(1)], [3 x ptr addrspace(1)] }, ptr addrspace(1) @_ZTVN5case11EE, i32 0, i32 1, i32 3)], comdat, align 8
@_ZTVN5case11EE = linkonce_odr unnamed_addr addrspace(1) constant { [3 x ptr addrspace(1)], [3 x ptr addrspace(1)] } { [3 x ptr addrspace(1)] [ptr addrspace(1) inttoptr (i64 32 to ptr addrspace(1)), ptr addrspace(1) null, ptr addrspace(1) null], [3 x ptr addrspace(1)] [ptr addrspace(1) inttoptr (i64 16 to ptr addrspace(1)), ptr addrspace(1) inttoptr (i64 -16 to ptr addrspace(1)), ptr addrspace(1) null] }, comdat, align 8
@_ZTCN5case11EE0_NS_1BE = linkonce_odr unnamed_addr addrspace(1) constant { [3 x ptr addrspace(1)] } { [3 x ptr addrspace(1)] [ptr addrspace(1) inttoptr (i64 32 to ptr addrspace(1)), ptr addrspace(1) null, ptr addrspace(1) null] }, comdat, align 8
@_ZTCN5case11EE16_NS_1CE = linkonce_odr unnamed_addr addrspace(1) constant { [3 x ptr addrspace(1)] } { [3 x ptr addrspace(1)] [ptr addrspace(1) inttoptr (i64 16 to ptr addrspace(1)), ptr addrspace(1) null, ptr addrspace(1) null] }, comdat, align 8
@_ZTVN5case11BE = linkonce_odr unnamed_addr addrspace(1) constant { [3 x ptr addrspace(1)] } { [3 x ptr addrspace(1)] [ptr addrspace(1) inttoptr (i64 12 to ptr addrspace(1)), ptr addrspace(1) null, ptr addrspace(1) null] }, comdat, align 8
@_ZTTN5case11BE = linkonce_odr unnamed_addr addrspace(1) constant [1 x ptr addrspace(1)] [ptr addrspace(1) getelementptr inbounds inrange(-24, 0) ({ [3 x ptr addrspace(1)] }, ptr addrspace(1) @_ZTVN5case11BE, i32 0, i32 0, i32 3)], comdat, align 8
@_ZTTN5case21EE = linkonce_odr unnamed_addr addrspace(1) constant [4 x ptr addrspace(1)] [ptr addrspace(1) getelementptr inbounds inrange(-24, 0) ({ [3 x ptr addrspace(1)], [3 x ptr addrspace(1)] }, ptr addrspace(1) @_ZTVN5case21EE, i32 0, i32 0, i32 3), ptr addrspace(1) getelementptr inbounds inrange(-24, 0) ({ [3 x ptr addrspace(1)] }, ptr addrspace(1) @_ZTCN5case21EE0_NS_1BE, i32 0, i32 0, i32 3), ptr addrspace(1) getelementptr inbounds inrange(-24, 0) ({ [3 x ptr addrspace(1)] }, ptr addrspace(1) @_ZTCN5case21EE16_NS_1CE, i32 0, i32 0, i32 3), ptr addrspace(1) getelementptr inbounds inrange(-24, 0) ({ [3 x ptr addrspace(1)], [3 x ptr addrspace(1)] }, ptr addrspace(1) @_ZTVN5case21EE, i32 0, i32 1, i32 3)], comdat, align 8
@_ZTVN5case21EE = linkonce_odr unnamed_addr addrspace(1) constant { [3 x ptr addrspace(1)], [3 x ptr addrspace(1)] } { [3 x ptr addrspace(1)] [ptr addrspace(1) inttoptr (i64 32 to ptr addrspace(1)), ptr addrspace(1) null, ptr addrspace(1) null], [3 x ptr addrspace(1)] [ptr addrspace(1) inttoptr (i64 16 to ptr addrspace(1)), ptr addrspace(1) inttoptr (i64 -16 to ptr addrspace(1)), ptr addrspace(1) null] }, comdat, align 8
@_ZTCN5case21EE0_NS_1BE = linkonce_odr unnamed_addr addrspace(1) constant { [3 x ptr addrspace(1)] } { [3 x ptr addrspace(1)] [ptr addrspace(1) inttoptr (i64 32 to ptr addrspace(1)), ptr addrspace(1) null, ptr addrspace(1) null] }, comdat, align 8
@_ZTCN5case21EE16_NS_1CE = linkonce_odr unnamed_addr addrspace(1) constant { [3 x ptr addrspace(1)] } { [3 x ptr addrspace(1)] [ptr addrspace(1) inttoptr (i64 16 to ptr addrspace(1)), ptr addrspace(1) null, ptr addrspace(1) null] }, comdat, align 8
@_ZTTN5case21FE = linkonce_odr unnamed_addr addrspace(1) constant [2 x ptr addrspace(1)] [ptr addrspace(1) getelementptr inbounds inrange(-24, 0) ({ [3 x ptr addrspace(1)] }, ptr addrspace(1) @_ZTVN5case21FE, i32 0, i32 0, i32 3), ptr addrspace(1) getelementptr inbounds inrange(-24, 0) ({ [3 x ptr addrspace(1)] }, ptr addrspace(1) @_ZTCN5case21FE0_NS_1BE, i32 0, i32 0, i32 3)], comdat, align 8
@_ZTVN5case21FE = linkonce_odr unnamed_addr addrspace(1) constant { [3 x ptr addrspace(1)] } { [3 x ptr addrspace(1)] [ptr addrspace(1) inttoptr (i64 32 to ptr addrspace(1)), ptr addrspace(1) null, ptr addrspace(1) null] }, comdat, align 8
@_ZTCN5case21FE0_NS_1BE = linkonce_odr unnamed_addr addrspace(1) constant { [3 x ptr addrspace(1)] } { [3 x ptr addrspace(1)] [ptr addrspace(1) inttoptr (i64 32 to ptr addrspace(1)), ptr addrspace(1) null, ptr addrspace(1) null] }, comdat, align 8

define dso_local noundef i32 @_ZN5case11fEPNS_1BERNS_1EEPNS_1FE(ptr noundef %b, ptr noundef nonnull align 8 dereferenceable(32) %e, ptr noundef %g) #0 {
entry:
  %b.addr = alloca ptr, align 8, addrspace(5)
  %e.addr = alloca ptr, align 8, addrspace(5)
  %g.addr = alloca ptr, align 8, addrspace(5)
  %a = alloca ptr, align 8, addrspace(5)
  %r = alloca ptr, align 8, addrspace(5)
  %l = alloca %"struct.case1::E", align 8, addrspace(5)
  %m = alloca %"struct.case1::E", align 8, addrspace(5)
  %z = alloca %"struct.case1::B", align 8, addrspace(5)
  %b.addr.ascast = addrspacecast ptr addrspace(5) %b.addr to ptr
  %e.addr.ascast = addrspacecast ptr addrspace(5) %e.addr to ptr
  %g.addr.ascast = addrspacecast ptr addrspace(5) %g.addr to ptr
  %a.ascast = addrspacecast ptr addrspace(5) %a to ptr
  %r.ascast = addrspacecast ptr addrspace(5) %r to ptr
  %l.ascast = addrspacecast ptr addrspace(5) %l to ptr
  %m.ascast = addrspacecast ptr addrspace(5) %m to ptr
  %z.ascast = addrspacecast ptr addrspace(5) %z to ptr
  store ptr %b, ptr %b.addr.ascast, align 8
  store ptr %e, ptr %e.addr.ascast, align 8
  store ptr %g, ptr %g.addr.ascast, align 8
  %0 = load ptr, ptr %b.addr.ascast, align 8
  %1 = icmp eq ptr %0, null
  br i1 %1, label %cast.end, label %cast.notnull
cast.notnull:
  %2 = load ptr, ptr %0, align 8
  %3 = getelementptr i8, ptr %2, i64 -24
  %4 = load i64, ptr %3, align 8
  %5 = getelementptr inbounds i8, ptr %0, i64 %4
  br label %cast.end
cast.end:
  %6 = phi ptr [ %5, %cast.notnull ], [ null, %entry ]
  store ptr %6, ptr %a.ascast, align 8
  %7 = load ptr, ptr %e.addr.ascast, align 8, !nonnull !0, !align !1
  %8 = load ptr, ptr %7, align 8
  %9 = getelementptr i8, ptr %8, i64 -24
  %10 = load i64, ptr %9, align 8
  %11 = getelementptr inbounds i8, ptr %7, i64 %10
  store ptr %11, ptr %r.ascast, align 8
  %12 = load ptr, ptr %g.addr.ascast, align 8
  %13 = icmp eq ptr %12, null
  br i1 %13, label %cast.end.1, label %cast.notnull.1
cast.notnull.1:
  %14 = getelementptr inbounds i8, ptr %12, i64 32
  br label %cast.end.1
cast.end.1:
  %15 = phi ptr [ %14, %cast.notnull.1 ], [ null, %cast.end ]
  store ptr %15, ptr %a.ascast, align 8
  call void @_ZN5case11EC1Ev(ptr noundef nonnull align 8 dereferenceable(32) %l.ascast) #1
  call void @_ZN5case11EC1ERKS0_(ptr noundef nonnull align 8 dereferenceable(32) %m.ascast, ptr noundef nonnull align 8 dereferenceable(32) %l.ascast) #1
  %16 = call noundef nonnull align 8 dereferenceable(32) ptr @_ZN5case11EaSERKS0_(ptr noundef nonnull align 8 dereferenceable(32) %m.ascast, ptr noundef nonnull align 8 dereferenceable(32) %l.ascast) #1
  call void @llvm.memset.p0.i64(ptr align 8 %z.ascast, i8 0, i64 16, i1 false)
  call void @_ZN5case11BC1Ev(ptr noundef nonnull align 8 dereferenceable(12) %z.ascast) #1
  %17 = load ptr, ptr %b.addr.ascast, align 8
  %18 = load ptr, ptr %17, align 8
  %19 = getelementptr i8, ptr %18, i64 -24
  %20 = load i64, ptr %19, align 8
  %21 = getelementptr inbounds i8, ptr %17, i64 %20
  %22 = getelementptr inbounds nuw %"struct.case1::A", ptr %21, i32 0, i32 0
  %23 = load i32, ptr %22, align 4
  %24 = load ptr, ptr %e.addr.ascast, align 8, !nonnull !0, !align !1
  %25 = load ptr, ptr %24, align 8
  %26 = getelementptr i8, ptr %25, i64 -24
  %27 = load i64, ptr %26, align 8
  %28 = getelementptr inbounds i8, ptr %24, i64 %27
  %29 = getelementptr inbounds nuw %"struct.case1::A", ptr %28, i32 0, i32 0
  %30 = load i32, ptr %29, align 4
  %31 = add nsw i32 %23, %30
  %32 = load ptr, ptr %e.addr.ascast, align 8, !nonnull !0, !align !1
  %33 = getelementptr inbounds i8, ptr %32, i64 16
  %34 = getelementptr inbounds nuw %"struct.case1::C", ptr %33, i32 0, i32 1
  %35 = load i32, ptr %34, align 8
  %36 = add nsw i32 %31, %35
  %37 = load ptr, ptr %l.ascast, align 8
  %38 = getelementptr i8, ptr %37, i64 -24
  %39 = load i64, ptr %38, align 8
  %40 = getelementptr inbounds i8, ptr %l.ascast, i64 %39
  %41 = getelementptr inbounds nuw %"struct.case1::A", ptr %40, i32 0, i32 0
  %42 = load i32, ptr %41, align 4
  %43 = add nsw i32 %36, %42
  %44 = sext i32 %43 to i64
  %45 = add i64 %44, 40
  %46 = trunc i64 %45 to i32
  ret i32 %46
}

define linkonce_odr void @_ZN5case11EC1Ev(ptr noundef nonnull align 8 dereferenceable(32) %this) unnamed_addr #0 comdat align 2 {
entry:
  %this.addr = alloca ptr, align 8, addrspace(5)
  %this.addr.ascast = addrspacecast ptr addrspace(5) %this.addr to ptr
  store ptr %this, ptr %this.addr.ascast, align 8
  %0 = load ptr, ptr %this.addr.ascast, align 8
  %1 = getelementptr inbounds i8, ptr %0, i64 32
  call void @_ZN5case11BC2Ev(ptr noundef nonnull align 8 dereferenceable(12) %0, ptr addrspace(1) noundef getelementptr inbounds nuw (i8, ptr addrspace(1) @_ZTTN5case11EE, i64 8)) #1
  %2 = getelementptr inbounds i8, ptr %0, i64 16
  call void @_ZN5case11CC2Ev(ptr noundef nonnull align 8 dereferenceable(12) %2, ptr addrspace(1) noundef getelementptr inbounds nuw (i8, ptr addrspace(1) @_ZTTN5case11EE, i64 16)) #1
  store ptr addrspace(1) getelementptr inbounds inrange(-24, 0) ({ [3 x ptr addrspace(1)], [3 x ptr addrspace(1)] }, ptr addrspace(1) @_ZTVN5case11EE, i32 0, i32 0, i32 3), ptr %0, align 8
  %3 = getelementptr inbounds i8, ptr %0, i64 16
  store ptr addrspace(1) getelementptr inbounds inrange(-24, 0) ({ [3 x ptr addrspace(1)], [3 x ptr addrspace(1)] }, ptr addrspace(1) @_ZTVN5case11EE, i32 0, i32 1, i32 3), ptr %3, align 8
  ret void
}

define linkonce_odr void @_ZN5case11EC1ERKS0_(ptr noundef nonnull align 8 dereferenceable(32) %this, ptr noundef nonnull align 8 dereferenceable(32) %unnamed) unnamed_addr #0 comdat align 2 {
entry:
  %this.addr = alloca ptr, align 8, addrspace(5)
  %unnamed.addr = alloca ptr, align 8, addrspace(5)
  %this.addr.ascast = addrspacecast ptr addrspace(5) %this.addr to ptr
  %unnamed.addr.ascast = addrspacecast ptr addrspace(5) %unnamed.addr to ptr
  store ptr %this, ptr %this.addr.ascast, align 8
  store ptr %unnamed, ptr %unnamed.addr.ascast, align 8
  %0 = load ptr, ptr %this.addr.ascast, align 8
  %1 = getelementptr inbounds i8, ptr %0, i64 32
  %2 = load ptr, ptr %unnamed.addr.ascast, align 8, !nonnull !0, !align !1
  %3 = load ptr, ptr %2, align 8
  %4 = getelementptr i8, ptr %3, i64 -24
  %5 = load i64, ptr %4, align 8
  %6 = getelementptr inbounds i8, ptr %2, i64 %5
  call void @llvm.memcpy.p0.p0.i64(ptr align 8 %1, ptr align 4 %6, i64 4, i1 false)
  %7 = load ptr, ptr %unnamed.addr.ascast, align 8, !nonnull !0, !align !1
  call void @_ZN5case11BC2ERKS0_(ptr noundef nonnull align 8 dereferenceable(12) %0, ptr addrspace(1) noundef getelementptr inbounds nuw (i8, ptr addrspace(1) @_ZTTN5case11EE, i64 8), ptr noundef nonnull align 8 dereferenceable(12) %7) #1
  %8 = getelementptr inbounds i8, ptr %0, i64 16
  %9 = load ptr, ptr %unnamed.addr.ascast, align 8, !nonnull !0, !align !1
  %10 = getelementptr inbounds i8, ptr %9, i64 16
  call void @_ZN5case11CC2ERKS0_(ptr noundef nonnull align 8 dereferenceable(12) %8, ptr addrspace(1) noundef getelementptr inbounds nuw (i8, ptr addrspace(1) @_ZTTN5case11EE, i64 16), ptr noundef nonnull align 8 dereferenceable(12) %10) #1
  store ptr addrspace(1) getelementptr inbounds inrange(-24, 0) ({ [3 x ptr addrspace(1)], [3 x ptr addrspace(1)] }, ptr addrspace(1) @_ZTVN5case11EE, i32 0, i32 0, i32 3), ptr %0, align 8
  %11 = getelementptr inbounds i8, ptr %0, i64 16
  store ptr addrspace(1) getelementptr inbounds inrange(-24, 0) ({ [3 x ptr addrspace(1)], [3 x ptr addrspace(1)] }, ptr addrspace(1) @_ZTVN5case11EE, i32 0, i32 1, i32 3), ptr %11, align 8
  %12 = getelementptr inbounds nuw %"struct.case1::E", ptr %0, i32 0, i32 3
  %13 = load ptr, ptr %unnamed.addr.ascast, align 8, !nonnull !0, !align !1
  %14 = getelementptr inbounds nuw %"struct.case1::E", ptr %13, i32 0, i32 3
  %15 = load i32, ptr %14, align 4
  store i32 %15, ptr %12, align 4
  ret void
}

define linkonce_odr noundef nonnull align 8 dereferenceable(32) ptr @_ZN5case11EaSERKS0_(ptr noundef nonnull align 8 dereferenceable(32) %this, ptr noundef nonnull align 8 dereferenceable(32) %unnamed) #0 comdat align 2 {
entry:
  %this.addr = alloca ptr, align 8, addrspace(5)
  %unnamed.addr = alloca ptr, align 8, addrspace(5)
  %this.addr.ascast = addrspacecast ptr addrspace(5) %this.addr to ptr
  %unnamed.addr.ascast = addrspacecast ptr addrspace(5) %unnamed.addr to ptr
  store ptr %this, ptr %this.addr.ascast, align 8
  store ptr %unnamed, ptr %unnamed.addr.ascast, align 8
  %0 = load ptr, ptr %this.addr.ascast, align 8
  %1 = load ptr, ptr %unnamed.addr.ascast, align 8, !nonnull !0, !align !1
  %2 = call noundef nonnull align 8 dereferenceable(12) ptr @_ZN5case11BaSERKS0_(ptr noundef nonnull align 8 dereferenceable(12) %0, ptr noundef nonnull align 8 dereferenceable(12) %1) #1
  %3 = getelementptr inbounds i8, ptr %0, i64 16
  %4 = load ptr, ptr %unnamed.addr.ascast, align 8, !nonnull !0, !align !1
  %5 = getelementptr inbounds i8, ptr %4, i64 16
  %6 = call noundef nonnull align 8 dereferenceable(12) ptr @_ZN5case11CaSERKS0_(ptr noundef nonnull align 8 dereferenceable(12) %3, ptr noundef nonnull align 8 dereferenceable(12) %5) #1
  %7 = load ptr, ptr %unnamed.addr.ascast, align 8, !nonnull !0, !align !1
  %8 = getelementptr inbounds nuw %"struct.case1::E", ptr %7, i32 0, i32 3
  %9 = load i32, ptr %8, align 4
  %10 = getelementptr inbounds nuw %"struct.case1::E", ptr %0, i32 0, i32 3
  store i32 %9, ptr %10, align 4
  ret ptr %0
}

define linkonce_odr void @_ZN5case11BC1Ev(ptr noundef nonnull align 8 dereferenceable(12) %this) unnamed_addr #0 comdat align 2 {
entry:
  %this.addr = alloca ptr, align 8, addrspace(5)
  %this.addr.ascast = addrspacecast ptr addrspace(5) %this.addr to ptr
  store ptr %this, ptr %this.addr.ascast, align 8
  %0 = load ptr, ptr %this.addr.ascast, align 8
  %1 = getelementptr inbounds i8, ptr %0, i64 12
  store ptr addrspace(1) getelementptr inbounds inrange(-24, 0) ({ [3 x ptr addrspace(1)] }, ptr addrspace(1) @_ZTVN5case11BE, i32 0, i32 0, i32 3), ptr %0, align 8
  ret void
}

define dso_local noundef i32 @_ZN5case21fERNS_1BERNS_1GEMNS_1AEi(ptr noundef nonnull align 8 dereferenceable(9) %b, ptr noundef nonnull align 8 dereferenceable(8) %g, i64 %m) #0 {
entry:
  %b.addr = alloca ptr, align 8, addrspace(5)
  %g.addr = alloca ptr, align 8, addrspace(5)
  %m.addr = alloca i64, align 8, addrspace(5)
  %e = alloca %"struct.case2::E", align 32, addrspace(5)
  %h = alloca %"struct.case2::F", align 32, addrspace(5)
  %a = alloca ptr, align 8, addrspace(5)
  %b.addr.ascast = addrspacecast ptr addrspace(5) %b.addr to ptr
  %g.addr.ascast = addrspacecast ptr addrspace(5) %g.addr to ptr
  %m.addr.ascast = addrspacecast ptr addrspace(5) %m.addr to ptr
  %e.ascast = addrspacecast ptr addrspace(5) %e to ptr
  %h.ascast = addrspacecast ptr addrspace(5) %h to ptr
  %a.ascast = addrspacecast ptr addrspace(5) %a to ptr
  store ptr %b, ptr %b.addr.ascast, align 8
  store ptr %g, ptr %g.addr.ascast, align 8
  store i64 %m, ptr %m.addr.ascast, align 8
  call void @_ZN5case21ECI1NS_1BEEi(ptr noundef nonnull align 8 dereferenceable(24) %e.ascast, i32 noundef 1) #1
  call void @_ZN5case21FC1Ev(ptr noundef nonnull align 8 dereferenceable(9) %h.ascast) #1
  %0 = load ptr, ptr %g.addr.ascast, align 8, !nonnull !0, !align !1
  %1 = load ptr, ptr %0, align 8
  %2 = getelementptr i8, ptr %1, i64 -24
  %3 = load i64, ptr %2, align 8
  %4 = getelementptr inbounds i8, ptr %0, i64 %3
  store ptr %4, ptr %a.ascast, align 8
  %5 = load ptr, ptr %b.addr.ascast, align 8, !nonnull !0, !align !1
  %6 = getelementptr inbounds nuw %"struct.case2::B", ptr %5, i32 0, i32 1
  %7 = load i8, ptr %6, align 8
  %8 = sext i8 %7 to i32
  %9 = call noundef i32 @_ZN5case21B1nEv(ptr noundef nonnull align 8 dereferenceable(9) %e.ascast) #1
  %10 = add nsw i32 %8, %9
  %11 = add nsw i32 %10, 0
  %12 = load ptr, ptr %b.addr.ascast, align 8, !nonnull !0, !align !1
  %13 = load ptr, ptr %12, align 8
  %14 = getelementptr i8, ptr %13, i64 -24
  %15 = load i64, ptr %14, align 8
  %16 = getelementptr inbounds i8, ptr %12, i64 %15
  %17 = load i64, ptr %m.addr.ascast, align 8
  %18 = getelementptr inbounds i8, ptr %16, i64 %17
  %19 = load i32, ptr %18, align 4
  %20 = add nsw i32 %11, %19
  ret i32 %20
}

define linkonce_odr void @_ZN5case21ECI1NS_1BEEi(ptr noundef nonnull align 8 dereferenceable(24) %this, i32 noundef %unnamed) unnamed_addr #0 comdat align 2 {
entry:
  %this.addr = alloca ptr, align 8, addrspace(5)
  %unnamed.addr = alloca i32, align 4, addrspace(5)
  %this.addr.ascast = addrspacecast ptr addrspace(5) %this.addr to ptr
  %unnamed.addr.ascast = addrspacecast ptr addrspace(5) %unnamed.addr to ptr
  store ptr %this, ptr %this.addr.ascast, align 8
  store i32 %unnamed, ptr %unnamed.addr.ascast, align 4
  %0 = load ptr, ptr %this.addr.ascast, align 8
  %1 = getelementptr inbounds i8, ptr %0, i64 32
  %2 = load i32, ptr %unnamed.addr.ascast, align 4
  call void @_ZN5case21BC2Ei(ptr noundef nonnull align 8 dereferenceable(9) %0, ptr addrspace(1) noundef getelementptr inbounds nuw (i8, ptr addrspace(1) @_ZTTN5case21EE, i64 8), i32 noundef %2) #1
  %3 = getelementptr inbounds i8, ptr %0, i64 16
  call void @_ZN5case21CC2Ev(ptr noundef nonnull align 8 dereferenceable(8) %3, ptr addrspace(1) noundef getelementptr inbounds nuw (i8, ptr addrspace(1) @_ZTTN5case21EE, i64 16)) #1
  store ptr addrspace(1) getelementptr inbounds inrange(-24, 0) ({ [3 x ptr addrspace(1)], [3 x ptr addrspace(1)] }, ptr addrspace(1) @_ZTVN5case21EE, i32 0, i32 0, i32 3), ptr %0, align 8
  %4 = getelementptr inbounds i8, ptr %0, i64 16
  store ptr addrspace(1) getelementptr inbounds inrange(-24, 0) ({ [3 x ptr addrspace(1)], [3 x ptr addrspace(1)] }, ptr addrspace(1) @_ZTVN5case21EE, i32 0, i32 1, i32 3), ptr %4, align 8
  ret void
}

define linkonce_odr void @_ZN5case21FC1Ev(ptr noundef nonnull align 8 dereferenceable(9) %this) unnamed_addr #0 comdat align 2 {
entry:
  %this.addr = alloca ptr, align 8, addrspace(5)
  %ref.tmp = alloca %"struct.case2::B", align 32, addrspace(5)
  %this.addr.ascast = addrspacecast ptr addrspace(5) %this.addr to ptr
  %ref.tmp.ascast = addrspacecast ptr addrspace(5) %ref.tmp to ptr
  store ptr %this, ptr %this.addr.ascast, align 8
  %0 = load ptr, ptr %this.addr.ascast, align 8
  %1 = getelementptr inbounds i8, ptr %0, i64 32
  call void @_ZN5case22mkEv(ptr dead_on_unwind writable sret(%"struct.case2::B") align 32 %ref.tmp.ascast) #1
  call void @_ZN5case21BC2ERKS0_(ptr noundef nonnull align 8 dereferenceable(9) %0, ptr addrspace(1) noundef getelementptr inbounds nuw (i8, ptr addrspace(1) @_ZTTN5case21FE, i64 8), ptr noundef nonnull align 8 dereferenceable(9) %ref.tmp.ascast) #1
  store ptr addrspace(1) getelementptr inbounds inrange(-24, 0) ({ [3 x ptr addrspace(1)] }, ptr addrspace(1) @_ZTVN5case21FE, i32 0, i32 0, i32 3), ptr %0, align 8
  ret void
}
declare noundef i32 @_ZN5case21B1nEv(ptr noundef nonnull align 8 dereferenceable(9)) #2

define linkonce_odr void @_ZN5case11BC2Ev(ptr noundef nonnull align 8 dereferenceable(12) %this, ptr addrspace(1) noundef %vtt) unnamed_addr #0 comdat align 2 {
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
  ret void
}

define linkonce_odr void @_ZN5case11CC2Ev(ptr noundef nonnull align 8 dereferenceable(12) %this, ptr addrspace(1) noundef %vtt) unnamed_addr #0 comdat align 2 {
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
  ret void
}

define linkonce_odr void @_ZN5case11BC2ERKS0_(ptr noundef nonnull align 8 dereferenceable(12) %this, ptr addrspace(1) noundef %vtt, ptr noundef nonnull align 8 dereferenceable(12) %unnamed) unnamed_addr #0 comdat align 2 {
entry:
  %this.addr = alloca ptr, align 8, addrspace(5)
  %vtt.addr = alloca ptr addrspace(1), align 8, addrspace(5)
  %unnamed.addr = alloca ptr, align 8, addrspace(5)
  %this.addr.ascast = addrspacecast ptr addrspace(5) %this.addr to ptr
  %vtt.addr.ascast = addrspacecast ptr addrspace(5) %vtt.addr to ptr
  %unnamed.addr.ascast = addrspacecast ptr addrspace(5) %unnamed.addr to ptr
  store ptr %this, ptr %this.addr.ascast, align 8
  store ptr addrspace(1) %vtt, ptr %vtt.addr.ascast, align 8
  store ptr %unnamed, ptr %unnamed.addr.ascast, align 8
  %0 = load ptr, ptr %this.addr.ascast, align 8
  %1 = load ptr addrspace(1), ptr %vtt.addr.ascast, align 8
  %2 = load ptr addrspace(1), ptr addrspace(1) %1, align 8
  store ptr addrspace(1) %2, ptr %0, align 8
  %3 = getelementptr inbounds nuw %"struct.case1::B", ptr %0, i32 0, i32 1
  %4 = load ptr, ptr %unnamed.addr.ascast, align 8, !nonnull !0, !align !1
  %5 = getelementptr inbounds nuw %"struct.case1::B", ptr %4, i32 0, i32 1
  %6 = load i32, ptr %5, align 8
  store i32 %6, ptr %3, align 8
  ret void
}

define linkonce_odr void @_ZN5case11CC2ERKS0_(ptr noundef nonnull align 8 dereferenceable(12) %this, ptr addrspace(1) noundef %vtt, ptr noundef nonnull align 8 dereferenceable(12) %unnamed) unnamed_addr #0 comdat align 2 {
entry:
  %this.addr = alloca ptr, align 8, addrspace(5)
  %vtt.addr = alloca ptr addrspace(1), align 8, addrspace(5)
  %unnamed.addr = alloca ptr, align 8, addrspace(5)
  %this.addr.ascast = addrspacecast ptr addrspace(5) %this.addr to ptr
  %vtt.addr.ascast = addrspacecast ptr addrspace(5) %vtt.addr to ptr
  %unnamed.addr.ascast = addrspacecast ptr addrspace(5) %unnamed.addr to ptr
  store ptr %this, ptr %this.addr.ascast, align 8
  store ptr addrspace(1) %vtt, ptr %vtt.addr.ascast, align 8
  store ptr %unnamed, ptr %unnamed.addr.ascast, align 8
  %0 = load ptr, ptr %this.addr.ascast, align 8
  %1 = load ptr addrspace(1), ptr %vtt.addr.ascast, align 8
  %2 = load ptr addrspace(1), ptr addrspace(1) %1, align 8
  store ptr addrspace(1) %2, ptr %0, align 8
  %3 = getelementptr inbounds nuw %"struct.case1::C", ptr %0, i32 0, i32 1
  %4 = load ptr, ptr %unnamed.addr.ascast, align 8, !nonnull !0, !align !1
  %5 = getelementptr inbounds nuw %"struct.case1::C", ptr %4, i32 0, i32 1
  %6 = load i32, ptr %5, align 8
  store i32 %6, ptr %3, align 8
  ret void
}

define linkonce_odr noundef nonnull align 8 dereferenceable(12) ptr @_ZN5case11BaSERKS0_(ptr noundef nonnull align 8 dereferenceable(12) %this, ptr noundef nonnull align 8 dereferenceable(12) %unnamed) #0 comdat align 2 {
entry:
  %this.addr = alloca ptr, align 8, addrspace(5)
  %unnamed.addr = alloca ptr, align 8, addrspace(5)
  %this.addr.ascast = addrspacecast ptr addrspace(5) %this.addr to ptr
  %unnamed.addr.ascast = addrspacecast ptr addrspace(5) %unnamed.addr to ptr
  store ptr %this, ptr %this.addr.ascast, align 8
  store ptr %unnamed, ptr %unnamed.addr.ascast, align 8
  %0 = load ptr, ptr %this.addr.ascast, align 8
  %1 = load ptr, ptr %0, align 8
  %2 = getelementptr i8, ptr %1, i64 -24
  %3 = load i64, ptr %2, align 8
  %4 = getelementptr inbounds i8, ptr %0, i64 %3
  %5 = load ptr, ptr %unnamed.addr.ascast, align 8, !nonnull !0, !align !1
  %6 = load ptr, ptr %5, align 8
  %7 = getelementptr i8, ptr %6, i64 -24
  %8 = load i64, ptr %7, align 8
  %9 = getelementptr inbounds i8, ptr %5, i64 %8
  call void @llvm.memcpy.p0.p0.i64(ptr align 4 %4, ptr align 4 %9, i64 4, i1 false)
  %10 = load ptr, ptr %unnamed.addr.ascast, align 8, !nonnull !0, !align !1
  %11 = getelementptr inbounds nuw %"struct.case1::B", ptr %10, i32 0, i32 1
  %12 = load i32, ptr %11, align 8
  %13 = getelementptr inbounds nuw %"struct.case1::B", ptr %0, i32 0, i32 1
  store i32 %12, ptr %13, align 8
  ret ptr %0
}

define linkonce_odr noundef nonnull align 8 dereferenceable(12) ptr @_ZN5case11CaSERKS0_(ptr noundef nonnull align 8 dereferenceable(12) %this, ptr noundef nonnull align 8 dereferenceable(12) %unnamed) #0 comdat align 2 {
entry:
  %this.addr = alloca ptr, align 8, addrspace(5)
  %unnamed.addr = alloca ptr, align 8, addrspace(5)
  %this.addr.ascast = addrspacecast ptr addrspace(5) %this.addr to ptr
  %unnamed.addr.ascast = addrspacecast ptr addrspace(5) %unnamed.addr to ptr
  store ptr %this, ptr %this.addr.ascast, align 8
  store ptr %unnamed, ptr %unnamed.addr.ascast, align 8
  %0 = load ptr, ptr %this.addr.ascast, align 8
  %1 = load ptr, ptr %0, align 8
  %2 = getelementptr i8, ptr %1, i64 -24
  %3 = load i64, ptr %2, align 8
  %4 = getelementptr inbounds i8, ptr %0, i64 %3
  %5 = load ptr, ptr %unnamed.addr.ascast, align 8, !nonnull !0, !align !1
  %6 = load ptr, ptr %5, align 8
  %7 = getelementptr i8, ptr %6, i64 -24
  %8 = load i64, ptr %7, align 8
  %9 = getelementptr inbounds i8, ptr %5, i64 %8
  call void @llvm.memcpy.p0.p0.i64(ptr align 4 %4, ptr align 4 %9, i64 4, i1 false)
  %10 = load ptr, ptr %unnamed.addr.ascast, align 8, !nonnull !0, !align !1
  %11 = getelementptr inbounds nuw %"struct.case1::C", ptr %10, i32 0, i32 1
  %12 = load i32, ptr %11, align 8
  %13 = getelementptr inbounds nuw %"struct.case1::C", ptr %0, i32 0, i32 1
  store i32 %12, ptr %13, align 8
  ret ptr %0
}
declare void @_ZN5case21BC2Ei(ptr noundef nonnull align 8 dereferenceable(9), ptr addrspace(1) noundef, i32 noundef) unnamed_addr #2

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
  ret void
}
declare void @_ZN5case22mkEv(ptr dead_on_unwind writable sret(%"struct.case2::B") align 32) #2
declare void @_ZN5case21BC2ERKS0_(ptr noundef nonnull align 8 dereferenceable(9), ptr addrspace(1) noundef, ptr noundef nonnull align 8 dereferenceable(9)) unnamed_addr #2

attributes #0 = { convergent mustprogress noinline nounwind optnone }
attributes #1 = { convergent nounwind }
attributes #2 = { convergent nounwind }
!0 = !{}
!1 = !{i64 8}
