%"struct.case1::A" = type { i32 }
%"struct.case1::B" = type <{ ptr, i32, %"struct.case1::A" }>
%"struct.case1::B.base" = type <{ ptr, i32 }>
%struct.X = type { i32 }
%struct.Y = type { i32 }
%struct.Z = type { %struct.X, %struct.Y }
%"struct.case1::C" = type { ptr, %"struct.case1::A", %struct.Z }
%"struct.case1::C.base" = type { ptr }
%"struct.case1::E" = type { %"struct.case1::B.base", %"struct.case1::C.base", %"struct.case1::A", %struct.Z }
%"struct.case2::V" = type { ptr, %struct.X, %struct.Y }
%"struct.case2::V.base" = type { ptr }
%"struct.case2::U" = type { %"struct.case2::V.base", %struct.X, %struct.Y }
%"struct.case2::V.0" = type { ptr, %struct.X }
$_ZN5case11EC1Ev = comdat any
$_ZN5case11BC1Ei = comdat any
$_ZN5case11BD1Ev = comdat any
$_ZN5case11ED1Ev = comdat any
$_ZN5case21UI1XE1fEv = comdat any
$_ZTVN5case21UI1XEE = comdat any
$_ZTTN5case21UI1XEE = comdat any
$_ZTCN5case21UI1XEE0_NS_1VIJS1_1YEEE = comdat any
$_ZN5case21UI1XEC1Ev = comdat any
$_ZTTN5case11EE = comdat any
$_ZTVN5case11EE = comdat any
$_ZTCN5case11EE0_NS_1BE = comdat any
$_ZTCN5case11EE16_NS_1CE = comdat any
$_ZN5case11BC2Ev = comdat any
$_ZN5case11BC1Ev = comdat any
$_ZTVN5case11BE = comdat any
$_ZTTN5case11BE = comdat any
$_ZN5case11BD2Ev = comdat any
$_ZN5case11ED2Ev = comdat any
$_ZN5case21VIJ1X1YEEC2Ev = comdat any
@_ZTVN5case21UI1XEE = weak_odr unnamed_addr addrspace(1) constant { [6 x ptr addrspace(1)] } { [6 x ptr addrspace(1)] [ptr addrspace(1) null, ptr addrspace(1) inttoptr (i64 12 to ptr addrspace(1)), ptr addrspace(1) inttoptr (i64 8 to ptr addrspace(1)), ptr addrspace(1) null, ptr addrspace(1) null, ptr addrspace(1) addrspacecast (ptr @_ZN5case21UI1XE1fEv to ptr addrspace(1))] }, comdat, align 8
@_ZTTN5case21UI1XEE = weak_odr unnamed_addr addrspace(1) constant [3 x ptr addrspace(1)] [ptr addrspace(1) getelementptr inbounds inrange(-40, 8) ({ [6 x ptr addrspace(1)] }, ptr addrspace(1) @_ZTVN5case21UI1XEE, i32 0, i32 0, i32 5), ptr addrspace(1) getelementptr inbounds inrange(-40, 8) ({ [6 x ptr addrspace(1)] }, ptr addrspace(1) @_ZTVN5case21UI1XEE, i32 0, i32 0, i32 5), ptr addrspace(1) getelementptr inbounds inrange(-32, 0) ({ [4 x ptr addrspace(1)] }, ptr addrspace(1) @_ZTCN5case21UI1XEE0_NS_1VIJS1_1YEEE, i32 0, i32 0, i32 4)], comdat, align 8
@_ZTCN5case21UI1XEE0_NS_1VIJS1_1YEEE = weak_odr unnamed_addr addrspace(1) constant { [4 x ptr addrspace(1)] } { [4 x ptr addrspace(1)] [ptr addrspace(1) inttoptr (i64 12 to ptr addrspace(1)), ptr addrspace(1) inttoptr (i64 8 to ptr addrspace(1)), ptr addrspace(1) null, ptr addrspace(1) null] }, comdat, align 8
@_ZTTN5case11EE = linkonce_odr unnamed_addr addrspace(1) constant [4 x ptr addrspace(1)] [ptr addrspace(1) getelementptr inbounds inrange(-32, 0) ({ [4 x ptr addrspace(1)], [4 x ptr addrspace(1)] }, ptr addrspace(1) @_ZTVN5case11EE, i32 0, i32 0, i32 4), ptr addrspace(1) getelementptr inbounds inrange(-24, 0) ({ [3 x ptr addrspace(1)] }, ptr addrspace(1) @_ZTCN5case11EE0_NS_1BE, i32 0, i32 0, i32 3), ptr addrspace(1) getelementptr inbounds inrange(-32, 0) ({ [4 x ptr addrspace(1)] }, ptr addrspace(1) @_ZTCN5case11EE16_NS_1CE, i32 0, i32 0, i32 4), ptr addrspace(1) getelementptr inbounds inrange(-32, 0) ({ [4 x ptr addrspace(1)], [4 x ptr addrspace(1)] }, ptr addrspace(1) @_ZTVN5case11EE, i32 0, i32 1, i32 4)], comdat, align 8
@_ZTVN5case11EE = linkonce_odr unnamed_addr addrspace(1) constant { [4 x ptr addrspace(1)], [4 x ptr addrspace(1)] } { [4 x ptr addrspace(1)] [ptr addrspace(1) inttoptr (i64 28 to ptr addrspace(1)), ptr addrspace(1) inttoptr (i64 24 to ptr addrspace(1)), ptr addrspace(1) null, ptr addrspace(1) null], [4 x ptr addrspace(1)] [ptr addrspace(1) inttoptr (i64 12 to ptr addrspace(1)), ptr addrspace(1) inttoptr (i64 8 to ptr addrspace(1)), ptr addrspace(1) inttoptr (i64 -16 to ptr addrspace(1)), ptr addrspace(1) null] }, comdat, align 8
@_ZTCN5case11EE0_NS_1BE = linkonce_odr unnamed_addr addrspace(1) constant { [3 x ptr addrspace(1)] } { [3 x ptr addrspace(1)] [ptr addrspace(1) inttoptr (i64 24 to ptr addrspace(1)), ptr addrspace(1) null, ptr addrspace(1) null] }, comdat, align 8
@_ZTCN5case11EE16_NS_1CE = linkonce_odr unnamed_addr addrspace(1) constant { [4 x ptr addrspace(1)] } { [4 x ptr addrspace(1)] [ptr addrspace(1) inttoptr (i64 12 to ptr addrspace(1)), ptr addrspace(1) inttoptr (i64 8 to ptr addrspace(1)), ptr addrspace(1) null, ptr addrspace(1) null] }, comdat, align 8
@_ZTVN5case11BE = linkonce_odr unnamed_addr addrspace(1) constant { [3 x ptr addrspace(1)] } { [3 x ptr addrspace(1)] [ptr addrspace(1) inttoptr (i64 12 to ptr addrspace(1)), ptr addrspace(1) null, ptr addrspace(1) null] }, comdat, align 8
@_ZTTN5case11BE = linkonce_odr unnamed_addr addrspace(1) constant [1 x ptr addrspace(1)] [ptr addrspace(1) getelementptr inbounds inrange(-24, 0) ({ [3 x ptr addrspace(1)] }, ptr addrspace(1) @_ZTVN5case11BE, i32 0, i32 0, i32 3)], comdat, align 8

