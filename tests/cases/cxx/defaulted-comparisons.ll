%"struct.case1::P" = type { i32, i64 }
%"struct.case1::Q" = type <{ %"struct.case1::P", float, [2 x [2 x i32]], [4 x i8] }>
%"struct.case1::N" = type { i8 }
%"struct.std::strong_ordering" = type { i8 }
%"struct.std::Z" = type { i8 }
%"struct.std::partial_ordering" = type { i8 }
%"struct.case2::S" = type { [4 x i8], i32 }
%"struct.case2::T" = type { i8 }
%"struct.case3::S" = type { i32 }
%"struct.case3::X" = type { i32 }
%"struct.case3::X.0" = type { %"struct.case3::X" }
$_ZStltSt15strong_orderingSt1Z = comdat any
$_ZNK5case11PssERKS0_ = comdat any
$_ZNK5case11PeqERKS0_ = comdat any
$_ZStgtSt16partial_orderingSt1Z = comdat any
$_ZN5case1ssERKNS_1QES2_ = comdat any
$_ZN5case1eqERKNS_1QES2_ = comdat any
$_ZNK5case11NssERKS0_ = comdat any
$_ZNK5case11NeqERKS0_ = comdat any
$_ZNK5case21SgeERKS0_ = comdat any
$_ZNK5case21SneERKS0_ = comdat any
$_ZStltSt16partial_orderingSt1Z = comdat any
$_ZNK5case21TssERKS0_ = comdat any
$_ZSteqSt15strong_orderingSt1Z = comdat any
$_ZNSt15strong_ordering5equalE = comdat any
$_ZN5case31cIiEEDTssfp_fp_ET_ = comdat any
$_ZNK5case31XINS0_IiEEEssERKS2_ = comdat any
$_ZNKSt15strong_orderingcvSt16partial_orderingEv = comdat any
$_ZSteqSt16partial_orderingSt1Z = comdat any
$_ZStgeSt15strong_orderingSt1Z = comdat any
$_ZNK5case21SssERKS0_ = comdat any
$_ZNSt15strong_ordering4lessE = comdat any
$_ZNSt15strong_ordering7greaterE = comdat any
$_ZNK5case21SeqERKS0_ = comdat any
$_ZNSt16partial_ordering10equivalentE = comdat any
$_ZNSt16partial_ordering4lessE = comdat any
$_ZNSt16partial_ordering7greaterE = comdat any
$_ZNSt16partial_ordering9unorderedE = comdat any
$_ZNK5case31XIiEssERKS1_ = comdat any
@_ZNSt15strong_ordering5equalE = linkonce_odr addrspace(4) constant %"struct.std::strong_ordering" zeroinitializer, comdat, align 1
@_ZNSt15strong_ordering4lessE = linkonce_odr addrspace(4) constant %"struct.std::strong_ordering" { i8 -1 }, comdat, align 1
@_ZNSt15strong_ordering7greaterE = linkonce_odr addrspace(4) constant %"struct.std::strong_ordering" { i8 1 }, comdat, align 1
@_ZNSt16partial_ordering10equivalentE = linkonce_odr addrspace(4) constant %"struct.std::partial_ordering" zeroinitializer, comdat, align 1
@_ZNSt16partial_ordering4lessE = linkonce_odr addrspace(4) constant %"struct.std::partial_ordering" { i8 -1 }, comdat, align 1
@_ZNSt16partial_ordering7greaterE = linkonce_odr addrspace(4) constant %"struct.std::partial_ordering" { i8 1 }, comdat, align 1
@_ZNSt16partial_ordering9unorderedE = linkonce_odr addrspace(4) constant %"struct.std::partial_ordering" { i8 2 }, comdat, align 1

define dso_local noundef zeroext i1 @_ZN5case11fENS_1PENS_1QENS_1NE(i32 %0, i64 %1, %"struct.case1::P" %2, float %3, [2 x [2 x i32]] %4, [4 x i8] %5) #0 {
entry:
  %p = alloca %"struct.case1::P", align 8, addrspace(5)
  %q = alloca %"struct.case1::Q", align 8, addrspace(5)
  %n = alloca %"struct.case1::N", align 1, addrspace(5)
  %agg.tmp = alloca %"struct.std::strong_ordering", align 1, addrspace(5)
  %agg.tmp.1 = alloca %"struct.std::Z", align 1, addrspace(5)
  %agg.tmp.2 = alloca %"struct.std::partial_ordering", align 1, addrspace(5)
  %agg.tmp.3 = alloca %"struct.std::Z", align 1, addrspace(5)
  %agg.tmp.4 = alloca %"struct.std::strong_ordering", align 1, addrspace(5)
  %agg.tmp.5 = alloca %"struct.std::Z", align 1, addrspace(5)
  %agg.tmp.ascast = addrspacecast ptr addrspace(5) %agg.tmp to ptr
  %agg.tmp.26.ascast = addrspacecast ptr addrspace(5) %agg.tmp.1 to ptr
  %agg.tmp.32.ascast = addrspacecast ptr addrspace(5) %agg.tmp.2 to ptr
  %agg.tmp.36.ascast = addrspacecast ptr addrspace(5) %agg.tmp.3 to ptr
  %agg.tmp.43.ascast = addrspacecast ptr addrspace(5) %agg.tmp.4 to ptr
  %agg.tmp.47.ascast = addrspacecast ptr addrspace(5) %agg.tmp.5 to ptr
  %6 = getelementptr inbounds nuw %"struct.case1::P", ptr addrspace(5) %p, i32 0, i32 0
  store i32 %0, ptr addrspace(5) %6, align 8
  %7 = getelementptr inbounds nuw %"struct.case1::P", ptr addrspace(5) %p, i32 0, i32 1
  store i64 %1, ptr addrspace(5) %7, align 8
  %8 = getelementptr inbounds nuw %"struct.case1::Q", ptr addrspace(5) %q, i32 0, i32 0
  store %"struct.case1::P" %2, ptr addrspace(5) %8, align 8
  %9 = getelementptr inbounds nuw %"struct.case1::Q", ptr addrspace(5) %q, i32 0, i32 1
  store float %3, ptr addrspace(5) %9, align 8
  %10 = getelementptr inbounds nuw %"struct.case1::Q", ptr addrspace(5) %q, i32 0, i32 2
  store [2 x [2 x i32]] %4, ptr addrspace(5) %10, align 4
  %11 = getelementptr inbounds nuw %"struct.case1::Q", ptr addrspace(5) %q, i32 0, i32 3
  store [4 x i8] %5, ptr addrspace(5) %11, align 4
  %12 = addrspacecast ptr addrspace(5) %p to ptr
  %13 = addrspacecast ptr addrspace(5) %q to ptr
  %14 = addrspacecast ptr addrspace(5) %n to ptr
  %15 = addrspacecast ptr %agg.tmp.ascast to ptr addrspace(5)
  %16 = call i8 @_ZNK5case11PssERKS0_(ptr noundef nonnull align 8 dereferenceable(16) %12, ptr noundef nonnull align 8 dereferenceable(16) %12) #1
  %17 = getelementptr inbounds nuw %"struct.std::strong_ordering", ptr addrspace(5) %15, i32 0, i32 0
  store i8 %16, ptr addrspace(5) %17, align 1
  %18 = getelementptr inbounds nuw %"struct.std::Z", ptr %agg.tmp.26.ascast, i32 0, i32 0
  store i8 undef, ptr %18, align 1
  %19 = getelementptr inbounds nuw %"struct.std::strong_ordering", ptr %agg.tmp.ascast, i32 0, i32 0
  %20 = load i8, ptr %19, align 1
  %21 = call noundef zeroext i1 @_ZStltSt15strong_orderingSt1Z(i8 %20) #1
  br i1 %21, label %land.lhs.true, label %land.end
land.lhs.true:
  %22 = call noundef zeroext i1 @_ZNK5case11PeqERKS0_(ptr noundef nonnull align 8 dereferenceable(16) %12, ptr noundef nonnull align 8 dereferenceable(16) %12) #1
  br i1 %22, label %land.lhs.true.1, label %land.end
land.lhs.true.1:
  %23 = addrspacecast ptr %agg.tmp.32.ascast to ptr addrspace(5)
  %24 = call i8 @_ZN5case1ssERKNS_1QES2_(ptr noundef nonnull align 8 dereferenceable(36) %13, ptr noundef nonnull align 8 dereferenceable(36) %13) #1
  %25 = getelementptr inbounds nuw %"struct.std::partial_ordering", ptr addrspace(5) %23, i32 0, i32 0
  store i8 %24, ptr addrspace(5) %25, align 1
  %26 = getelementptr inbounds nuw %"struct.std::Z", ptr %agg.tmp.36.ascast, i32 0, i32 0
  store i8 undef, ptr %26, align 1
  %27 = getelementptr inbounds nuw %"struct.std::partial_ordering", ptr %agg.tmp.32.ascast, i32 0, i32 0
  %28 = load i8, ptr %27, align 1
  %29 = call noundef zeroext i1 @_ZStgtSt16partial_orderingSt1Z(i8 %28) #1
  br i1 %29, label %land.lhs.true.2, label %land.end
land.lhs.true.2:
  %30 = call noundef zeroext i1 @_ZN5case1eqERKNS_1QES2_(ptr noundef nonnull align 8 dereferenceable(36) %13, ptr noundef nonnull align 8 dereferenceable(36) %13) #1
  %31 = xor i1 %30, true
  br i1 %31, label %land.lhs.true.3, label %land.end
land.lhs.true.3:
  %32 = addrspacecast ptr %agg.tmp.43.ascast to ptr addrspace(5)
  %33 = call i8 @_ZNK5case11NssERKS0_(ptr noundef nonnull align 1 dereferenceable(1) %14, ptr noundef nonnull align 1 dereferenceable(1) %14) #1
  %34 = getelementptr inbounds nuw %"struct.std::strong_ordering", ptr addrspace(5) %32, i32 0, i32 0
  store i8 %33, ptr addrspace(5) %34, align 1
  %35 = getelementptr inbounds nuw %"struct.std::Z", ptr %agg.tmp.47.ascast, i32 0, i32 0
  store i8 undef, ptr %35, align 1
  %36 = getelementptr inbounds nuw %"struct.std::strong_ordering", ptr %agg.tmp.43.ascast, i32 0, i32 0
  %37 = load i8, ptr %36, align 1
  %38 = call noundef zeroext i1 @_ZStltSt15strong_orderingSt1Z(i8 %37) #1
  br i1 %38, label %land.rhs, label %land.end
