%"struct.case1::C" = type { i8 }
%"struct.std::strong_ordering" = type { i8 }
%"struct.std::partial_ordering" = type { i8 }
%"struct.std::Z" = type { i8 }
%"struct.case2::A" = type { i32 }
%"struct.case2::B" = type { i8 }
%"struct.case2::W" = type { i32 }
%"struct.case2::W.0" = type { i64 }
$_ZStltSt15strong_orderingSt1Z = comdat any
$_ZStssSt1ZSt15strong_ordering = comdat any
$_ZStltSt1ZSt15strong_ordering = comdat any
$_ZStgeSt15strong_orderingSt1Z = comdat any
$_ZN5case2ssIlEEDaNS_1WIiEENS1_IT_EE = comdat any

define dso_local void @_ZN5case11fEijfPiPKiNS_1EEblcNS_1UENS_1CE(i32 noundef %a, i32 noundef %b, float noundef %c, ptr noundef %p, ptr noundef %q, i8 noundef signext %e, i1 noundef zeroext %t, i64 noundef %l, i8 noundef signext %h, i32 noundef %z) #0 {
entry:
  %k = alloca %"struct.case1::C", align 1, addrspace(5)
  %a.addr = alloca i32, align 4, addrspace(5)
  %b.addr = alloca i32, align 4, addrspace(5)
  %c.addr = alloca float, align 4, addrspace(5)
  %p.addr = alloca ptr, align 8, addrspace(5)
  %q.addr = alloca ptr, align 8, addrspace(5)
  %e.addr = alloca i8, align 1, addrspace(5)
  %t.addr = alloca i8, align 1, addrspace(5)
  %l.addr = alloca i64, align 8, addrspace(5)
  %h.addr = alloca i8, align 1, addrspace(5)
  %z.addr = alloca i32, align 4, addrspace(5)
  %r = alloca %"struct.std::strong_ordering", align 1, addrspace(5)
  %ref.tmp = alloca %"struct.std::strong_ordering", align 1, addrspace(5)
  %ref.tmp.1 = alloca %"struct.std::strong_ordering", align 1, addrspace(5)
  %ref.tmp.2 = alloca %"struct.std::strong_ordering", align 1, addrspace(5)
  %ref.tmp.3 = alloca %"struct.std::strong_ordering", align 1, addrspace(5)
  %ref.tmp.4 = alloca %"struct.std::strong_ordering", align 1, addrspace(5)
  %ref.tmp.5 = alloca %"struct.std::strong_ordering", align 1, addrspace(5)
  %ref.tmp.6 = alloca %"struct.std::strong_ordering", align 1, addrspace(5)
  %ref.tmp.7 = alloca %"struct.std::strong_ordering", align 1, addrspace(5)
  %ref.tmp.8 = alloca %"struct.std::strong_ordering", align 1, addrspace(5)
  %s = alloca %"struct.std::partial_ordering", align 1, addrspace(5)
  %ref.tmp.9 = alloca %"struct.std::partial_ordering", align 1, addrspace(5)
  %agg.tmp.ensured = alloca %"struct.std::strong_ordering", align 1, addrspace(5)
  %x = alloca i8, align 1, addrspace(5)
  %agg.tmp = alloca %"struct.std::strong_ordering", align 1, addrspace(5)
  %agg.tmp.1 = alloca %"struct.std::Z", align 1, addrspace(5)
  %ref.tmp.10 = alloca %"struct.std::strong_ordering", align 1, addrspace(5)
  %ref.tmp.11 = alloca %"struct.std::strong_ordering", align 1, addrspace(5)
  %a.addr.ascast = addrspacecast ptr addrspace(5) %a.addr to ptr
  %b.addr.ascast = addrspacecast ptr addrspace(5) %b.addr to ptr
  %c.addr.ascast = addrspacecast ptr addrspace(5) %c.addr to ptr
  %p.addr.ascast = addrspacecast ptr addrspace(5) %p.addr to ptr
  %q.addr.ascast = addrspacecast ptr addrspace(5) %q.addr to ptr
  %e.addr.ascast = addrspacecast ptr addrspace(5) %e.addr to ptr
  %t.addr.ascast = addrspacecast ptr addrspace(5) %t.addr to ptr
  %l.addr.ascast = addrspacecast ptr addrspace(5) %l.addr to ptr
  %h.addr.ascast = addrspacecast ptr addrspace(5) %h.addr to ptr
  %z.addr.ascast = addrspacecast ptr addrspace(5) %z.addr to ptr
  %r.ascast = addrspacecast ptr addrspace(5) %r to ptr
  %ref.tmp.ascast = addrspacecast ptr addrspace(5) %ref.tmp to ptr
  %ref.tmp.27.ascast = addrspacecast ptr addrspace(5) %ref.tmp.1 to ptr
  %ref.tmp.36.ascast = addrspacecast ptr addrspace(5) %ref.tmp.2 to ptr
  %ref.tmp.44.ascast = addrspacecast ptr addrspace(5) %ref.tmp.3 to ptr
  %ref.tmp.52.ascast = addrspacecast ptr addrspace(5) %ref.tmp.4 to ptr
  %ref.tmp.64.ascast = addrspacecast ptr addrspace(5) %ref.tmp.5 to ptr
  %ref.tmp.74.ascast = addrspacecast ptr addrspace(5) %ref.tmp.6 to ptr
  %ref.tmp.81.ascast = addrspacecast ptr addrspace(5) %ref.tmp.7 to ptr
  %ref.tmp.83.ascast = addrspacecast ptr addrspace(5) %ref.tmp.8 to ptr
  %s.ascast = addrspacecast ptr addrspace(5) %s to ptr
  %ref.tmp.101.ascast = addrspacecast ptr addrspace(5) %ref.tmp.9 to ptr
  %agg.tmp.ensured.ascast = addrspacecast ptr addrspace(5) %agg.tmp.ensured to ptr
  %x.ascast = addrspacecast ptr addrspace(5) %x to ptr
  %agg.tmp.ascast = addrspacecast ptr addrspace(5) %agg.tmp to ptr
  %agg.tmp.123.ascast = addrspacecast ptr addrspace(5) %agg.tmp.1 to ptr
  %ref.tmp.129.ascast = addrspacecast ptr addrspace(5) %ref.tmp.10 to ptr
  %ref.tmp.136.ascast = addrspacecast ptr addrspace(5) %ref.tmp.11 to ptr
  store i32 %a, ptr %a.addr.ascast, align 4
  store i32 %b, ptr %b.addr.ascast, align 4
  store float %c, ptr %c.addr.ascast, align 4
  store ptr %p, ptr %p.addr.ascast, align 8
  store ptr %q, ptr %q.addr.ascast, align 8
  store i8 %e, ptr %e.addr.ascast, align 1
  %0 = zext i1 %t to i8
  store i8 %0, ptr %t.addr.ascast, align 1
  store i64 %l, ptr %l.addr.ascast, align 8
  store i8 %h, ptr %h.addr.ascast, align 1
  store i32 %z, ptr %z.addr.ascast, align 4
  %1 = addrspacecast ptr addrspace(5) %k to ptr
  %2 = load i32, ptr %a.addr.ascast, align 4
  %3 = load i32, ptr %a.addr.ascast, align 4
  %4 = icmp slt i32 %2, %3
  %5 = select i1 %4, i8 -1, i8 1
  %6 = icmp eq i32 %2, %3
  %7 = select i1 %6, i8 0, i8 %5
  %8 = getelementptr inbounds nuw %"struct.std::strong_ordering", ptr %r.ascast, i32 0, i32 0
  store i8 %7, ptr %8, align 1
  %9 = load i32, ptr %b.addr.ascast, align 4
  %10 = icmp ult i32 %9, 1
  %11 = select i1 %10, i8 -1, i8 1
  %12 = icmp eq i32 %9, 1
  %13 = select i1 %12, i8 0, i8 %11
  %14 = getelementptr inbounds nuw %"struct.std::strong_ordering", ptr %ref.tmp.ascast, i32 0, i32 0
  store i8 %13, ptr %14, align 1
  call void @llvm.memcpy.p0.p0.i64(ptr align 1 %r.ascast, ptr align 1 %ref.tmp.ascast, i64 1, i1 false)
  %15 = load i32, ptr %b.addr.ascast, align 4
  %16 = zext i32 %15 to i64
  %17 = load i64, ptr %l.addr.ascast, align 8
  %18 = icmp slt i64 %16, %17
  %19 = select i1 %18, i8 -1, i8 1
  %20 = icmp eq i64 %16, %17
  %21 = select i1 %20, i8 0, i8 %19
  %22 = getelementptr inbounds nuw %"struct.std::strong_ordering", ptr %ref.tmp.27.ascast, i32 0, i32 0
  store i8 %21, ptr %22, align 1
  call void @llvm.memcpy.p0.p0.i64(ptr align 1 %r.ascast, ptr align 1 %ref.tmp.27.ascast, i64 1, i1 false)
  %23 = load ptr, ptr %p.addr.ascast, align 8
  %24 = load ptr, ptr %q.addr.ascast, align 8
  %25 = icmp ult ptr %23, %24
  %26 = select i1 %25, i8 -1, i8 1
  %27 = icmp eq ptr %23, %24
  %28 = select i1 %27, i8 0, i8 %26
  %29 = getelementptr inbounds nuw %"struct.std::strong_ordering", ptr %ref.tmp.36.ascast, i32 0, i32 0
  store i8 %28, ptr %29, align 1
  call void @llvm.memcpy.p0.p0.i64(ptr align 1 %r.ascast, ptr align 1 %ref.tmp.36.ascast, i64 1, i1 false)
  %30 = load i8, ptr %e.addr.ascast, align 1
  %31 = sext i8 %30 to i32
  %32 = icmp slt i32 %31, 0
  %33 = select i1 %32, i8 -1, i8 1
  %34 = icmp eq i32 %31, 0
  %35 = select i1 %34, i8 0, i8 %33
  %36 = getelementptr inbounds nuw %"struct.std::strong_ordering", ptr %ref.tmp.44.ascast, i32 0, i32 0
  store i8 %35, ptr %36, align 1
  call void @llvm.memcpy.p0.p0.i64(ptr align 1 %r.ascast, ptr align 1 %ref.tmp.44.ascast, i64 1, i1 false)
  %37 = load i8, ptr %t.addr.ascast, align 1
  %38 = icmp ne i8 %37, 0
  %39 = zext i1 %38 to i32
  %40 = load i8, ptr %t.addr.ascast, align 1
  %41 = icmp ne i8 %40, 0
  %42 = zext i1 %41 to i32
  %43 = icmp slt i32 %39, %42
  %44 = select i1 %43, i8 -1, i8 1
  %45 = icmp eq i32 %39, %42
  %46 = select i1 %45, i8 0, i8 %44
  %47 = getelementptr inbounds nuw %"struct.std::strong_ordering", ptr %ref.tmp.52.ascast, i32 0, i32 0
  store i8 %46, ptr %47, align 1
  call void @llvm.memcpy.p0.p0.i64(ptr align 1 %r.ascast, ptr align 1 %ref.tmp.52.ascast, i64 1, i1 false)
  %48 = load i8, ptr %h.addr.ascast, align 1
  %49 = sext i8 %48 to i32
  %50 = load i8, ptr %h.addr.ascast, align 1
  %51 = sext i8 %50 to i32
  %52 = icmp slt i32 %49, %51
  %53 = select i1 %52, i8 -1, i8 1
  %54 = icmp eq i32 %49, %51
  %55 = select i1 %54, i8 0, i8 %53
  %56 = getelementptr inbounds nuw %"struct.std::strong_ordering", ptr %ref.tmp.64.ascast, i32 0, i32 0
  store i8 %55, ptr %56, align 1
  call void @llvm.memcpy.p0.p0.i64(ptr align 1 %r.ascast, ptr align 1 %ref.tmp.64.ascast, i64 1, i1 false)
  %57 = load i32, ptr %z.addr.ascast, align 4
  %58 = icmp ult i32 %57, 1
  %59 = select i1 %58, i8 -1, i8 1
  %60 = icmp eq i32 %57, 1
  %61 = select i1 %60, i8 0, i8 %59
  %62 = getelementptr inbounds nuw %"struct.std::strong_ordering", ptr %ref.tmp.74.ascast, i32 0, i32 0
  store i8 %61, ptr %62, align 1
  call void @llvm.memcpy.p0.p0.i64(ptr align 1 %r.ascast, ptr align 1 %ref.tmp.74.ascast, i64 1, i1 false)
  %63 = getelementptr inbounds nuw %"struct.std::strong_ordering", ptr %ref.tmp.81.ascast, i32 0, i32 0
  store i8 -1, ptr %63, align 1
  call void @llvm.memcpy.p0.p0.i64(ptr align 1 %r.ascast, ptr align 1 %ref.tmp.81.ascast, i64 1, i1 false)
  %64 = load i32, ptr %z.addr.ascast, align 4
  %65 = load i32, ptr %z.addr.ascast, align 4
  %66 = icmp ult i32 %64, %65
  %67 = select i1 %66, i8 -1, i8 1
  %68 = icmp eq i32 %64, %65
  %69 = select i1 %68, i8 0, i8 %67
  %70 = getelementptr inbounds nuw %"struct.std::strong_ordering", ptr %ref.tmp.83.ascast, i32 0, i32 0
  store i8 %69, ptr %70, align 1
  call void @llvm.memcpy.p0.p0.i64(ptr align 1 %r.ascast, ptr align 1 %ref.tmp.83.ascast, i64 1, i1 false)
  %71 = load float, ptr %c.addr.ascast, align 4
  %72 = load i32, ptr %a.addr.ascast, align 4
  %73 = sitofp contract i32 %72 to float
  %74 = fcmp contract oeq float %71, %73
  %75 = select i1 %74, i8 0, i8 2
  %76 = fcmp contract ogt float %71, %73
  %77 = select i1 %76, i8 1, i8 %75
  %78 = fcmp contract olt float %71, %73
  %79 = select i1 %78, i8 -1, i8 %77
  %80 = getelementptr inbounds nuw %"struct.std::partial_ordering", ptr %s.ascast, i32 0, i32 0
  store i8 %79, ptr %80, align 1
  %81 = load float, ptr %c.addr.ascast, align 4
  %82 = fpext contract float %81 to double
  %83 = fcmp contract oeq double %82, 1.000000e+00
  %84 = select i1 %83, i8 0, i8 2
  %85 = fcmp contract ogt double %82, 1.000000e+00
  %86 = select i1 %85, i8 1, i8 %84
  %87 = fcmp contract olt double %82, 1.000000e+00
  %88 = select i1 %87, i8 -1, i8 %86
  %89 = getelementptr inbounds nuw %"struct.std::partial_ordering", ptr %ref.tmp.101.ascast, i32 0, i32 0
  store i8 %88, ptr %89, align 1
  call void @llvm.memcpy.p0.p0.i64(ptr align 1 %s.ascast, ptr align 1 %ref.tmp.101.ascast, i64 1, i1 false)
  %90 = load i32, ptr %a.addr.ascast, align 4
  %91 = icmp slt i32 %90, 2
  %92 = select i1 %91, i8 -1, i8 1
  %93 = icmp eq i32 %90, 2
  %94 = select i1 %93, i8 0, i8 %92
  %95 = getelementptr inbounds nuw %"struct.std::strong_ordering", ptr %agg.tmp.ensured.ascast, i32 0, i32 0
  store i8 %94, ptr %95, align 1
  %96 = load i32, ptr %a.addr.ascast, align 4
  %97 = icmp slt i32 %96, 1
  %98 = select i1 %97, i8 -1, i8 1
  %99 = icmp eq i32 %96, 1
  %100 = select i1 %99, i8 0, i8 %98
  %101 = getelementptr inbounds nuw %"struct.std::strong_ordering", ptr %agg.tmp.ascast, i32 0, i32 0
  store i8 %100, ptr %101, align 1
  %102 = getelementptr inbounds nuw %"struct.std::Z", ptr %agg.tmp.123.ascast, i32 0, i32 0
  store i8 undef, ptr %102, align 1
  %103 = getelementptr inbounds nuw %"struct.std::strong_ordering", ptr %agg.tmp.ascast, i32 0, i32 0
  %104 = load i8, ptr %103, align 1
  %105 = call noundef zeroext i1 @_ZStltSt15strong_orderingSt1Z(i8 %104) #1
  %106 = zext i1 %105 to i8
  store i8 %106, ptr %x.ascast, align 1
  %107 = call noundef i32 @_ZNK5case11CcviEv(ptr noundef nonnull align 1 dereferenceable(1) %1) #1
  %108 = icmp slt i32 %107, 1
  %109 = select i1 %108, i8 -1, i8 1
  %110 = icmp eq i32 %107, 1
  %111 = select i1 %110, i8 0, i8 %109
  %112 = getelementptr inbounds nuw %"struct.std::strong_ordering", ptr %ref.tmp.129.ascast, i32 0, i32 0
  store i8 %111, ptr %112, align 1
  call void @llvm.memcpy.p0.p0.i64(ptr align 1 %r.ascast, ptr align 1 %ref.tmp.129.ascast, i64 1, i1 false)
  %113 = getelementptr inbounds nuw %"struct.std::strong_ordering", ptr %ref.tmp.136.ascast, i32 0, i32 0
  store i8 -1, ptr %113, align 1
  call void @llvm.memcpy.p0.p0.i64(ptr align 1 %r.ascast, ptr align 1 %ref.tmp.136.ascast, i64 1, i1 false)
  ret void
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
declare noundef i32 @_ZNK5case11CcviEv(ptr noundef nonnull align 1 dereferenceable(1)) #2