define dso_local void @_ZN5case11fEv() #0 {
entry:
  %e = alloca %"struct.case1::E", align 8, addrspace(5)
  %b = alloca %"struct.case1::B", align 8, addrspace(5)
  %e.ascast = addrspacecast ptr addrspace(5) %e to ptr
  %b.ascast = addrspacecast ptr addrspace(5) %b to ptr
  call void @_ZN5case11EC1Ev(ptr noundef nonnull align 8 dereferenceable(24) %e.ascast) #1
  call void @_ZN5case11BC1Ei(ptr noundef nonnull align 8 dereferenceable(12) %b.ascast, i32 noundef 1) #1
  call void @_ZN5case11BD1Ev(ptr noundef nonnull align 8 dereferenceable(12) %b.ascast) #1
  call void @_ZN5case11ED1Ev(ptr noundef nonnull align 8 dereferenceable(24) %e.ascast) #1
  ret void
}

define linkonce_odr void @_ZN5case11EC1Ev(ptr noundef nonnull align 8 dereferenceable(24) %this) unnamed_addr #0 comdat align 2 {
entry:
  %this.addr = alloca ptr, align 8, addrspace(5)
  %this.addr.ascast = addrspacecast ptr addrspace(5) %this.addr to ptr
  store ptr %this, ptr %this.addr.ascast, align 8
  %0 = load ptr, ptr %this.addr.ascast, align 8
  %1 = getelementptr inbounds i8, ptr %0, i64 24
  call void @_ZN5case11AC2Ei(ptr noundef nonnull align 4 dereferenceable(4) %1, i32 noundef 2) #1
  %2 = getelementptr inbounds i8, ptr %0, i64 28
  call void @_ZN5case11BC2Ev(ptr noundef nonnull align 8 dereferenceable(12) %0, ptr addrspace(1) noundef getelementptr inbounds nuw (i8, ptr addrspace(1) @_ZTTN5case11EE, i64 8)) #1
  store ptr addrspace(1) getelementptr inbounds inrange(-32, 0) ({ [4 x ptr addrspace(1)], [4 x ptr addrspace(1)] }, ptr addrspace(1) @_ZTVN5case11EE, i32 0, i32 0, i32 4), ptr %0, align 8
  %3 = getelementptr inbounds i8, ptr %0, i64 16
  store ptr addrspace(1) getelementptr inbounds inrange(-32, 0) ({ [4 x ptr addrspace(1)], [4 x ptr addrspace(1)] }, ptr addrspace(1) @_ZTVN5case11EE, i32 0, i32 1, i32 4), ptr %3, align 8
  %4 = getelementptr inbounds i8, ptr %0, i64 16
  %5 = load ptr, ptr %0, align 8
  %6 = getelementptr i8, ptr %5, i64 -32
  %7 = load i64, ptr %6, align 8
  %8 = add i64 %7, 4
  %9 = getelementptr inbounds i8, ptr %0, i64 %8
  %10 = getelementptr inbounds nuw %struct.Y, ptr %9, i32 0, i32 0
  %11 = load i32, ptr %10, align 4
  call void @_ZN5case11CC2Ei(ptr noundef nonnull align 8 dereferenceable(8) %4, ptr addrspace(1) noundef getelementptr inbounds nuw (i8, ptr addrspace(1) @_ZTTN5case11EE, i64 16), i32 noundef %11) #1
  store ptr addrspace(1) getelementptr inbounds inrange(-32, 0) ({ [4 x ptr addrspace(1)], [4 x ptr addrspace(1)] }, ptr addrspace(1) @_ZTVN5case11EE, i32 0, i32 0, i32 4), ptr %0, align 8
  %12 = getelementptr inbounds i8, ptr %0, i64 16
  store ptr addrspace(1) getelementptr inbounds inrange(-32, 0) ({ [4 x ptr addrspace(1)], [4 x ptr addrspace(1)] }, ptr addrspace(1) @_ZTVN5case11EE, i32 0, i32 1, i32 4), ptr %12, align 8
  ret void
}