land.rhs:
  %39 = call noundef zeroext i1 @_ZNK5case11NeqERKS0_(ptr noundef nonnull align 1 dereferenceable(1) %14, ptr noundef nonnull align 1 dereferenceable(1) %14) #1
  br label %land.end
land.end:
  %40 = phi i1 [ false, %land.lhs.true.3 ], [ false, %land.lhs.true.2 ], [ false, %land.lhs.true.1 ], [ false, %land.lhs.true ], [ false, %entry ], [ %39, %land.rhs ]
  ret i1 %40
}

define linkonce_odr noundef zeroext i1 @_ZStltSt15strong_orderingSt1Z(i8 %a.coerce) #0 comdat {
entry:
  %a = alloca %"struct.std::strong_ordering", align 1, addrspace(5)
  %unnamed = alloca %"struct.std::Z", align 1, addrspace(5)
  %0 = getelementptr inbounds nuw %"struct.std::strong_ordering", ptr addrspace(5) %a, i32 0, i32 0
  store i8 %a.coerce, ptr addrspace(5) %0, align 1
  %1 = addrspacecast ptr addrspace(5) %a to ptr
  %2 = addrspacecast ptr addrspace(5) %unnamed to ptr
  %3 = getelementptr inbounds nuw %"struct.std::strong_ordering", ptr %1, i32 0, i32 0
  %4 = load i8, ptr %3, align 1
  %5 = sext i8 %4 to i32
  %6 = icmp slt i32 %5, 0
  ret i1 %6
}

define linkonce_odr i8 @_ZNK5case11PssERKS0_(ptr noundef nonnull align 8 dereferenceable(16) %this, ptr noundef nonnull align 8 dereferenceable(16) %unnamed) #0 comdat align 2 {
entry:
  %retval = alloca %"struct.std::strong_ordering", align 1, addrspace(5)
  %this.addr = alloca ptr, align 8, addrspace(5)
  %unnamed.addr = alloca ptr, align 8, addrspace(5)
  %cmp = alloca %"struct.std::strong_ordering", align 1, addrspace(5)
  %agg.tmp = alloca %"struct.std::strong_ordering", align 1, addrspace(5)
  %agg.tmp.1 = alloca %"struct.std::Z", align 1, addrspace(5)
  %cmp.1 = alloca %"struct.std::strong_ordering", align 1, addrspace(5)
  %agg.tmp.2 = alloca %"struct.std::strong_ordering", align 1, addrspace(5)
  %agg.tmp.3 = alloca %"struct.std::Z", align 1, addrspace(5)
  %this.addr.ascast = addrspacecast ptr addrspace(5) %this.addr to ptr
  %unnamed.addr.ascast = addrspacecast ptr addrspace(5) %unnamed.addr to ptr
  %cmp.ascast = addrspacecast ptr addrspace(5) %cmp to ptr
  %agg.tmp.ascast = addrspacecast ptr addrspace(5) %agg.tmp to ptr
  %agg.tmp.17.ascast = addrspacecast ptr addrspace(5) %agg.tmp.1 to ptr
  %cmp.23.ascast = addrspacecast ptr addrspace(5) %cmp.1 to ptr
  %agg.tmp.36.ascast = addrspacecast ptr addrspace(5) %agg.tmp.2 to ptr
  %agg.tmp.37.ascast = addrspacecast ptr addrspace(5) %agg.tmp.3 to ptr
  store ptr %this, ptr %this.addr.ascast, align 8
  store ptr %unnamed, ptr %unnamed.addr.ascast, align 8
  %0 = load ptr, ptr %this.addr.ascast, align 8
  %1 = getelementptr inbounds nuw %"struct.case1::P", ptr %0, i32 0, i32 0
  %2 = load i32, ptr %1, align 8
  %3 = load ptr, ptr %unnamed.addr.ascast, align 8, !nonnull !0, !align !1
  %4 = getelementptr inbounds nuw %"struct.case1::P", ptr %3, i32 0, i32 0
  %5 = load i32, ptr %4, align 8
  %6 = icmp slt i32 %2, %5
  %7 = select i1 %6, i8 -1, i8 1
  %8 = icmp eq i32 %2, %5
  %9 = select i1 %8, i8 0, i8 %7
  %10 = getelementptr inbounds nuw %"struct.std::strong_ordering", ptr %cmp.ascast, i32 0, i32 0
  store i8 %9, ptr %10, align 1
  call void @llvm.memcpy.p0.p0.i64(ptr align 1 %agg.tmp.ascast, ptr align 1 %cmp.ascast, i64 1, i1 false)
  %11 = getelementptr inbounds nuw %"struct.std::Z", ptr %agg.tmp.17.ascast, i32 0, i32 0
  store i8 undef, ptr %11, align 1
  %12 = getelementptr inbounds nuw %"struct.std::strong_ordering", ptr %agg.tmp.ascast, i32 0, i32 0
  %13 = load i8, ptr %12, align 1
  %14 = call noundef zeroext i1 @_ZSteqSt15strong_orderingSt1Z(i8 %13) #1
  %15 = xor i1 %14, true
  br i1 %15, label %if.then, label %if.end
if.then:
  call void @llvm.memcpy.p5.p0.i64(ptr addrspace(5) align 1 %retval, ptr align 1 %cmp.ascast, i64 1, i1 false)
  br label %return
if.end:
  %16 = getelementptr inbounds nuw %"struct.case1::P", ptr %0, i32 0, i32 1
  %17 = load i64, ptr %16, align 8
  %18 = load ptr, ptr %unnamed.addr.ascast, align 8, !nonnull !0, !align !1
  %19 = getelementptr inbounds nuw %"struct.case1::P", ptr %18, i32 0, i32 1
  %20 = load i64, ptr %19, align 8
  %21 = icmp slt i64 %17, %20
  %22 = select i1 %21, i8 -1, i8 1
  %23 = icmp eq i64 %17, %20
  %24 = select i1 %23, i8 0, i8 %22
  %25 = getelementptr inbounds nuw %"struct.std::strong_ordering", ptr %cmp.23.ascast, i32 0, i32 0
  store i8 %24, ptr %25, align 1
  call void @llvm.memcpy.p0.p0.i64(ptr align 1 %agg.tmp.36.ascast, ptr align 1 %cmp.23.ascast, i64 1, i1 false)
  %26 = getelementptr inbounds nuw %"struct.std::Z", ptr %agg.tmp.37.ascast, i32 0, i32 0
  store i8 undef, ptr %26, align 1
  %27 = getelementptr inbounds nuw %"struct.std::strong_ordering", ptr %agg.tmp.36.ascast, i32 0, i32 0
  %28 = load i8, ptr %27, align 1
  %29 = call noundef zeroext i1 @_ZSteqSt15strong_orderingSt1Z(i8 %28) #1
  %30 = xor i1 %29, true
  br i1 %30, label %if.then.1, label %if.end.1
if.then.1:
  call void @llvm.memcpy.p5.p0.i64(ptr addrspace(5) align 1 %retval, ptr align 1 %cmp.23.ascast, i64 1, i1 false)
  br label %return
if.end.1:
  call void @llvm.memcpy.p5.p0.i64(ptr addrspace(5) align 1 %retval, ptr align 1 addrspacecast (ptr addrspace(4) @_ZNSt15strong_ordering5equalE to ptr), i64 1, i1 false)
  br label %return
return:
  %31 = getelementptr inbounds nuw %"struct.std::strong_ordering", ptr addrspace(5) %retval, i32 0, i32 0
  %32 = load i8, ptr addrspace(5) %31, align 1
  ret i8 %32
}

define linkonce_odr noundef zeroext i1 @_ZNK5case11PeqERKS0_(ptr noundef nonnull align 8 dereferenceable(16) %this, ptr noundef nonnull align 8 dereferenceable(16) %unnamed) #0 comdat align 2 {
entry:
  %this.addr = alloca ptr, align 8, addrspace(5)
  %unnamed.addr = alloca ptr, align 8, addrspace(5)
  %this.addr.ascast = addrspacecast ptr addrspace(5) %this.addr to ptr
  %unnamed.addr.ascast = addrspacecast ptr addrspace(5) %unnamed.addr to ptr
  store ptr %this, ptr %this.addr.ascast, align 8
  store ptr %unnamed, ptr %unnamed.addr.ascast, align 8
  %0 = load ptr, ptr %this.addr.ascast, align 8
  %1 = getelementptr inbounds nuw %"struct.case1::P", ptr %0, i32 0, i32 0
  %2 = load i32, ptr %1, align 8
  %3 = load ptr, ptr %unnamed.addr.ascast, align 8, !nonnull !0, !align !1
  %4 = getelementptr inbounds nuw %"struct.case1::P", ptr %3, i32 0, i32 0
  %5 = load i32, ptr %4, align 8
  %6 = icmp eq i32 %2, %5
  br i1 %6, label %land.rhs, label %land.end
land.rhs:
  %7 = getelementptr inbounds nuw %"struct.case1::P", ptr %0, i32 0, i32 1
  %8 = load i64, ptr %7, align 8
  %9 = load ptr, ptr %unnamed.addr.ascast, align 8, !nonnull !0, !align !1
  %10 = getelementptr inbounds nuw %"struct.case1::P", ptr %9, i32 0, i32 1
  %11 = load i64, ptr %10, align 8
  %12 = icmp eq i64 %8, %11
  br label %land.end
land.end:
  %13 = phi i1 [ false, %entry ], [ %12, %land.rhs ]
  ret i1 %13
}

define linkonce_odr noundef zeroext i1 @_ZStgtSt16partial_orderingSt1Z(i8 %a.coerce) #0 comdat {
entry:
  %a = alloca %"struct.std::partial_ordering", align 1, addrspace(5)
  %unnamed = alloca %"struct.std::Z", align 1, addrspace(5)
  %0 = getelementptr inbounds nuw %"struct.std::partial_ordering", ptr addrspace(5) %a, i32 0, i32 0
  store i8 %a.coerce, ptr addrspace(5) %0, align 1
  %1 = addrspacecast ptr addrspace(5) %a to ptr
  %2 = addrspacecast ptr addrspace(5) %unnamed to ptr
  %3 = getelementptr inbounds nuw %"struct.std::partial_ordering", ptr %1, i32 0, i32 0
  %4 = load i8, ptr %3, align 1
  %5 = sext i8 %4 to i32
  %6 = icmp eq i32 %5, 1
  ret i1 %6
}