define dso_local noundef zeroext i1 @_ZN5case21fENS_1AENS_1BENS_1WIiEENS2_IlEE(i32 %a.coerce, i32 %w.coerce, i64 %v.coerce) #0 {
entry:
  %a = alloca %"struct.case2::A", align 4, addrspace(5)
  %b = alloca %"struct.case2::B", align 1, addrspace(5)
  %w = alloca %"struct.case2::W", align 4, addrspace(5)
  %v = alloca %"struct.case2::W.0", align 8, addrspace(5)
  %r = alloca %"struct.std::strong_ordering", align 1, addrspace(5)
  %agg.tmp = alloca %"struct.std::Z", align 1, addrspace(5)
  %agg.tmp.1 = alloca %"struct.std::strong_ordering", align 1, addrspace(5)
  %agg.tmp.2 = alloca %"struct.std::strong_ordering", align 1, addrspace(5)
  %agg.tmp.3 = alloca %"struct.std::Z", align 1, addrspace(5)
  %agg.tmp.4 = alloca %"struct.std::Z", align 1, addrspace(5)
  %agg.tmp.5 = alloca %"struct.std::strong_ordering", align 1, addrspace(5)
  %agg.tmp.6 = alloca %"struct.std::strong_ordering", align 1, addrspace(5)
  %agg.tmp.7 = alloca %"struct.std::Z", align 1, addrspace(5)
  %agg.tmp.8 = alloca %"struct.std::strong_ordering", align 1, addrspace(5)
  %agg.tmp.9 = alloca %"struct.case2::W", align 4, addrspace(5)
  %agg.tmp.10 = alloca %"struct.case2::W.0", align 8, addrspace(5)
  %agg.tmp.11 = alloca %"struct.std::Z", align 1, addrspace(5)
  %r.ascast = addrspacecast ptr addrspace(5) %r to ptr
  %agg.tmp.ascast = addrspacecast ptr addrspace(5) %agg.tmp to ptr
  %agg.tmp.14.ascast = addrspacecast ptr addrspace(5) %agg.tmp.1 to ptr
  %agg.tmp.28.ascast = addrspacecast ptr addrspace(5) %agg.tmp.2 to ptr
  %agg.tmp.32.ascast = addrspacecast ptr addrspace(5) %agg.tmp.3 to ptr
  %agg.tmp.37.ascast = addrspacecast ptr addrspace(5) %agg.tmp.4 to ptr
  %agg.tmp.39.ascast = addrspacecast ptr addrspace(5) %agg.tmp.5 to ptr
  %agg.tmp.46.ascast = addrspacecast ptr addrspace(5) %agg.tmp.6 to ptr
  %agg.tmp.50.ascast = addrspacecast ptr addrspace(5) %agg.tmp.7 to ptr
  %agg.tmp.58.ascast = addrspacecast ptr addrspace(5) %agg.tmp.8 to ptr
  %agg.tmp.60.ascast = addrspacecast ptr addrspace(5) %agg.tmp.9 to ptr
  %agg.tmp.61.ascast = addrspacecast ptr addrspace(5) %agg.tmp.10 to ptr
  %agg.tmp.68.ascast = addrspacecast ptr addrspace(5) %agg.tmp.11 to ptr
  %0 = getelementptr inbounds nuw %"struct.case2::A", ptr addrspace(5) %a, i32 0, i32 0
  store i32 %a.coerce, ptr addrspace(5) %0, align 4
  %1 = getelementptr inbounds nuw %"struct.case2::W", ptr addrspace(5) %w, i32 0, i32 0
  store i32 %w.coerce, ptr addrspace(5) %1, align 4
  %2 = getelementptr inbounds nuw %"struct.case2::W.0", ptr addrspace(5) %v, i32 0, i32 0
  store i64 %v.coerce, ptr addrspace(5) %2, align 8
  %3 = addrspacecast ptr addrspace(5) %a to ptr
  %4 = addrspacecast ptr addrspace(5) %b to ptr
  %5 = addrspacecast ptr addrspace(5) %w to ptr
  %6 = addrspacecast ptr addrspace(5) %v to ptr
  %7 = addrspacecast ptr %r.ascast to ptr addrspace(5)
  %8 = getelementptr inbounds nuw %"struct.std::Z", ptr %agg.tmp.ascast, i32 0, i32 0
  store i8 undef, ptr %8, align 1
  %9 = addrspacecast ptr %agg.tmp.14.ascast to ptr addrspace(5)
  %10 = call i8 @_ZNK5case21AssEi(ptr noundef nonnull align 4 dereferenceable(4) %3, i32 noundef 1) #1
  %11 = getelementptr inbounds nuw %"struct.std::strong_ordering", ptr addrspace(5) %9, i32 0, i32 0
  store i8 %10, ptr addrspace(5) %11, align 1
  %12 = getelementptr inbounds nuw %"struct.std::strong_ordering", ptr %agg.tmp.14.ascast, i32 0, i32 0
  %13 = load i8, ptr %12, align 1
  %14 = call i8 @_ZStssSt1ZSt15strong_ordering(i8 %13) #1
  %15 = getelementptr inbounds nuw %"struct.std::strong_ordering", ptr addrspace(5) %7, i32 0, i32 0
  store i8 %14, ptr addrspace(5) %15, align 1
  %16 = addrspacecast ptr %agg.tmp.28.ascast to ptr addrspace(5)
  %17 = call i8 @_ZNK5case21AssEi(ptr noundef nonnull align 4 dereferenceable(4) %3, i32 noundef 1) #1
  %18 = getelementptr inbounds nuw %"struct.std::strong_ordering", ptr addrspace(5) %16, i32 0, i32 0
  store i8 %17, ptr addrspace(5) %18, align 1
  %19 = getelementptr inbounds nuw %"struct.std::Z", ptr %agg.tmp.32.ascast, i32 0, i32 0
  store i8 undef, ptr %19, align 1
  %20 = getelementptr inbounds nuw %"struct.std::strong_ordering", ptr %agg.tmp.28.ascast, i32 0, i32 0
  %21 = load i8, ptr %20, align 1
  %22 = call noundef zeroext i1 @_ZStltSt15strong_orderingSt1Z(i8 %21) #1
  br i1 %22, label %land.lhs.true, label %land.end