define linkonce_odr void @_ZN5case11BC1Ei(ptr noundef nonnull align 8 dereferenceable(12) %this, i32 noundef %unnamed) unnamed_addr #0 comdat align 2 {
entry:
  %this.addr = alloca ptr, align 8, addrspace(5)
  %unnamed.addr = alloca i32, align 4, addrspace(5)
  %this.addr.ascast = addrspacecast ptr addrspace(5) %this.addr to ptr
  %unnamed.addr.ascast = addrspacecast ptr addrspace(5) %unnamed.addr to ptr
  store ptr %this, ptr %this.addr.ascast, align 8
  store i32 %unnamed, ptr %unnamed.addr.ascast, align 4
  %0 = load ptr, ptr %this.addr.ascast, align 8
  call void @_ZN5case11BC1Ev(ptr noundef nonnull align 8 dereferenceable(12) %0) #1
  ret void
}

define linkonce_odr void @_ZN5case11BD1Ev(ptr noundef nonnull align 8 dereferenceable(12) %this) unnamed_addr #0 comdat align 2 {
entry:
  %this.addr = alloca ptr, align 8, addrspace(5)
  %this.addr.ascast = addrspacecast ptr addrspace(5) %this.addr to ptr
  store ptr %this, ptr %this.addr.ascast, align 8
  %0 = load ptr, ptr %this.addr.ascast, align 8
  call void @_ZN5case11BD2Ev(ptr noundef nonnull align 8 dereferenceable(12) %0, ptr addrspace(1) noundef @_ZTTN5case11BE) #1
  %1 = getelementptr inbounds i8, ptr %0, i64 12
  call void @_ZN5case11AD2Ev(ptr noundef nonnull align 4 dead_on_return(4) dereferenceable(4) %1) #1
  ret void
}