define linkonce_odr i8 @_ZN5case1ssERKNS_1QES2_(ptr noundef nonnull align 8 dereferenceable(36) %unnamed, ptr noundef nonnull align 8 dereferenceable(36) %unnamed.1) #0 comdat {
entry:
  %retval = alloca %"struct.std::partial_ordering", align 1, addrspace(5)
  %unnamed.addr = alloca ptr, align 8, addrspace(5)
  %unnamed.addr.1 = alloca ptr, align 8, addrspace(5)
  %cmp = alloca %"struct.std::partial_ordering", align 1, addrspace(5)
  %ref.tmp = alloca %"struct.std::strong_ordering", align 1, addrspace(5)
  %agg.tmp = alloca %"struct.std::partial_ordering", align 1, addrspace(5)
  %agg.tmp.1 = alloca %"struct.std::Z", align 1, addrspace(5)
  %cmp.1 = alloca %"struct.std::partial_ordering", align 1, addrspace(5)
  %agg.tmp.2 = alloca %"struct.std::partial_ordering", align 1, addrspace(5)
  %agg.tmp.3 = alloca %"struct.std::Z", align 1, addrspace(5)
  %__i = alloca i64, align 8, addrspace(5)
  %__i.1 = alloca i64, align 8, addrspace(5)
  %cmp.2 = alloca %"struct.std::partial_ordering", align 1, addrspace(5)
  %ref.tmp.1 = alloca %"struct.std::strong_ordering", align 1, addrspace(5)
  %agg.tmp.4 = alloca %"struct.std::partial_ordering", align 1, addrspace(5)
  %agg.tmp.5 = alloca %"struct.std::Z", align 1, addrspace(5)
  %unnamed.addr.ascast = addrspacecast ptr addrspace(5) %unnamed.addr to ptr
  %unnamed.addr.5.ascast = addrspacecast ptr addrspace(5) %unnamed.addr.1 to ptr
  %cmp.ascast = addrspacecast ptr addrspace(5) %cmp to ptr
  %ref.tmp.ascast = addrspacecast ptr addrspace(5) %ref.tmp to ptr
  %agg.tmp.ascast = addrspacecast ptr addrspace(5) %agg.tmp to ptr
  %agg.tmp.16.ascast = addrspacecast ptr addrspace(5) %agg.tmp.1 to ptr
  %cmp.22.ascast = addrspacecast ptr addrspace(5) %cmp.1 to ptr
  %agg.tmp.38.ascast = addrspacecast ptr addrspace(5) %agg.tmp.2 to ptr
  %agg.tmp.39.ascast = addrspacecast ptr addrspace(5) %agg.tmp.3 to ptr
  %__i.ascast = addrspacecast ptr addrspace(5) %__i to ptr
  %__i.52.ascast = addrspacecast ptr addrspace(5) %__i.1 to ptr
  %cmp.58.ascast = addrspacecast ptr addrspace(5) %cmp.2 to ptr
  %ref.tmp.60.ascast = addrspacecast ptr addrspace(5) %ref.tmp.1 to ptr
  %agg.tmp.84.ascast = addrspacecast ptr addrspace(5) %agg.tmp.4 to ptr
  %agg.tmp.85.ascast = addrspacecast ptr addrspace(5) %agg.tmp.5 to ptr
  store ptr %unnamed, ptr %unnamed.addr.ascast, align 8
  store ptr %unnamed.1, ptr %unnamed.addr.5.ascast, align 8
  %0 = addrspacecast ptr %cmp.ascast to ptr addrspace(5)
  %1 = addrspacecast ptr %ref.tmp.ascast to ptr addrspace(5)
  %2 = load ptr, ptr %unnamed.addr.ascast, align 8, !nonnull !0, !align !1
  %3 = load ptr, ptr %unnamed.addr.5.ascast, align 8, !nonnull !0, !align !1
  %4 = call i8 @_ZNK5case11PssERKS0_(ptr noundef nonnull align 8 dereferenceable(16) %2, ptr noundef nonnull align 8 dereferenceable(16) %3) #1
  %5 = getelementptr inbounds nuw %"struct.std::strong_ordering", ptr addrspace(5) %1, i32 0, i32 0
  store i8 %4, ptr addrspace(5) %5, align 1
  %6 = call i8 @_ZNKSt15strong_orderingcvSt16partial_orderingEv(ptr noundef nonnull align 1 dereferenceable(1) %ref.tmp.ascast) #1
  %7 = getelementptr inbounds nuw %"struct.std::partial_ordering", ptr addrspace(5) %0, i32 0, i32 0
  store i8 %6, ptr addrspace(5) %7, align 1
  call void @llvm.memcpy.p0.p0.i64(ptr align 1 %agg.tmp.ascast, ptr align 1 %cmp.ascast, i64 1, i1 false)
  %8 = getelementptr inbounds nuw %"struct.std::Z", ptr %agg.tmp.16.ascast, i32 0, i32 0
  store i8 undef, ptr %8, align 1
  %9 = getelementptr inbounds nuw %"struct.std::partial_ordering", ptr %agg.tmp.ascast, i32 0, i32 0
  %10 = load i8, ptr %9, align 1
  %11 = call noundef zeroext i1 @_ZSteqSt16partial_orderingSt1Z(i8 %10) #1
  %12 = xor i1 %11, true
  br i1 %12, label %if.then, label %if.end
if.then:
  call void @llvm.memcpy.p5.p0.i64(ptr addrspace(5) align 1 %retval, ptr align 1 %cmp.ascast, i64 1, i1 false)
  br label %return
if.end:
  %13 = load ptr, ptr %unnamed.addr.ascast, align 8, !nonnull !0, !align !1
  %14 = getelementptr inbounds nuw %"struct.case1::Q", ptr %13, i32 0, i32 1
  %15 = load float, ptr %14, align 8
  %16 = load ptr, ptr %unnamed.addr.5.ascast, align 8, !nonnull !0, !align !1
  %17 = getelementptr inbounds nuw %"struct.case1::Q", ptr %16, i32 0, i32 1
  %18 = load float, ptr %17, align 8
  %19 = fcmp contract oeq float %15, %18
  %20 = select i1 %19, i8 0, i8 2
  %21 = fcmp contract ogt float %15, %18
  %22 = select i1 %21, i8 1, i8 %20
  %23 = fcmp contract olt float %15, %18
  %24 = select i1 %23, i8 -1, i8 %22
  %25 = getelementptr inbounds nuw %"struct.std::partial_ordering", ptr %cmp.22.ascast, i32 0, i32 0
  store i8 %24, ptr %25, align 1
  call void @llvm.memcpy.p0.p0.i64(ptr align 1 %agg.tmp.38.ascast, ptr align 1 %cmp.22.ascast, i64 1, i1 false)
  %26 = getelementptr inbounds nuw %"struct.std::Z", ptr %agg.tmp.39.ascast, i32 0, i32 0
  store i8 undef, ptr %26, align 1
  %27 = getelementptr inbounds nuw %"struct.std::partial_ordering", ptr %agg.tmp.38.ascast, i32 0, i32 0
  %28 = load i8, ptr %27, align 1
  %29 = call noundef zeroext i1 @_ZSteqSt16partial_orderingSt1Z(i8 %28) #1
  %30 = xor i1 %29, true
  br i1 %30, label %if.then.1, label %if.end.1
if.then.1:
  call void @llvm.memcpy.p5.p0.i64(ptr addrspace(5) align 1 %retval, ptr align 1 %cmp.22.ascast, i64 1, i1 false)
  br label %return
if.end.1:
  store i64 0, ptr %__i.ascast, align 8
  br label %for.cond
for.cond:
  %31 = load i64, ptr %__i.ascast, align 8
  %32 = icmp ne i64 %31, 2
  br i1 %32, label %for.body, label %for.end
for.body:
  store i64 0, ptr %__i.52.ascast, align 8
  br label %for.cond.1
for.cond.1:
  %33 = load i64, ptr %__i.52.ascast, align 8
  %34 = icmp ne i64 %33, 2
  br i1 %34, label %for.body.1, label %for.end.1
for.body.1:
  %35 = addrspacecast ptr %cmp.58.ascast to ptr addrspace(5)
  %36 = load ptr, ptr %unnamed.addr.ascast, align 8, !nonnull !0, !align !1
  %37 = getelementptr inbounds nuw %"struct.case1::Q", ptr %36, i32 0, i32 2
  %38 = load i64, ptr %__i.ascast, align 8
  %39 = getelementptr inbounds nuw [2 x [2 x i32]], ptr %37, i64 0, i64 %38
  %40 = load i64, ptr %__i.52.ascast, align 8
  %41 = getelementptr inbounds nuw [2 x i32], ptr %39, i64 0, i64 %40
  %42 = load i32, ptr %41, align 4
  %43 = load ptr, ptr %unnamed.addr.5.ascast, align 8, !nonnull !0, !align !1
  %44 = getelementptr inbounds nuw %"struct.case1::Q", ptr %43, i32 0, i32 2
  %45 = load i64, ptr %__i.ascast, align 8
  %46 = getelementptr inbounds nuw [2 x [2 x i32]], ptr %44, i64 0, i64 %45
  %47 = load i64, ptr %__i.52.ascast, align 8
  %48 = getelementptr inbounds nuw [2 x i32], ptr %46, i64 0, i64 %47
  %49 = load i32, ptr %48, align 4
  %50 = icmp slt i32 %42, %49
  %51 = select i1 %50, i8 -1, i8 1
  %52 = icmp eq i32 %42, %49
  %53 = select i1 %52, i8 0, i8 %51
  %54 = getelementptr inbounds nuw %"struct.std::strong_ordering", ptr %ref.tmp.60.ascast, i32 0, i32 0
  store i8 %53, ptr %54, align 1
  %55 = call i8 @_ZNKSt15strong_orderingcvSt16partial_orderingEv(ptr noundef nonnull align 1 dereferenceable(1) %ref.tmp.60.ascast) #1
  %56 = getelementptr inbounds nuw %"struct.std::partial_ordering", ptr addrspace(5) %35, i32 0, i32 0
  store i8 %55, ptr addrspace(5) %56, align 1
  call void @llvm.memcpy.p0.p0.i64(ptr align 1 %agg.tmp.84.ascast, ptr align 1 %cmp.58.ascast, i64 1, i1 false)
  %57 = getelementptr inbounds nuw %"struct.std::Z", ptr %agg.tmp.85.ascast, i32 0, i32 0
  store i8 undef, ptr %57, align 1
  %58 = getelementptr inbounds nuw %"struct.std::partial_ordering", ptr %agg.tmp.84.ascast, i32 0, i32 0
  %59 = load i8, ptr %58, align 1
  %60 = call noundef zeroext i1 @_ZSteqSt16partial_orderingSt1Z(i8 %59) #1
  %61 = xor i1 %60, true
  br i1 %61, label %if.then.2, label %if.end.2