land.lhs.true:
  %23 = getelementptr inbounds nuw %"struct.std::Z", ptr %agg.tmp.37.ascast, i32 0, i32 0
  store i8 undef, ptr %23, align 1
  %24 = addrspacecast ptr %agg.tmp.39.ascast to ptr addrspace(5)
  %25 = call i8 @_ZNK5case21AssEi(ptr noundef nonnull align 4 dereferenceable(4) %3, i32 noundef 1) #1
  %26 = getelementptr inbounds nuw %"struct.std::strong_ordering", ptr addrspace(5) %24, i32 0, i32 0
  store i8 %25, ptr addrspace(5) %26, align 1
  %27 = getelementptr inbounds nuw %"struct.std::strong_ordering", ptr %agg.tmp.39.ascast, i32 0, i32 0
  %28 = load i8, ptr %27, align 1
  %29 = call noundef zeroext i1 @_ZStltSt1ZSt15strong_ordering(i8 %28) #1
  br i1 %29, label %land.lhs.true.1, label %land.end
land.lhs.true.1:
  %30 = addrspacecast ptr %agg.tmp.46.ascast to ptr addrspace(5)
  %31 = call i8 @_ZNK5case21AssEi(ptr noundef nonnull align 4 dereferenceable(4) %3, i32 noundef 2) #1
  %32 = getelementptr inbounds nuw %"struct.std::strong_ordering", ptr addrspace(5) %30, i32 0, i32 0
  store i8 %31, ptr addrspace(5) %32, align 1
  %33 = getelementptr inbounds nuw %"struct.std::Z", ptr %agg.tmp.50.ascast, i32 0, i32 0
  store i8 undef, ptr %33, align 1
  %34 = getelementptr inbounds nuw %"struct.std::strong_ordering", ptr %agg.tmp.46.ascast, i32 0, i32 0
  %35 = load i8, ptr %34, align 1
  %36 = call noundef zeroext i1 @_ZStgeSt15strong_orderingSt1Z(i8 %35) #1
  br i1 %36, label %land.lhs.true.2, label %land.end