define linkonce_odr void @_ZN5case11ED1Ev(ptr noundef nonnull align 8 dereferenceable(24) %this) unnamed_addr #0 comdat align 2 {
entry:
  %this.addr = alloca ptr, align 8, addrspace(5)
  %this.addr.ascast = addrspacecast ptr addrspace(5) %this.addr to ptr
  store ptr %this, ptr %this.addr.ascast, align 8
  %0 = load ptr, ptr %this.addr.ascast, align 8
  call void @_ZN5case11ED2Ev(ptr noundef nonnull align 8 dereferenceable(24) %0, ptr addrspace(1) noundef @_ZTTN5case11EE) #1
  %1 = getelementptr inbounds i8, ptr %0, i64 24
  call void @_ZN5case11AD2Ev(ptr noundef nonnull align 4 dead_on_return(4) dereferenceable(4) %1) #1
  ret void
}

define internal noundef i32 @_ZN5case21UI1XE1fEv(ptr noundef nonnull align 8 dereferenceable(8) %this) unnamed_addr #0 comdat align 2 {
entry:
  %this.addr = alloca ptr, align 8, addrspace(5)
  %this.addr.ascast = addrspacecast ptr addrspace(5) %this.addr to ptr
  store ptr %this, ptr %this.addr.ascast, align 8
  %0 = load ptr, ptr %this.addr.ascast, align 8
  %1 = load ptr, ptr %0, align 8
  %2 = getelementptr i8, ptr %1, i64 -24
  %3 = load i64, ptr %2, align 8
  %4 = getelementptr inbounds i8, ptr %0, i64 %3
  %5 = getelementptr inbounds nuw %struct.X, ptr %4, i32 0, i32 0
  %6 = load i32, ptr %5, align 4
  ret i32 %6
}

define dso_local void @_ZN5case21fEv() #0 {
entry:
  %0 = call noalias noundef nonnull ptr @_Znam(i64 noundef 32) #2
  %1 = getelementptr inbounds %"struct.case2::U", ptr %0, i64 2
  br label %arrayctor.body
arrayctor.body:
  %2 = phi ptr [ %0, %entry ], [ %3, %arrayctor.body ]
  call void @_ZN5case21UI1XEC1Ev(ptr noundef nonnull align 8 dereferenceable(8) %2) #1
  %3 = getelementptr inbounds %"struct.case2::U", ptr %2, i64 1
  %4 = icmp eq ptr %3, %1
  br i1 %4, label %arrayctor.end, label %arrayctor.body
arrayctor.end:
  ret void
}
declare noundef nonnull ptr @_Znam(i64 noundef) #3