if.then.2:
  call void @llvm.memcpy.p5.p0.i64(ptr addrspace(5) align 1 %retval, ptr align 1 %cmp.58.ascast, i64 1, i1 false)
  br label %return
if.end.2:
  br label %for.inc
for.inc:
  %62 = load i64, ptr %__i.52.ascast, align 8
  %63 = add i64 %62, 1
  store i64 %63, ptr %__i.52.ascast, align 8
  br label %for.cond.1, !llvm.loop !2
for.end.1:
  br label %for.inc.1
for.inc.1:
  %64 = load i64, ptr %__i.ascast, align 8
  %65 = add i64 %64, 1
  store i64 %65, ptr %__i.ascast, align 8
  br label %for.cond, !llvm.loop !3
for.end:
  %66 = call i8 @_ZNKSt15strong_orderingcvSt16partial_orderingEv(ptr noundef nonnull align 1 dereferenceable(1) addrspacecast (ptr addrspace(4) @_ZNSt15strong_ordering5equalE to ptr)) #1
  %67 = getelementptr inbounds nuw %"struct.std::partial_ordering", ptr addrspace(5) %retval, i32 0, i32 0
  store i8 %66, ptr addrspace(5) %67, align 1
  br label %return
return:
  %68 = getelementptr inbounds nuw %"struct.std::partial_ordering", ptr addrspace(5) %retval, i32 0, i32 0
  %69 = load i8, ptr addrspace(5) %68, align 1
  ret i8 %69
}

define linkonce_odr noundef zeroext i1 @_ZN5case1eqERKNS_1QES2_(ptr noundef nonnull align 8 dereferenceable(36) %unnamed, ptr noundef nonnull align 8 dereferenceable(36) %unnamed.1) #0 comdat {
entry:
  %retval = alloca i1, align 1, addrspace(5)
  %unnamed.addr = alloca ptr, align 8, addrspace(5)
  %unnamed.addr.1 = alloca ptr, align 8, addrspace(5)
  %__i = alloca i64, align 8, addrspace(5)
  %__i.1 = alloca i64, align 8, addrspace(5)
  %unnamed.addr.ascast = addrspacecast ptr addrspace(5) %unnamed.addr to ptr
  %unnamed.addr.5.ascast = addrspacecast ptr addrspace(5) %unnamed.addr.1 to ptr
  %__i.ascast = addrspacecast ptr addrspace(5) %__i to ptr
  %__i.26.ascast = addrspacecast ptr addrspace(5) %__i.1 to ptr
  store ptr %unnamed, ptr %unnamed.addr.ascast, align 8
  store ptr %unnamed.1, ptr %unnamed.addr.5.ascast, align 8
  %0 = load ptr, ptr %unnamed.addr.ascast, align 8, !nonnull !0, !align !1
  %1 = load ptr, ptr %unnamed.addr.5.ascast, align 8, !nonnull !0, !align !1
  %2 = call noundef zeroext i1 @_ZNK5case11PeqERKS0_(ptr noundef nonnull align 8 dereferenceable(16) %0, ptr noundef nonnull align 8 dereferenceable(16) %1) #1
  br i1 %2, label %land.lhs.true, label %if.then
land.lhs.true:
  %3 = load ptr, ptr %unnamed.addr.ascast, align 8, !nonnull !0, !align !1
  %4 = getelementptr inbounds nuw %"struct.case1::Q", ptr %3, i32 0, i32 1
  %5 = load float, ptr %4, align 8
  %6 = load ptr, ptr %unnamed.addr.5.ascast, align 8, !nonnull !0, !align !1
  %7 = getelementptr inbounds nuw %"struct.case1::Q", ptr %6, i32 0, i32 1
  %8 = load float, ptr %7, align 8
  %9 = fcmp contract oeq float %5, %8
  br i1 %9, label %if.end, label %if.then
if.then:
  store i1 false, ptr addrspace(5) %retval, align 1
  br label %return
if.end:
  store i64 0, ptr %__i.ascast, align 8
  br label %for.cond
for.cond:
  %10 = load i64, ptr %__i.ascast, align 8
  %11 = icmp ne i64 %10, 2
  br i1 %11, label %for.body, label %for.end
for.body:
  store i64 0, ptr %__i.26.ascast, align 8
  br label %for.cond.1
for.cond.1:
  %12 = load i64, ptr %__i.26.ascast, align 8
  %13 = icmp ne i64 %12, 2
  br i1 %13, label %for.body.1, label %for.end.1
for.body.1:
  %14 = load ptr, ptr %unnamed.addr.ascast, align 8, !nonnull !0, !align !1
  %15 = getelementptr inbounds nuw %"struct.case1::Q", ptr %14, i32 0, i32 2
  %16 = load i64, ptr %__i.ascast, align 8
  %17 = getelementptr inbounds nuw [2 x [2 x i32]], ptr %15, i64 0, i64 %16
  %18 = load i64, ptr %__i.26.ascast, align 8
  %19 = getelementptr inbounds nuw [2 x i32], ptr %17, i64 0, i64 %18
  %20 = load i32, ptr %19, align 4
  %21 = load ptr, ptr %unnamed.addr.5.ascast, align 8, !nonnull !0, !align !1
  %22 = getelementptr inbounds nuw %"struct.case1::Q", ptr %21, i32 0, i32 2
  %23 = load i64, ptr %__i.ascast, align 8
  %24 = getelementptr inbounds nuw [2 x [2 x i32]], ptr %22, i64 0, i64 %23
  %25 = load i64, ptr %__i.26.ascast, align 8
  %26 = getelementptr inbounds nuw [2 x i32], ptr %24, i64 0, i64 %25
  %27 = load i32, ptr %26, align 4
  %28 = icmp eq i32 %20, %27
  br i1 %28, label %if.end.1, label %if.then.1
if.then.1:
  store i1 false, ptr addrspace(5) %retval, align 1
  br label %return
if.end.1:
  br label %for.inc
for.inc:
  %29 = load i64, ptr %__i.26.ascast, align 8
  %30 = add i64 %29, 1
  store i64 %30, ptr %__i.26.ascast, align 8
  br label %for.cond.1, !llvm.loop !4
for.end.1:
  br label %for.inc.1
for.inc.1:
  %31 = load i64, ptr %__i.ascast, align 8
  %32 = add i64 %31, 1
  store i64 %32, ptr %__i.ascast, align 8
  br label %for.cond, !llvm.loop !5
for.end:
  store i1 true, ptr addrspace(5) %retval, align 1
  br label %return
return:
  %33 = load i1, ptr addrspace(5) %retval, align 1
  ret i1 %33
}

define linkonce_odr i8 @_ZNK5case11NssERKS0_(ptr noundef nonnull align 1 dereferenceable(1) %this, ptr noundef nonnull align 1 dereferenceable(1) %unnamed) #0 comdat align 2 {
entry:
  %retval = alloca %"struct.std::strong_ordering", align 1, addrspace(5)
  %this.addr = alloca ptr, align 8, addrspace(5)
  %unnamed.addr = alloca ptr, align 8, addrspace(5)
  %this.addr.ascast = addrspacecast ptr addrspace(5) %this.addr to ptr
  %unnamed.addr.ascast = addrspacecast ptr addrspace(5) %unnamed.addr to ptr
  store ptr %this, ptr %this.addr.ascast, align 8
  store ptr %unnamed, ptr %unnamed.addr.ascast, align 8
  %0 = load ptr, ptr %this.addr.ascast, align 8
  call void @llvm.memcpy.p5.p0.i64(ptr addrspace(5) align 1 %retval, ptr align 1 addrspacecast (ptr addrspace(4) @_ZNSt15strong_ordering5equalE to ptr), i64 1, i1 false)
  %1 = getelementptr inbounds nuw %"struct.std::strong_ordering", ptr addrspace(5) %retval, i32 0, i32 0
  %2 = load i8, ptr addrspace(5) %1, align 1
  ret i8 %2
}

define linkonce_odr noundef zeroext i1 @_ZNK5case11NeqERKS0_(ptr noundef nonnull align 1 dereferenceable(1) %this, ptr noundef nonnull align 1 dereferenceable(1) %unnamed) #0 comdat align 2 {
entry:
  %this.addr = alloca ptr, align 8, addrspace(5)
  %unnamed.addr = alloca ptr, align 8, addrspace(5)
  %this.addr.ascast = addrspacecast ptr addrspace(5) %this.addr to ptr
  %unnamed.addr.ascast = addrspacecast ptr addrspace(5) %unnamed.addr to ptr
  store ptr %this, ptr %this.addr.ascast, align 8
  store ptr %unnamed, ptr %unnamed.addr.ascast, align 8
  %0 = load ptr, ptr %this.addr.ascast, align 8
  ret i1 true
}