land.lhs.true.2:
  %37 = call noundef i32 @_ZNK5case21BssERKS0_(ptr noundef nonnull align 1 dereferenceable(1) %4, ptr noundef nonnull align 1 dereferenceable(1) %4) #1
  %38 = icmp sle i32 %37, 0
  br i1 %38, label %land.lhs.true.3, label %land.end
land.lhs.true.3:
  %39 = call noundef zeroext i1 @_ZNK5case21BgtERKS0_(ptr noundef nonnull align 1 dereferenceable(1) %4, ptr noundef nonnull align 1 dereferenceable(1) %4) #1
  br i1 %39, label %land.rhs, label %land.end
land.rhs:
  %40 = addrspacecast ptr %agg.tmp.58.ascast to ptr addrspace(5)
  call void @llvm.memcpy.p0.p0.i64(ptr align 4 %agg.tmp.60.ascast, ptr align 4 %5, i64 4, i1 false)
  call void @llvm.memcpy.p0.p0.i64(ptr align 8 %agg.tmp.61.ascast, ptr align 8 %6, i64 8, i1 false)
  %41 = getelementptr inbounds nuw %"struct.case2::W", ptr %agg.tmp.60.ascast, i32 0, i32 0
  %42 = load i32, ptr %41, align 4
  %43 = getelementptr inbounds nuw %"struct.case2::W.0", ptr %agg.tmp.61.ascast, i32 0, i32 0
  %44 = load i64, ptr %43, align 8
  %45 = call i8 @_ZN5case2ssIlEEDaNS_1WIiEENS1_IT_EE(i32 %42, i64 %44) #1
  %46 = getelementptr inbounds nuw %"struct.std::strong_ordering", ptr addrspace(5) %40, i32 0, i32 0
  store i8 %45, ptr addrspace(5) %46, align 1
  %47 = getelementptr inbounds nuw %"struct.std::Z", ptr %agg.tmp.68.ascast, i32 0, i32 0
  store i8 undef, ptr %47, align 1
  %48 = getelementptr inbounds nuw %"struct.std::strong_ordering", ptr %agg.tmp.58.ascast, i32 0, i32 0
  %49 = load i8, ptr %48, align 1
  %50 = call noundef zeroext i1 @_ZStltSt15strong_orderingSt1Z(i8 %49) #1
  br label %land.end