define linkonce_odr void @_ZN5case21UI1XEC1Ev(ptr noundef nonnull align 8 dereferenceable(8) %this) unnamed_addr #0 comdat align 2 {
entry:
  %this.addr = alloca ptr, align 8, addrspace(5)
  %this.addr.ascast = addrspacecast ptr addrspace(5) %this.addr to ptr
  store ptr %this, ptr %this.addr.ascast, align 8
  %0 = load ptr, ptr %this.addr.ascast, align 8
  %1 = getelementptr inbounds i8, ptr %0, i64 8
  %2 = getelementptr inbounds i8, ptr %0, i64 12
  call void @_ZN5case21VIJ1X1YEEC2Ev(ptr noundef nonnull align 8 dereferenceable(8) %0, ptr addrspace(1) noundef getelementptr inbounds nuw (i8, ptr addrspace(1) @_ZTTN5case21UI1XEE, i64 16)) #1
  store ptr addrspace(1) getelementptr inbounds inrange(-40, 8) ({ [6 x ptr addrspace(1)] }, ptr addrspace(1) @_ZTVN5case21UI1XEE, i32 0, i32 0, i32 5), ptr %0, align 8
  store ptr addrspace(1) getelementptr inbounds inrange(-40, 8) ({ [6 x ptr addrspace(1)] }, ptr addrspace(1) @_ZTVN5case21UI1XEE, i32 0, i32 0, i32 5), ptr %0, align 8
  ret void
}

define dso_local amdgpu_kernel void @_ZN5case21kENS_1VIJ1XEEEPi(ptr addrspace(4) noundef byref(%"struct.case2::V.0") align 8 %v.coerce, ptr addrspace(1) noundef %o.coerce) #4 {
entry:
  %v = alloca %"struct.case2::V.0", align 8, addrspace(5)
  %o = alloca ptr, align 8, addrspace(5)
  %o.addr = alloca ptr, align 8, addrspace(5)
  %o.addr.ascast = addrspacecast ptr addrspace(5) %o.addr to ptr
  call void @llvm.memcpy.p5.p4.i64(ptr addrspace(5) align 8 %v, ptr addrspace(4) align 8 %v.coerce, i64 16, i1 false)
  store ptr addrspace(1) %o.coerce, ptr addrspace(5) %o, align 8
  %0 = load ptr, ptr addrspace(5) %o, align 8
  %1 = addrspacecast ptr addrspace(5) %v to ptr
  store ptr %0, ptr %o.addr.ascast, align 8
  %2 = load ptr, ptr %1, align 8
  %3 = getelementptr i8, ptr %2, i64 -24
  %4 = load i64, ptr %3, align 8
  %5 = getelementptr inbounds i8, ptr %1, i64 %4
  %6 = getelementptr inbounds nuw %struct.X, ptr %5, i32 0, i32 0
  %7 = load i32, ptr %6, align 4
  %8 = load ptr, ptr %o.addr.ascast, align 8
  store i32 %7, ptr %8, align 4
  ret void
}
declare void @_ZN5case11AC2Ei(ptr noundef nonnull align 4 dereferenceable(4), i32 noundef) unnamed_addr #5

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
  %3 = getelementptr inbounds nuw %"struct.case1::B", ptr %0, i32 0, i32 1
  %4 = load ptr, ptr %0, align 8
  %5 = getelementptr i8, ptr %4, i64 -24
  %6 = load i64, ptr %5, align 8
  %7 = getelementptr inbounds i8, ptr %0, i64 %6
  %8 = getelementptr inbounds nuw %"struct.case1::A", ptr %7, i32 0, i32 0
  %9 = load i32, ptr %8, align 4
  store i32 %9, ptr %3, align 8
  ret void
}
declare void @_ZN5case11CC2Ei(ptr noundef nonnull align 8 dereferenceable(8), ptr addrspace(1) noundef, i32 noundef) unnamed_addr #5