define dso_local noundef zeroext i1 @_ZN5case21fENS_1SENS_1TE([2 x i32] %s.coerce, i16 %t.coerce) #0 {
entry:
  %s = alloca %"struct.case2::S", align 4, addrspace(5)
  %t = alloca %"struct.case2::T", align 1, addrspace(5)
  %agg.tmp = alloca %"struct.std::partial_ordering", align 1, addrspace(5)
  %agg.tmp.1 = alloca %"struct.std::Z", align 1, addrspace(5)
  %agg.tmp.ascast = addrspacecast ptr addrspace(5) %agg.tmp to ptr
  %agg.tmp.16.ascast = addrspacecast ptr addrspace(5) %agg.tmp.1 to ptr
  store [2 x i32] %s.coerce, ptr addrspace(5) %s, align 4
  %0 = getelementptr inbounds nuw %"struct.case2::T", ptr addrspace(5) %t, i32 0, i32 0
  %1 = trunc i16 %t.coerce to i8
  store i8 %1, ptr addrspace(5) %0, align 1
  %2 = addrspacecast ptr addrspace(5) %s to ptr
  %3 = addrspacecast ptr addrspace(5) %t to ptr
  %4 = call noundef zeroext i1 @_ZNK5case21SgeERKS0_(ptr noundef nonnull align 4 dereferenceable(8) %2, ptr noundef nonnull align 4 dereferenceable(8) %2) #1
  br i1 %4, label %land.lhs.true, label %land.end
land.lhs.true:
  %5 = call noundef zeroext i1 @_ZNK5case21SneERKS0_(ptr noundef nonnull align 4 dereferenceable(8) %2, ptr noundef nonnull align 4 dereferenceable(8) %2) #1
  br i1 %5, label %land.rhs, label %land.end
land.rhs:
  %6 = addrspacecast ptr %agg.tmp.ascast to ptr addrspace(5)
  %7 = call i8 @_ZNK5case21TssERKS0_(ptr noundef nonnull align 1 dereferenceable(1) %3, ptr noundef nonnull align 1 dereferenceable(1) %3) #1
  %8 = getelementptr inbounds nuw %"struct.std::partial_ordering", ptr addrspace(5) %6, i32 0, i32 0
  store i8 %7, ptr addrspace(5) %8, align 1
  %9 = getelementptr inbounds nuw %"struct.std::Z", ptr %agg.tmp.16.ascast, i32 0, i32 0
  store i8 undef, ptr %9, align 1
  %10 = getelementptr inbounds nuw %"struct.std::partial_ordering", ptr %agg.tmp.ascast, i32 0, i32 0
  %11 = load i8, ptr %10, align 1
  %12 = call noundef zeroext i1 @_ZStltSt16partial_orderingSt1Z(i8 %11) #1
  br label %land.end
land.end:
  %13 = phi i1 [ false, %land.lhs.true ], [ false, %entry ], [ %12, %land.rhs ]
  ret i1 %13
}

define linkonce_odr noundef zeroext i1 @_ZNK5case21SgeERKS0_(ptr noundef nonnull align 4 dereferenceable(8) %this, ptr noundef nonnull align 4 dereferenceable(8) %unnamed) #0 comdat align 2 {
entry:
  %this.addr = alloca ptr, align 8, addrspace(5)
  %unnamed.addr = alloca ptr, align 8, addrspace(5)
  %agg.tmp = alloca %"struct.std::strong_ordering", align 1, addrspace(5)
  %agg.tmp.1 = alloca %"struct.std::Z", align 1, addrspace(5)
  %this.addr.ascast = addrspacecast ptr addrspace(5) %this.addr to ptr
  %unnamed.addr.ascast = addrspacecast ptr addrspace(5) %unnamed.addr to ptr
  %agg.tmp.ascast = addrspacecast ptr addrspace(5) %agg.tmp to ptr
  %agg.tmp.9.ascast = addrspacecast ptr addrspace(5) %agg.tmp.1 to ptr
  store ptr %this, ptr %this.addr.ascast, align 8
  store ptr %unnamed, ptr %unnamed.addr.ascast, align 8
  %0 = load ptr, ptr %this.addr.ascast, align 8
  %1 = addrspacecast ptr %agg.tmp.ascast to ptr addrspace(5)
  %2 = load ptr, ptr %unnamed.addr.ascast, align 8, !nonnull !0, !align !6
  %3 = call i8 @_ZNK5case21SssERKS0_(ptr noundef nonnull align 4 dereferenceable(8) %0, ptr noundef nonnull align 4 dereferenceable(8) %2) #1
  %4 = getelementptr inbounds nuw %"struct.std::strong_ordering", ptr addrspace(5) %1, i32 0, i32 0
  store i8 %3, ptr addrspace(5) %4, align 1
  %5 = getelementptr inbounds nuw %"struct.std::Z", ptr %agg.tmp.9.ascast, i32 0, i32 0
  store i8 undef, ptr %5, align 1
  %6 = getelementptr inbounds nuw %"struct.std::strong_ordering", ptr %agg.tmp.ascast, i32 0, i32 0
  %7 = load i8, ptr %6, align 1
  %8 = call noundef zeroext i1 @_ZStgeSt15strong_orderingSt1Z(i8 %7) #1
  ret i1 %8
}

define linkonce_odr noundef zeroext i1 @_ZNK5case21SneERKS0_(ptr noundef nonnull align 4 dereferenceable(8) %this, ptr noundef nonnull align 4 dereferenceable(8) %unnamed) #0 comdat align 2 {
entry:
  %this.addr = alloca ptr, align 8, addrspace(5)
  %unnamed.addr = alloca ptr, align 8, addrspace(5)
  %this.addr.ascast = addrspacecast ptr addrspace(5) %this.addr to ptr
  %unnamed.addr.ascast = addrspacecast ptr addrspace(5) %unnamed.addr to ptr
  store ptr %this, ptr %this.addr.ascast, align 8
  store ptr %unnamed, ptr %unnamed.addr.ascast, align 8
  %0 = load ptr, ptr %this.addr.ascast, align 8
  %1 = load ptr, ptr %unnamed.addr.ascast, align 8, !nonnull !0, !align !6
  %2 = call noundef zeroext i1 @_ZNK5case21SeqERKS0_(ptr noundef nonnull align 4 dereferenceable(8) %0, ptr noundef nonnull align 4 dereferenceable(8) %1) #1
  %3 = xor i1 %2, true
  ret i1 %3
}

define linkonce_odr noundef zeroext i1 @_ZStltSt16partial_orderingSt1Z(i8 %a.coerce) #0 comdat {
entry:
  %a = alloca %"struct.std::partial_ordering", align 1, addrspace(5)
  %unnamed = alloca %"struct.std::Z", align 1, addrspace(5)
  %0 = getelementptr inbounds nuw %"struct.std::partial_ordering", ptr addrspace(5) %a, i32 0, i32 0
  store i8 %a.coerce, ptr addrspace(5) %0, align 1
  %1 = addrspacecast ptr addrspace(5) %a to ptr
  %2 = addrspacecast ptr addrspace(5) %unnamed to ptr
  %3 = getelementptr inbounds nuw %"struct.std::partial_ordering", ptr %1, i32 0, i32 0
  %4 = load i8, ptr %3, align 1
  %5 = sext i8 %4 to i32
  %6 = icmp eq i32 %5, -1
  ret i1 %6
}

define linkonce_odr i8 @_ZNK5case21TssERKS0_(ptr noundef nonnull align 1 dereferenceable(1) %this, ptr noundef nonnull align 1 dereferenceable(1) %unnamed) #0 comdat align 2 {
entry:
  %retval = alloca %"struct.std::partial_ordering", align 1, addrspace(5)
  %this.addr = alloca ptr, align 8, addrspace(5)
  %unnamed.addr = alloca ptr, align 8, addrspace(5)
  %cmp = alloca %"struct.std::partial_ordering", align 1, addrspace(5)
  %agg.tmp = alloca %"struct.std::partial_ordering", align 1, addrspace(5)
  %agg.tmp.1 = alloca %"struct.std::Z", align 1, addrspace(5)
  %this.addr.ascast = addrspacecast ptr addrspace(5) %this.addr to ptr
  %unnamed.addr.ascast = addrspacecast ptr addrspace(5) %unnamed.addr to ptr
  %cmp.ascast = addrspacecast ptr addrspace(5) %cmp to ptr
  %agg.tmp.ascast = addrspacecast ptr addrspace(5) %agg.tmp to ptr
  %agg.tmp.23.ascast = addrspacecast ptr addrspace(5) %agg.tmp.1 to ptr
  store ptr %this, ptr %this.addr.ascast, align 8
  store ptr %unnamed, ptr %unnamed.addr.ascast, align 8
  %0 = load ptr, ptr %this.addr.ascast, align 8
  %1 = load ptr, ptr %unnamed.addr.ascast, align 8, !nonnull !0
  %2 = call noundef zeroext i1 @_ZNK5case21OeqERKS0_(ptr noundef nonnull align 1 dereferenceable(1) %0, ptr noundef nonnull align 1 dereferenceable(1) %1) #1
  br i1 %2, label %cond.true, label %cond.false
cond.true:
  br label %cond.end
cond.false:
  %3 = call noundef zeroext i1 @_ZNK5case21OltERKS0_(ptr noundef nonnull align 1 dereferenceable(1) %0, ptr noundef nonnull align 1 dereferenceable(1) %1) #1
  br i1 %3, label %cond.true.1, label %cond.false.1
cond.true.1:
  br label %cond.end.1
cond.false.1:
  %4 = call noundef zeroext i1 @_ZNK5case21OltERKS0_(ptr noundef nonnull align 1 dereferenceable(1) %1, ptr noundef nonnull align 1 dereferenceable(1) %0) #1
  br i1 %4, label %cond.true.2, label %cond.false.2
cond.true.2:
  br label %cond.end.2
cond.false.2:
  br label %cond.end.2
cond.end.2:
  %5 = phi ptr [ addrspacecast (ptr addrspace(4) @_ZNSt16partial_ordering7greaterE to ptr), %cond.true.2 ], [ addrspacecast (ptr addrspace(4) @_ZNSt16partial_ordering9unorderedE to ptr), %cond.false.2 ]
  br label %cond.end.1
cond.end.1:
  %6 = phi ptr [ addrspacecast (ptr addrspace(4) @_ZNSt16partial_ordering4lessE to ptr), %cond.true.1 ], [ %5, %cond.end.2 ]
  br label %cond.end