land.end:
  %51 = phi i1 [ false, %land.lhs.true.3 ], [ false, %land.lhs.true.2 ], [ false, %land.lhs.true.1 ], [ false, %land.lhs.true ], [ false, %entry ], [ %50, %land.rhs ]
  ret i1 %51
}

define linkonce_odr i8 @_ZStssSt1ZSt15strong_ordering(i8 %a.coerce) #0 comdat {
entry:
  %retval = alloca %"struct.std::strong_ordering", align 1, addrspace(5)
  %unnamed = alloca %"struct.std::Z", align 1, addrspace(5)
  %a = alloca %"struct.std::strong_ordering", align 1, addrspace(5)
  %0 = getelementptr inbounds nuw %"struct.std::strong_ordering", ptr addrspace(5) %a, i32 0, i32 0
  store i8 %a.coerce, ptr addrspace(5) %0, align 1
  %1 = addrspacecast ptr addrspace(5) %unnamed to ptr
  %2 = addrspacecast ptr addrspace(5) %a to ptr
  %3 = getelementptr inbounds nuw %"struct.std::strong_ordering", ptr addrspace(5) %retval, i32 0, i32 0
  %4 = getelementptr inbounds nuw %"struct.std::strong_ordering", ptr %2, i32 0, i32 0
  %5 = load i8, ptr %4, align 1
  %6 = sext i8 %5 to i32
  %7 = sub nsw i32 0, %6
  %8 = trunc i32 %7 to i8
  store i8 %8, ptr addrspace(5) %3, align 1
  %9 = getelementptr inbounds nuw %"struct.std::strong_ordering", ptr addrspace(5) %retval, i32 0, i32 0
  %10 = load i8, ptr addrspace(5) %9, align 1
  ret i8 %10
}
declare i8 @_ZNK5case21AssEi(ptr noundef nonnull align 4 dereferenceable(4), i32 noundef) #2