define linkonce_odr void @_ZN5case11BC1Ev(ptr noundef nonnull align 8 dereferenceable(12) %this) unnamed_addr #0 comdat align 2 {
entry:
  %this.addr = alloca ptr, align 8, addrspace(5)
  %this.addr.ascast = addrspacecast ptr addrspace(5) %this.addr to ptr
  store ptr %this, ptr %this.addr.ascast, align 8
  %0 = load ptr, ptr %this.addr.ascast, align 8
  %1 = getelementptr inbounds i8, ptr %0, i64 12
  call void @_ZN5case11AC2Ei(ptr noundef nonnull align 4 dereferenceable(4) %1, i32 noundef 1) #1
  store ptr addrspace(1) getelementptr inbounds inrange(-24, 0) ({ [3 x ptr addrspace(1)] }, ptr addrspace(1) @_ZTVN5case11BE, i32 0, i32 0, i32 3), ptr %0, align 8
  %2 = getelementptr inbounds nuw %"struct.case1::B", ptr %0, i32 0, i32 1
  %3 = load ptr, ptr %0, align 8
  %4 = getelementptr i8, ptr %3, i64 -24
  %5 = load i64, ptr %4, align 8
  %6 = getelementptr inbounds i8, ptr %0, i64 %5
  %7 = getelementptr inbounds nuw %"struct.case1::A", ptr %6, i32 0, i32 0
  %8 = load i32, ptr %7, align 4
  store i32 %8, ptr %2, align 8
  ret void
}

define linkonce_odr void @_ZN5case11BD2Ev(ptr noundef nonnull align 8 dereferenceable(12) %this, ptr addrspace(1) noundef %vtt) unnamed_addr #0 comdat align 2 {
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
  %3 = load ptr, ptr %0, align 8
  %4 = getelementptr i8, ptr %3, i64 -24
  %5 = load i64, ptr %4, align 8
  %6 = getelementptr inbounds i8, ptr %0, i64 %5
  %7 = getelementptr inbounds nuw %"struct.case1::A", ptr %6, i32 0, i32 0
  %8 = load i32, ptr %7, align 4
  %9 = getelementptr inbounds nuw %"struct.case1::B", ptr %0, i32 0, i32 1
  store i32 %8, ptr %9, align 8
  ret void
}
declare void @_ZN5case11AD2Ev(ptr noundef nonnull align 4 dead_on_return(4) dereferenceable(4)) unnamed_addr #5

define linkonce_odr void @_ZN5case11ED2Ev(ptr noundef nonnull align 8 dereferenceable(24) %this, ptr addrspace(1) noundef %vtt) unnamed_addr #0 comdat align 2 {
entry:
  %this.addr = alloca ptr, align 8, addrspace(5)
  %vtt.addr = alloca ptr addrspace(1), align 8, addrspace(5)
  %this.addr.ascast = addrspacecast ptr addrspace(5) %this.addr to ptr
  %vtt.addr.ascast = addrspacecast ptr addrspace(5) %vtt.addr to ptr
  store ptr %this, ptr %this.addr.ascast, align 8
  store ptr addrspace(1) %vtt, ptr %vtt.addr.ascast, align 8
  %0 = load ptr, ptr %this.addr.ascast, align 8
  %1 = load ptr addrspace(1), ptr %vtt.addr.ascast, align 8
  %2 = getelementptr inbounds i8, ptr %0, i64 16
  %3 = getelementptr inbounds ptr addrspace(1), ptr addrspace(1) %1, i64 2
  call void @_ZN5case11CD2Ev(ptr noundef nonnull align 8 dereferenceable(8) %2, ptr addrspace(1) noundef %3) #1
  %4 = getelementptr inbounds ptr addrspace(1), ptr addrspace(1) %1, i64 1
  call void @_ZN5case11BD2Ev(ptr noundef nonnull align 8 dereferenceable(12) %0, ptr addrspace(1) noundef %4) #1
  ret void
}
declare void @_ZN5case11CD2Ev(ptr noundef nonnull align 8 dereferenceable(8), ptr addrspace(1) noundef) unnamed_addr #5

define linkonce_odr void @_ZN5case21VIJ1X1YEEC2Ev(ptr noundef nonnull align 8 dereferenceable(8) %this, ptr addrspace(1) noundef %vtt) unnamed_addr #0 comdat align 2 {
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

attributes #0 = { convergent mustprogress noinline nounwind optnone }
attributes #1 = { convergent nounwind }
attributes #2 = { builtin convergent nounwind allocsize(0) }
attributes #3 = { convergent nobuiltin nounwind allocsize(0) }
attributes #4 = { convergent mustprogress noinline norecurse nounwind optnone "amdgpu-flat-work-group-size"="1,1024" }
attributes #5 = { convergent nounwind }