cond.end:
  %7 = phi ptr [ addrspacecast (ptr addrspace(4) @_ZNSt16partial_ordering10equivalentE to ptr), %cond.true ], [ %6, %cond.end.1 ]
  call void @llvm.memcpy.p0.p0.i64(ptr align 1 %cmp.ascast, ptr align 1 %7, i64 1, i1 false)
  call void @llvm.memcpy.p0.p0.i64(ptr align 1 %agg.tmp.ascast, ptr align 1 %cmp.ascast, i64 1, i1 false)
  %8 = getelementptr inbounds nuw %"struct.std::Z", ptr %agg.tmp.23.ascast, i32 0, i32 0
  store i8 undef, ptr %8, align 1
  %9 = getelementptr inbounds nuw %"struct.std::partial_ordering", ptr %agg.tmp.ascast, i32 0, i32 0
  %10 = load i8, ptr %9, align 1
  %11 = call noundef zeroext i1 @_ZSteqSt16partial_orderingSt1Z(i8 %10) #1
  %12 = xor i1 %11, true
  br i1 %12, label %if.then, label %if.end
if.then:
  call void @llvm.memcpy.p5.p0.i64(ptr addrspace(5) align 1 %retval, ptr align 1 %cmp.ascast, i64 1, i1 false)
  br label %return
if.end:
  %13 = call i8 @_ZNKSt15strong_orderingcvSt16partial_orderingEv(ptr noundef nonnull align 1 dereferenceable(1) addrspacecast (ptr addrspace(4) @_ZNSt15strong_ordering5equalE to ptr)) #1
  %14 = getelementptr inbounds nuw %"struct.std::partial_ordering", ptr addrspace(5) %retval, i32 0, i32 0
  store i8 %13, ptr addrspace(5) %14, align 1
  br label %return
return:
  %15 = getelementptr inbounds nuw %"struct.std::partial_ordering", ptr addrspace(5) %retval, i32 0, i32 0
  %16 = load i8, ptr addrspace(5) %15, align 1
  ret i8 %16
}

define dso_local i8 @_ZNK5case31SssERKS0_(ptr noundef nonnull align 4 dereferenceable(4) %this, ptr noundef nonnull align 4 dereferenceable(4) %unnamed) #0 align 2 {
entry:
  %retval = alloca %"struct.std::strong_ordering", align 1, addrspace(5)
  %this.addr = alloca ptr, align 8, addrspace(5)
  %unnamed.addr = alloca ptr, align 8, addrspace(5)
  %cmp = alloca %"struct.std::strong_ordering", align 1, addrspace(5)
  %agg.tmp = alloca %"struct.std::strong_ordering", align 1, addrspace(5)
  %agg.tmp.1 = alloca %"struct.std::Z", align 1, addrspace(5)
  %this.addr.ascast = addrspacecast ptr addrspace(5) %this.addr to ptr
  %unnamed.addr.ascast = addrspacecast ptr addrspace(5) %unnamed.addr to ptr
  %cmp.ascast = addrspacecast ptr addrspace(5) %cmp to ptr
  %agg.tmp.ascast = addrspacecast ptr addrspace(5) %agg.tmp to ptr
  %agg.tmp.17.ascast = addrspacecast ptr addrspace(5) %agg.tmp.1 to ptr
  store ptr %this, ptr %this.addr.ascast, align 8
  store ptr %unnamed, ptr %unnamed.addr.ascast, align 8
  %0 = load ptr, ptr %this.addr.ascast, align 8
  %1 = getelementptr inbounds nuw %"struct.case3::S", ptr %0, i32 0, i32 0
  %2 = load i32, ptr %1, align 4
  %3 = load ptr, ptr %unnamed.addr.ascast, align 8, !nonnull !0, !align !6
  %4 = getelementptr inbounds nuw %"struct.case3::S", ptr %3, i32 0, i32 0
  %5 = load i32, ptr %4, align 4
  %6 = icmp slt i32 %2, %5
  %7 = select i1 %6, i8 -1, i8 1
  %8 = icmp eq i32 %2, %5
  %9 = select i1 %8, i8 0, i8 %7
  %10 = getelementptr inbounds nuw %"struct.std::strong_ordering", ptr %cmp.ascast, i32 0, i32 0
  store i8 %9, ptr %10, align 1
  call void @llvm.memcpy.p0.p0.i64(ptr align 1 %agg.tmp.ascast, ptr align 1 %cmp.ascast, i64 1, i1 false)
  %11 = getelementptr inbounds nuw %"struct.std::Z", ptr %agg.tmp.17.ascast, i32 0, i32 0
  store i8 undef, ptr %11, align 1
  %12 = getelementptr inbounds nuw %"struct.std::strong_ordering", ptr %agg.tmp.ascast, i32 0, i32 0
  %13 = load i8, ptr %12, align 1
  %14 = call noundef zeroext i1 @_ZSteqSt15strong_orderingSt1Z(i8 %13) #1
  %15 = xor i1 %14, true
  br i1 %15, label %if.then, label %if.end
if.then:
  call void @llvm.memcpy.p5.p0.i64(ptr addrspace(5) align 1 %retval, ptr align 1 %cmp.ascast, i64 1, i1 false)
  br label %return
if.end:
  call void @llvm.memcpy.p5.p0.i64(ptr addrspace(5) align 1 %retval, ptr align 1 addrspacecast (ptr addrspace(4) @_ZNSt15strong_ordering5equalE to ptr), i64 1, i1 false)
  br label %return
return:
  %16 = getelementptr inbounds nuw %"struct.std::strong_ordering", ptr addrspace(5) %retval, i32 0, i32 0
  %17 = load i8, ptr addrspace(5) %16, align 1
  ret i8 %17
}

define linkonce_odr noundef zeroext i1 @_ZSteqSt15strong_orderingSt1Z(i8 %a.coerce) #0 comdat {
entry:
  %a = alloca %"struct.std::strong_ordering", align 1, addrspace(5)
  %unnamed = alloca %"struct.std::Z", align 1, addrspace(5)
  %0 = getelementptr inbounds nuw %"struct.std::strong_ordering", ptr addrspace(5) %a, i32 0, i32 0
  store i8 %a.coerce, ptr addrspace(5) %0, align 1
  %1 = addrspacecast ptr addrspace(5) %a to ptr
  %2 = addrspacecast ptr addrspace(5) %unnamed to ptr
  %3 = getelementptr inbounds nuw %"struct.std::strong_ordering", ptr %1, i32 0, i32 0
  %4 = load i8, ptr %3, align 1
  %5 = sext i8 %4 to i32
  %6 = icmp eq i32 %5, 0
  ret i1 %6
}

define dso_local noundef zeroext i1 @_ZN5case3eqENS_1SES0_(i32 %unnamed.coerce, i32 %unnamed.coerce.1) #0 {
entry:
  %unnamed = alloca %"struct.case3::S", align 4, addrspace(5)
  %unnamed.1 = alloca %"struct.case3::S", align 4, addrspace(5)
  %0 = getelementptr inbounds nuw %"struct.case3::S", ptr addrspace(5) %unnamed, i32 0, i32 0
  store i32 %unnamed.coerce, ptr addrspace(5) %0, align 4
  %1 = getelementptr inbounds nuw %"struct.case3::S", ptr addrspace(5) %unnamed.1, i32 0, i32 0
  store i32 %unnamed.coerce.1, ptr addrspace(5) %1, align 4
  %2 = addrspacecast ptr addrspace(5) %unnamed to ptr
  %3 = addrspacecast ptr addrspace(5) %unnamed.1 to ptr
  %4 = getelementptr inbounds nuw %"struct.case3::S", ptr %2, i32 0, i32 0
  %5 = load i32, ptr %4, align 4
  %6 = getelementptr inbounds nuw %"struct.case3::S", ptr %3, i32 0, i32 0
  %7 = load i32, ptr %6, align 4
  %8 = icmp eq i32 %5, %7
  ret i1 %8
}

define dso_local noundef zeroext i1 @_ZN5case31fENS_1XINS0_IiEEEE(i32 %x.coerce) #0 {
entry:
  %x = alloca %"struct.case3::X.0", align 4, addrspace(5)
  %coerce = alloca %"struct.std::strong_ordering", align 1, addrspace(5)
  %agg.tmp = alloca %"struct.std::strong_ordering", align 1, addrspace(5)
  %agg.tmp.1 = alloca %"struct.std::Z", align 1, addrspace(5)
  %agg.tmp.ascast = addrspacecast ptr addrspace(5) %agg.tmp to ptr
  %agg.tmp.11.ascast = addrspacecast ptr addrspace(5) %agg.tmp.1 to ptr
  %0 = getelementptr inbounds nuw %"struct.case3::X.0", ptr addrspace(5) %x, i32 0, i32 0
  %1 = getelementptr inbounds nuw %"struct.case3::X", ptr addrspace(5) %0, i32 0, i32 0
  store i32 %x.coerce, ptr addrspace(5) %1, align 4
  %2 = addrspacecast ptr addrspace(5) %x to ptr
  %3 = call i8 @_ZN5case31cIiEEDTssfp_fp_ET_(i32 noundef 1) #1
  %4 = getelementptr inbounds nuw %"struct.std::strong_ordering", ptr addrspace(5) %coerce, i32 0, i32 0
  store i8 %3, ptr addrspace(5) %4, align 1
  %5 = addrspacecast ptr %agg.tmp.ascast to ptr addrspace(5)
  %6 = call i8 @_ZNK5case31XINS0_IiEEEssERKS2_(ptr noundef nonnull align 4 dereferenceable(4) %2, ptr noundef nonnull align 4 dereferenceable(4) %2) #1
  %7 = getelementptr inbounds nuw %"struct.std::strong_ordering", ptr addrspace(5) %5, i32 0, i32 0
  store i8 %6, ptr addrspace(5) %7, align 1
  %8 = getelementptr inbounds nuw %"struct.std::Z", ptr %agg.tmp.11.ascast, i32 0, i32 0
  store i8 undef, ptr %8, align 1
  %9 = getelementptr inbounds nuw %"struct.std::strong_ordering", ptr %agg.tmp.ascast, i32 0, i32 0
  %10 = load i8, ptr %9, align 1
  %11 = call noundef zeroext i1 @_ZStltSt15strong_orderingSt1Z(i8 %10) #1
  ret i1 %11
}