define linkonce_odr noundef zeroext i1 @_ZStltSt1ZSt15strong_ordering(i8 %a.coerce) #0 comdat {
entry:
  %unnamed = alloca %"struct.std::Z", align 1, addrspace(5)
  %a = alloca %"struct.std::strong_ordering", align 1, addrspace(5)
  %0 = getelementptr inbounds nuw %"struct.std::strong_ordering", ptr addrspace(5) %a, i32 0, i32 0
  store i8 %a.coerce, ptr addrspace(5) %0, align 1
  %1 = addrspacecast ptr addrspace(5) %unnamed to ptr
  %2 = addrspacecast ptr addrspace(5) %a to ptr
  %3 = getelementptr inbounds nuw %"struct.std::strong_ordering", ptr %2, i32 0, i32 0
  %4 = load i8, ptr %3, align 1
  %5 = sext i8 %4 to i32
  %6 = icmp sgt i32 %5, 0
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
declare noundef i32 @_ZNK5case21BssERKS0_(ptr noundef nonnull align 1 dereferenceable(1), ptr noundef nonnull align 1 dereferenceable(1)) #2
declare noundef zeroext i1 @_ZNK5case21BgtERKS0_(ptr noundef nonnull align 1 dereferenceable(1), ptr noundef nonnull align 1 dereferenceable(1)) #2