define linkonce_odr i8 @_ZN5case31cIiEEDTssfp_fp_ET_(i32 noundef %a) #0 comdat {
entry:
  %retval = alloca %"struct.std::strong_ordering", align 1, addrspace(5)
  %a.addr = alloca i32, align 4, addrspace(5)
  %a.addr.ascast = addrspacecast ptr addrspace(5) %a.addr to ptr
  store i32 %a, ptr %a.addr.ascast, align 4
  %0 = load i32, ptr %a.addr.ascast, align 4
  %1 = load i32, ptr %a.addr.ascast, align 4
  %2 = icmp slt i32 %0, %1
  %3 = select i1 %2, i8 -1, i8 1
  %4 = icmp eq i32 %0, %1
  %5 = select i1 %4, i8 0, i8 %3
  %6 = getelementptr inbounds nuw %"struct.std::strong_ordering", ptr addrspace(5) %retval, i32 0, i32 0
  store i8 %5, ptr addrspace(5) %6, align 1
  %7 = getelementptr inbounds nuw %"struct.std::strong_ordering", ptr addrspace(5) %retval, i32 0, i32 0
  %8 = load i8, ptr addrspace(5) %7, align 1
  ret i8 %8
}

define linkonce_odr i8 @_ZNK5case31XINS0_IiEEEssERKS2_(ptr noundef nonnull align 4 dereferenceable(4) %this, ptr noundef nonnull align 4 dereferenceable(4) %unnamed) #0 comdat align 2 {
entry:
  %retval = alloca %"struct.std::strong_ordering", align 1, addrspace(5)
  %this.addr = alloca ptr, align 8, addrspace(5)
  %unnamed.addr = alloca ptr, align 8, addrspace(5)
  %cmp = alloca %"struct.std::strong_ordering", align 1, addrspace(5)
  %agg.tmp = alloca %"struct.std::strong_ordering", align 1, addrspace(5)
  %agg.tmp.1 = alloca %"struct.std::Z", align 1, addrspace(5)
  %this.addr.ascast = addrspacecast ptr addrspace(5) %this.addr to ptr
  %unnamed.addr.ascast = addrspacecast ptr addrspace(5) %unnamed.addr to ptr
  %cmp.ascast = addrspacecast ptr addrspace(5) %cmp to ptr
  %agg.tmp.ascast = addrspacecast ptr addrspace(5) %agg.tmp to ptr
  %agg.tmp.13.ascast = addrspacecast ptr addrspace(5) %agg.tmp.1 to ptr
  store ptr %this, ptr %this.addr.ascast, align 8
  store ptr %unnamed, ptr %unnamed.addr.ascast, align 8
  %0 = load ptr, ptr %this.addr.ascast, align 8
  %1 = addrspacecast ptr %cmp.ascast to ptr addrspace(5)
  %2 = getelementptr inbounds nuw %"struct.case3::X.0", ptr %0, i32 0, i32 0
  %3 = load ptr, ptr %unnamed.addr.ascast, align 8, !nonnull !0, !align !6
  %4 = getelementptr inbounds nuw %"struct.case3::X.0", ptr %3, i32 0, i32 0
  %5 = call i8 @_ZNK5case31XIiEssERKS1_(ptr noundef nonnull align 4 dereferenceable(4) %2, ptr noundef nonnull align 4 dereferenceable(4) %4) #1
  %6 = getelementptr inbounds nuw %"struct.std::strong_ordering", ptr addrspace(5) %1, i32 0, i32 0
  store i8 %5, ptr addrspace(5) %6, align 1
  call void @llvm.memcpy.p0.p0.i64(ptr align 1 %agg.tmp.ascast, ptr align 1 %cmp.ascast, i64 1, i1 false)
  %7 = getelementptr inbounds nuw %"struct.std::Z", ptr %agg.tmp.13.ascast, i32 0, i32 0
  store i8 undef, ptr %7, align 1
  %8 = getelementptr inbounds nuw %"struct.std::strong_ordering", ptr %agg.tmp.ascast, i32 0, i32 0
  %9 = load i8, ptr %8, align 1
  %10 = call noundef zeroext i1 @_ZSteqSt15strong_orderingSt1Z(i8 %9) #1
  %11 = xor i1 %10, true
  br i1 %11, label %if.then, label %if.end
if.then:
  call void @llvm.memcpy.p5.p0.i64(ptr addrspace(5) align 1 %retval, ptr align 1 %cmp.ascast, i64 1, i1 false)
  br label %return
if.end:
  call void @llvm.memcpy.p5.p0.i64(ptr addrspace(5) align 1 %retval, ptr align 1 addrspacecast (ptr addrspace(4) @_ZNSt15strong_ordering5equalE to ptr), i64 1, i1 false)
  br label %return
return:
  %12 = getelementptr inbounds nuw %"struct.std::strong_ordering", ptr addrspace(5) %retval, i32 0, i32 0
  %13 = load i8, ptr addrspace(5) %12, align 1
  ret i8 %13
}

define linkonce_odr i8 @_ZNKSt15strong_orderingcvSt16partial_orderingEv(ptr noundef nonnull align 1 dereferenceable(1) %this) #0 comdat align 2 {
entry:
  %retval = alloca %"struct.std::partial_ordering", align 1, addrspace(5)
  %this.addr = alloca ptr, align 8, addrspace(5)
  %this.addr.ascast = addrspacecast ptr addrspace(5) %this.addr to ptr
  store ptr %this, ptr %this.addr.ascast, align 8
  %0 = load ptr, ptr %this.addr.ascast, align 8
  %1 = getelementptr inbounds nuw %"struct.std::partial_ordering", ptr addrspace(5) %retval, i32 0, i32 0
  %2 = getelementptr inbounds nuw %"struct.std::strong_ordering", ptr %0, i32 0, i32 0
  %3 = load i8, ptr %2, align 1
  store i8 %3, ptr addrspace(5) %1, align 1
  %4 = getelementptr inbounds nuw %"struct.std::partial_ordering", ptr addrspace(5) %retval, i32 0, i32 0
  %5 = load i8, ptr addrspace(5) %4, align 1
  ret i8 %5
}

define linkonce_odr noundef zeroext i1 @_ZSteqSt16partial_orderingSt1Z(i8 %a.coerce) #0 comdat {
entry:
  %a = alloca %"struct.std::partial_ordering", align 1, addrspace(5)
  %unnamed = alloca %"struct.std::Z", align 1, addrspace(5)
  %0 = getelementptr inbounds nuw %"struct.std::partial_ordering", ptr addrspace(5) %a, i32 0, i32 0
  store i8 %a.coerce, ptr addrspace(5) %0, align 1
  %1 = addrspacecast ptr addrspace(5) %a to ptr
  %2 = addrspacecast ptr addrspace(5) %unnamed to ptr
  %3 = getelementptr inbounds nuw %"struct.std::partial_ordering", ptr %1, i32 0, i32 0
  %4 = load i8, ptr %3, align 1
  %5 = sext i8 %4 to i32
  %6 = icmp eq i32 %5, 0
  ret i1 %6
}

define linkonce_odr noundef zeroext i1 @_ZStgeSt15strong_orderingSt1Z(i8 %a.coerce) #0 comdat {
entry:
  %a = alloca %"struct.std::strong_ordering", align 1, addrspace(5)
  %unnamed = alloca %"struct.std::Z", align 1, addrspace(5)
  %0 = getelementptr inbounds nuw %"struct.std::strong_ordering", ptr addrspace(5) %a, i32 0, i32 0
  store i8 %a.coerce, ptr addrspace(5) %0, align 1
  %1 = addrspacecast ptr addrspace(5) %a to ptr
  %2 = addrspacecast ptr addrspace(5) %unnamed to ptr
  %3 = getelementptr inbounds nuw %"struct.std::strong_ordering", ptr %1, i32 0, i32 0
  %4 = load i8, ptr %3, align 1
  %5 = sext i8 %4 to i32
  %6 = icmp sge i32 %5, 0
  ret i1 %6
}

define linkonce_odr i8 @_ZNK5case21SssERKS0_(ptr noundef nonnull align 4 dereferenceable(8) %this, ptr noundef nonnull align 4 dereferenceable(8) %unnamed) #0 comdat align 2 {
entry:
  %retval = alloca %"struct.std::strong_ordering", align 1, addrspace(5)
  %this.addr = alloca ptr, align 8, addrspace(5)
  %unnamed.addr = alloca ptr, align 8, addrspace(5)
  %cmp = alloca %"struct.std::strong_ordering", align 1, addrspace(5)
  %agg.tmp = alloca %"struct.std::strong_ordering", align 1, addrspace(5)
  %agg.tmp.1 = alloca %"struct.std::Z", align 1, addrspace(5)
  %cmp.1 = alloca %"struct.std::strong_ordering", align 1, addrspace(5)
  %agg.tmp.2 = alloca %"struct.std::strong_ordering", align 1, addrspace(5)
  %agg.tmp.3 = alloca %"struct.std::Z", align 1, addrspace(5)
  %this.addr.ascast = addrspacecast ptr addrspace(5) %this.addr to ptr
  %unnamed.addr.ascast = addrspacecast ptr addrspace(5) %unnamed.addr to ptr
  %cmp.ascast = addrspacecast ptr addrspace(5) %cmp to ptr
  %agg.tmp.ascast = addrspacecast ptr addrspace(5) %agg.tmp to ptr
  %agg.tmp.18.ascast = addrspacecast ptr addrspace(5) %agg.tmp.1 to ptr
  %cmp.24.ascast = addrspacecast ptr addrspace(5) %cmp.1 to ptr
  %agg.tmp.37.ascast = addrspacecast ptr addrspace(5) %agg.tmp.2 to ptr
  %agg.tmp.38.ascast = addrspacecast ptr addrspace(5) %agg.tmp.3 to ptr
  store ptr %this, ptr %this.addr.ascast, align 8
  store ptr %unnamed, ptr %unnamed.addr.ascast, align 8
  %0 = load ptr, ptr %this.addr.ascast, align 8
  %1 = load ptr, ptr %unnamed.addr.ascast, align 8, !nonnull !0, !align !6
  %2 = call noundef zeroext i1 @_ZNK5case21OeqERKS0_(ptr noundef nonnull align 1 dereferenceable(1) %0, ptr noundef nonnull align 1 dereferenceable(1) %1) #1
  br i1 %2, label %cond.true, label %cond.false
cond.true:
  br label %cond.end
cond.false:
  %3 = call noundef zeroext i1 @_ZNK5case21OltERKS0_(ptr noundef nonnull align 1 dereferenceable(1) %0, ptr noundef nonnull align 1 dereferenceable(1) %1) #1
  br i1 %3, label %cond.true.1, label %cond.false.1
cond.true.1:
  br label %cond.end.1
cond.false.1:
  br label %cond.end.1
cond.end.1:
  %4 = phi ptr [ addrspacecast (ptr addrspace(4) @_ZNSt15strong_ordering4lessE to ptr), %cond.true.1 ], [ addrspacecast (ptr addrspace(4) @_ZNSt15strong_ordering7greaterE to ptr), %cond.false.1 ]
  br label %cond.end
cond.end:
  %5 = phi ptr [ addrspacecast (ptr addrspace(4) @_ZNSt15strong_ordering5equalE to ptr), %cond.true ], [ %4, %cond.end.1 ]
  call void @llvm.memcpy.p0.p0.i64(ptr align 1 %cmp.ascast, ptr align 1 %5, i64 1, i1 false)
  call void @llvm.memcpy.p0.p0.i64(ptr align 1 %agg.tmp.ascast, ptr align 1 %cmp.ascast, i64 1, i1 false)
  %6 = getelementptr inbounds nuw %"struct.std::Z", ptr %agg.tmp.18.ascast, i32 0, i32 0
  store i8 undef, ptr %6, align 1
  %7 = getelementptr inbounds nuw %"struct.std::strong_ordering", ptr %agg.tmp.ascast, i32 0, i32 0
  %8 = load i8, ptr %7, align 1
  %9 = call noundef zeroext i1 @_ZSteqSt15strong_orderingSt1Z(i8 %8) #1
  %10 = xor i1 %9, true
  br i1 %10, label %if.then, label %if.end
if.then:
  call void @llvm.memcpy.p5.p0.i64(ptr addrspace(5) align 1 %retval, ptr align 1 %cmp.ascast, i64 1, i1 false)
  br label %return
if.end:
  %11 = getelementptr inbounds nuw %"struct.case2::S", ptr %0, i32 0, i32 1
  %12 = load i32, ptr %11, align 4
  %13 = load ptr, ptr %unnamed.addr.ascast, align 8, !nonnull !0, !align !6
  %14 = getelementptr inbounds nuw %"struct.case2::S", ptr %13, i32 0, i32 1
  %15 = load i32, ptr %14, align 4
  %16 = icmp slt i32 %12, %15
  %17 = select i1 %16, i8 -1, i8 1
  %18 = icmp eq i32 %12, %15
  %19 = select i1 %18, i8 0, i8 %17
  %20 = getelementptr inbounds nuw %"struct.std::strong_ordering", ptr %cmp.24.ascast, i32 0, i32 0
  store i8 %19, ptr %20, align 1
  call void @llvm.memcpy.p0.p0.i64(ptr align 1 %agg.tmp.37.ascast, ptr align 1 %cmp.24.ascast, i64 1, i1 false)
  %21 = getelementptr inbounds nuw %"struct.std::Z", ptr %agg.tmp.38.ascast, i32 0, i32 0
  store i8 undef, ptr %21, align 1
  %22 = getelementptr inbounds nuw %"struct.std::strong_ordering", ptr %agg.tmp.37.ascast, i32 0, i32 0
  %23 = load i8, ptr %22, align 1
  %24 = call noundef zeroext i1 @_ZSteqSt15strong_orderingSt1Z(i8 %23) #1
  %25 = xor i1 %24, true
  br i1 %25, label %if.then.1, label %if.end.1
if.then.1:
  call void @llvm.memcpy.p5.p0.i64(ptr addrspace(5) align 1 %retval, ptr align 1 %cmp.24.ascast, i64 1, i1 false)
  br label %return
if.end.1:
  call void @llvm.memcpy.p5.p0.i64(ptr addrspace(5) align 1 %retval, ptr align 1 addrspacecast (ptr addrspace(4) @_ZNSt15strong_ordering5equalE to ptr), i64 1, i1 false)
  br label %return
return:
  %26 = getelementptr inbounds nuw %"struct.std::strong_ordering", ptr addrspace(5) %retval, i32 0, i32 0
  %27 = load i8, ptr addrspace(5) %26, align 1
  ret i8 %27
}
declare noundef zeroext i1 @_ZNK5case21OeqERKS0_(ptr noundef nonnull align 1 dereferenceable(1), ptr noundef nonnull align 1 dereferenceable(1)) #2
declare noundef zeroext i1 @_ZNK5case21OltERKS0_(ptr noundef nonnull align 1 dereferenceable(1), ptr noundef nonnull align 1 dereferenceable(1)) #2

define linkonce_odr noundef zeroext i1 @_ZNK5case21SeqERKS0_(ptr noundef nonnull align 4 dereferenceable(8) %this, ptr noundef nonnull align 4 dereferenceable(8) %unnamed) #0 comdat align 2 {
entry:
  %this.addr = alloca ptr, align 8, addrspace(5)
  %unnamed.addr = alloca ptr, align 8, addrspace(5)
  %this.addr.ascast = addrspacecast ptr addrspace(5) %this.addr to ptr
  %unnamed.addr.ascast = addrspacecast ptr addrspace(5) %unnamed.addr to ptr
  store ptr %this, ptr %this.addr.ascast, align 8
  store ptr %unnamed, ptr %unnamed.addr.ascast, align 8
  %0 = load ptr, ptr %this.addr.ascast, align 8
  %1 = load ptr, ptr %unnamed.addr.ascast, align 8, !nonnull !0, !align !6
  %2 = call noundef zeroext i1 @_ZNK5case21OeqERKS0_(ptr noundef nonnull align 1 dereferenceable(1) %0, ptr noundef nonnull align 1 dereferenceable(1) %1) #1
  br i1 %2, label %land.rhs, label %land.end
land.rhs:
  %3 = getelementptr inbounds nuw %"struct.case2::S", ptr %0, i32 0, i32 1
  %4 = load i32, ptr %3, align 4
  %5 = load ptr, ptr %unnamed.addr.ascast, align 8, !nonnull !0, !align !6
  %6 = getelementptr inbounds nuw %"struct.case2::S", ptr %5, i32 0, i32 1
  %7 = load i32, ptr %6, align 4
  %8 = icmp eq i32 %4, %7
  br label %land.end
land.end:
  %9 = phi i1 [ false, %entry ], [ %8, %land.rhs ]
  ret i1 %9
}

define linkonce_odr i8 @_ZNK5case31XIiEssERKS1_(ptr noundef nonnull align 4 dereferenceable(4) %this, ptr noundef nonnull align 4 dereferenceable(4) %unnamed) #0 comdat align 2 {
entry:
  %retval = alloca %"struct.std::strong_ordering", align 1, addrspace(5)
  %this.addr = alloca ptr, align 8, addrspace(5)
  %unnamed.addr = alloca ptr, align 8, addrspace(5)
  %cmp = alloca %"struct.std::strong_ordering", align 1, addrspace(5)
  %agg.tmp = alloca %"struct.std::strong_ordering", align 1, addrspace(5)
  %agg.tmp.1 = alloca %"struct.std::Z", align 1, addrspace(5)
  %this.addr.ascast = addrspacecast ptr addrspace(5) %this.addr to ptr
  %unnamed.addr.ascast = addrspacecast ptr addrspace(5) %unnamed.addr to ptr
  %cmp.ascast = addrspacecast ptr addrspace(5) %cmp to ptr
  %agg.tmp.ascast = addrspacecast ptr addrspace(5) %agg.tmp to ptr
  %agg.tmp.17.ascast = addrspacecast ptr addrspace(5) %agg.tmp.1 to ptr
  store ptr %this, ptr %this.addr.ascast, align 8
  store ptr %unnamed, ptr %unnamed.addr.ascast, align 8
  %0 = load ptr, ptr %this.addr.ascast, align 8
  %1 = getelementptr inbounds nuw %"struct.case3::X", ptr %0, i32 0, i32 0
  %2 = load i32, ptr %1, align 4
  %3 = load ptr, ptr %unnamed.addr.ascast, align 8, !nonnull !0, !align !6
  %4 = getelementptr inbounds nuw %"struct.case3::X", ptr %3, i32 0, i32 0
  %5 = load i32, ptr %4, align 4
  %6 = icmp slt i32 %2, %5
  %7 = select i1 %6, i8 -1, i8 1
  %8 = icmp eq i32 %2, %5
  %9 = select i1 %8, i8 0, i8 %7
  %10 = getelementptr inbounds nuw %"struct.std::strong_ordering", ptr %cmp.ascast, i32 0, i32 0
  store i8 %9, ptr %10, align 1
  call void @llvm.memcpy.p0.p0.i64(ptr align 1 %agg.tmp.ascast, ptr align 1 %cmp.ascast, i64 1, i1 false)
  %11 = getelementptr inbounds nuw %"struct.std::Z", ptr %agg.tmp.17.ascast, i32 0, i32 0
  store i8 undef, ptr %11, align 1
  %12 = getelementptr inbounds nuw %"struct.std::strong_ordering", ptr %agg.tmp.ascast, i32 0, i32 0
  %13 = load i8, ptr %12, align 1
  %14 = call noundef zeroext i1 @_ZSteqSt15strong_orderingSt1Z(i8 %13) #1
  %15 = xor i1 %14, true
  br i1 %15, label %if.then, label %if.end
if.then:
  call void @llvm.memcpy.p5.p0.i64(ptr addrspace(5) align 1 %retval, ptr align 1 %cmp.ascast, i64 1, i1 false)
  br label %return
if.end:
  call void @llvm.memcpy.p5.p0.i64(ptr addrspace(5) align 1 %retval, ptr align 1 addrspacecast (ptr addrspace(4) @_ZNSt15strong_ordering5equalE to ptr), i64 1, i1 false)
  br label %return
return:
  %16 = getelementptr inbounds nuw %"struct.std::strong_ordering", ptr addrspace(5) %retval, i32 0, i32 0
  %17 = load i8, ptr addrspace(5) %16, align 1
  ret i8 %17
}

attributes #0 = { convergent mustprogress noinline nounwind optnone }
attributes #1 = { convergent nounwind }
attributes #2 = { convergent nounwind }
!0 = !{}
!1 = !{i64 8}
!2 = distinct !{!2, !7}
!3 = distinct !{!3, !7}
!4 = distinct !{!4, !7}
!5 = distinct !{!5, !7}
!6 = !{i64 4}
!7 = !{!"llvm.loop.mustprogress"}