define linkonce_odr i8 @_ZN5case2ssIlEEDaNS_1WIiEENS1_IT_EE(i32 %a.coerce, i64 %b.coerce) #0 comdat {
entry:
  %retval = alloca %"struct.std::strong_ordering", align 1, addrspace(5)
  %a = alloca %"struct.case2::W", align 4, addrspace(5)
  %b = alloca %"struct.case2::W.0", align 8, addrspace(5)
  %0 = getelementptr inbounds nuw %"struct.case2::W", ptr addrspace(5) %a, i32 0, i32 0
  store i32 %a.coerce, ptr addrspace(5) %0, align 4
  %1 = getelementptr inbounds nuw %"struct.case2::W.0", ptr addrspace(5) %b, i32 0, i32 0
  store i64 %b.coerce, ptr addrspace(5) %1, align 8
  %2 = addrspacecast ptr addrspace(5) %a to ptr
  %3 = addrspacecast ptr addrspace(5) %b to ptr
  %4 = getelementptr inbounds nuw %"struct.case2::W", ptr %2, i32 0, i32 0
  %5 = load i32, ptr %4, align 4
  %6 = sext i32 %5 to i64
  %7 = getelementptr inbounds nuw %"struct.case2::W.0", ptr %3, i32 0, i32 0
  %8 = load i64, ptr %7, align 8
  %9 = icmp slt i64 %6, %8
  %10 = select i1 %9, i8 -1, i8 1
  %11 = icmp eq i64 %6, %8
  %12 = select i1 %11, i8 0, i8 %10
  %13 = getelementptr inbounds nuw %"struct.std::strong_ordering", ptr addrspace(5) %retval, i32 0, i32 0
  store i8 %12, ptr addrspace(5) %13, align 1
  %14 = getelementptr inbounds nuw %"struct.std::strong_ordering", ptr addrspace(5) %retval, i32 0, i32 0
  %15 = load i8, ptr addrspace(5) %14, align 1
  ret i8 %15
}

attributes #0 = { convergent mustprogress noinline nounwind optnone }
attributes #1 = { convergent nounwind }
attributes #2 = { convergent nounwind }
