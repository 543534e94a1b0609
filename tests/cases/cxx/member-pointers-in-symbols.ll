%"struct.case1::H" = type { i8 }
%"struct.case1::H.0" = type { i8 }
%"struct.case1::Q" = type { i8 }
%"struct.case1::Q.1" = type { i8 }
%"struct.case1::Q.2" = type { i8 }
%"struct.case2::Q" = type { i8 }
%"struct.case2::Q.3" = type { i8 }
%"struct.case2::Q.4" = type { i8 }
%struct.anon = type { i8, i8 }
%union.anon = type { i32 }
%struct.A = type { i32, float, %union.anon }
$_ZN5case13getITnDaXadL_ZN1A1bEEEEEDaRS1_ = comdat any
$_ZN5case12g2IXadL_ZN1A1aEEEEEiRS1_ = comdat any
$_ZN5case12g2ILM1Ai0EEEiRS1_ = comdat any
$_ZN5case14callIXadL_ZN1A1fEiEEEEiRS1_ = comdat any
$_ZN5case14callIXadL_ZN1A1oEiEEEEiRS1_ = comdat any
$_ZN5case31gIi1AEEDTdsfp0_fp_EMT0_T_RS3_ = comdat any
$_ZN5case31cIi1AJiEEEDTclpmfp0_fp_Li1EEEMT0_FT_DpT1_EPS3_ = comdat any
$_ZN5case31cIi1AJiEEEvMT0_KFT_DpT1_EPS2_ = comdat any
$_ZN5case33hasI1AEEDTadsrT_1aEi = comdat any
$_ZN5case31zI1AEEDTdsfp_adL_ZNS1_1aEEET_ = comdat any

define dso_local void @_ZN5case11fER1ANS_1HIiS0_XadL_ZNS0_1aEEEEENS2_IiS0_LMS0_i0EEENS_1QIXadL_ZNKS0_1gEiEEEENS6_ILS4_0EEENS6_IXadL_ZNS0_Ut_Ut_2c2EEEEE(ptr noundef nonnull align 4 dereferenceable(12) %a) #0 {
entry:
  %unnamed = alloca %"struct.case1::H", align 1, addrspace(5)
  %unnamed.1 = alloca %"struct.case1::H.0", align 1, addrspace(5)
  %unnamed.2 = alloca %"struct.case1::Q", align 1, addrspace(5)
  %unnamed.3 = alloca %"struct.case1::Q.1", align 1, addrspace(5)
  %unnamed.4 = alloca %"struct.case1::Q.2", align 1, addrspace(5)
  %a.addr = alloca ptr, align 8, addrspace(5)
  %a.addr.ascast = addrspacecast ptr addrspace(5) %a.addr to ptr
  store ptr %a, ptr %a.addr.ascast, align 8
  %0 = addrspacecast ptr addrspace(5) %unnamed to ptr
  %1 = addrspacecast ptr addrspace(5) %unnamed.1 to ptr
  %2 = addrspacecast ptr addrspace(5) %unnamed.2 to ptr
  %3 = addrspacecast ptr addrspace(5) %unnamed.3 to ptr
  %4 = addrspacecast ptr addrspace(5) %unnamed.4 to ptr
  %5 = load ptr, ptr %a.addr.ascast, align 8, !nonnull !0, !align !1
  %6 = call contract noundef float @_ZN5case13getITnDaXadL_ZN1A1bEEEEEDaRS1_(ptr noundef nonnull align 4 dereferenceable(12) %5) #1
  %7 = load ptr, ptr %a.addr.ascast, align 8, !nonnull !0, !align !1
  %8 = call noundef i32 @_ZN5case12g2IXadL_ZN1A1aEEEEEiRS1_(ptr noundef nonnull align 4 dereferenceable(12) %7) #1
  %9 = load ptr, ptr %a.addr.ascast, align 8, !nonnull !0, !align !1
  %10 = call noundef i32 @_ZN5case12g2ILM1Ai0EEEiRS1_(ptr noundef nonnull align 4 dereferenceable(12) %9) #1
  %11 = load ptr, ptr %a.addr.ascast, align 8, !nonnull !0, !align !1
  %12 = call noundef i32 @_ZN5case14callIXadL_ZN1A1fEiEEEEiRS1_(ptr noundef nonnull align 4 dereferenceable(12) %11) #1
  %13 = load ptr, ptr %a.addr.ascast, align 8, !nonnull !0, !align !1
  %14 = call noundef i32 @_ZN5case14callIXadL_ZN1A1oEiEEEEiRS1_(ptr noundef nonnull align 4 dereferenceable(12) %13) #1
  ret void
}

define linkonce_odr noundef float @_ZN5case13getITnDaXadL_ZN1A1bEEEEEDaRS1_(ptr noundef nonnull align 4 dereferenceable(12) %a) #0 comdat {
entry:
  %a.addr = alloca ptr, align 8, addrspace(5)
  %a.addr.ascast = addrspacecast ptr addrspace(5) %a.addr to ptr
  store ptr %a, ptr %a.addr.ascast, align 8
  %0 = load ptr, ptr %a.addr.ascast, align 8, !nonnull !0, !align !1
  %1 = getelementptr inbounds i8, ptr %0, i64 4
  %2 = load float, ptr %1, align 4
  ret float %2
}

define linkonce_odr noundef i32 @_ZN5case12g2IXadL_ZN1A1aEEEEEiRS1_(ptr noundef nonnull align 4 dereferenceable(12) %a) #0 comdat {
entry:
  %a.addr = alloca ptr, align 8, addrspace(5)
  %a.addr.ascast = addrspacecast ptr addrspace(5) %a.addr to ptr
  store ptr %a, ptr %a.addr.ascast, align 8
  %0 = load ptr, ptr %a.addr.ascast, align 8, !nonnull !0, !align !1
  %1 = getelementptr inbounds i8, ptr %0, i64 0
  %2 = load i32, ptr %1, align 4
  ret i32 %2
}

define linkonce_odr noundef i32 @_ZN5case12g2ILM1Ai0EEEiRS1_(ptr noundef nonnull align 4 dereferenceable(12) %a) #0 comdat {
entry:
  %a.addr = alloca ptr, align 8, addrspace(5)
  %a.addr.ascast = addrspacecast ptr addrspace(5) %a.addr to ptr
  store ptr %a, ptr %a.addr.ascast, align 8
  %0 = load ptr, ptr %a.addr.ascast, align 8, !nonnull !0, !align !1
  %1 = getelementptr inbounds i8, ptr %0, i64 -1
  %2 = load i32, ptr %1, align 4
  ret i32 %2
}

define linkonce_odr noundef i32 @_ZN5case14callIXadL_ZN1A1fEiEEEEiRS1_(ptr noundef nonnull align 4 dereferenceable(12) %a) #0 comdat {
entry:
  %a.addr = alloca ptr, align 8, addrspace(5)
  %a.addr.ascast = addrspacecast ptr addrspace(5) %a.addr to ptr
  store ptr %a, ptr %a.addr.ascast, align 8
  %0 = load ptr, ptr %a.addr.ascast, align 8, !nonnull !0, !align !1
  %1 = getelementptr inbounds i8, ptr %0, i64 0
  br i1 false, label %memptr.virtual, label %memptr.nonvirtual
memptr.virtual:
  %2 = load ptr addrspace(1), ptr %1, align 8
  %3 = getelementptr i8, ptr addrspace(1) %2, i64 sub (i64 ptrtoint (ptr @_ZN1A1fEi to i64), i64 1), !nosanitize !0
  %4 = load ptr, ptr addrspace(1) %3, align 8, !nosanitize !0
  br label %memptr.end
memptr.nonvirtual:
  br label %memptr.end
memptr.end:
  %5 = phi ptr [ %4, %memptr.virtual ], [ @_ZN1A1fEi, %memptr.nonvirtual ]
  %6 = call noundef i32 %5(ptr noundef nonnull align 4 dereferenceable(12) %1, i32 noundef 1) #2
  ret i32 %6
}

define linkonce_odr noundef i32 @_ZN5case14callIXadL_ZN1A1oEiEEEEiRS1_(ptr noundef nonnull align 4 dereferenceable(12) %a) #0 comdat {
entry:
  %a.addr = alloca ptr, align 8, addrspace(5)
  %a.addr.ascast = addrspacecast ptr addrspace(5) %a.addr to ptr
  store ptr %a, ptr %a.addr.ascast, align 8
  %0 = load ptr, ptr %a.addr.ascast, align 8, !nonnull !0, !align !1
  %1 = getelementptr inbounds i8, ptr %0, i64 0
  br i1 false, label %memptr.virtual, label %memptr.nonvirtual
memptr.virtual:
  %2 = load ptr addrspace(1), ptr %1, align 8
  %3 = getelementptr i8, ptr addrspace(1) %2, i64 sub (i64 ptrtoint (ptr @_ZN1A1oEi to i64), i64 1), !nosanitize !0
  %4 = load ptr, ptr addrspace(1) %3, align 8, !nosanitize !0
  br label %memptr.end
memptr.nonvirtual:
  br label %memptr.end
memptr.end:
  %5 = phi ptr [ %4, %memptr.virtual ], [ @_ZN1A1oEi, %memptr.nonvirtual ]
  %6 = call noundef i32 %5(ptr noundef nonnull align 4 dereferenceable(12) %1, i32 noundef 1) #2
  ret i32 %6
}

define dso_local void @_ZN5case21fENS_1QIXmcM1CiadL_ZN1A1aEE16EEEE() #0 {
entry:
  %unnamed = alloca %"struct.case2::Q", align 1, addrspace(5)
  %0 = addrspacecast ptr addrspace(5) %unnamed to ptr
  ret void
}

define dso_local void @_ZN5case21gENS_1QIXtlNS_1PEadL_ZN1A1aEELi1EEEEENS0_IXtlS1_EEEE() #0 {
entry:
  %unnamed = alloca %"struct.case2::Q.3", align 1, addrspace(5)
  %unnamed.1 = alloca %"struct.case2::Q.4", align 1, addrspace(5)
  %0 = addrspacecast ptr addrspace(5) %unnamed to ptr
  %1 = addrspacecast ptr addrspace(5) %unnamed.1 to ptr
  ret void
}

define dso_local void @_ZN5case31fEM1AiS1_MS0_FiiEPFiiES3_MS0_KFiiEM1BFiiEMS0_FvvOEMS0_DoFvvEPKS1_MS0_S1_MS0_A2_iPS8_SK_(i64 %unnamed, i64 %unnamed.1, i64 %0, i64 %1, ptr noundef %unnamed.2, i64 %2, i64 %3, ptr addrspace(5) noundef byref({ i64, i64 }) align 8 %unnamed.coerce, ptr addrspace(5) noundef byref({ i64, i64 }) align 8 %unnamed.coerce.1, ptr addrspace(5) noundef byref({ i64, i64 }) align 8 %unnamed.coerce.2, ptr addrspace(5) noundef byref({ i64, i64 }) align 8 %unnamed.coerce.3, ptr noundef %unnamed.3, i64 %unnamed.4, i64 %unnamed.5, ptr noundef %unnamed.6, ptr noundef %unnamed.7) #0 {
entry:
  %unnamed.8 = alloca { i64, i64 }, align 8, addrspace(5)
  %unnamed.9 = alloca { i64, i64 }, align 8, addrspace(5)
  %unnamed.addr = alloca i64, align 8, addrspace(5)
  %unnamed.addr.1 = alloca i64, align 8, addrspace(5)
  %unnamed.addr.2 = alloca { i64, i64 }, align 8, addrspace(5)
  %unnamed.addr.3 = alloca ptr, align 8, addrspace(5)
  %unnamed.addr.4 = alloca { i64, i64 }, align 8, addrspace(5)
  %unnamed.addr.5 = alloca { i64, i64 }, align 8, addrspace(5)
  %unnamed.addr.6 = alloca { i64, i64 }, align 8, addrspace(5)
  %unnamed.addr.7 = alloca { i64, i64 }, align 8, addrspace(5)
  %unnamed.addr.8 = alloca { i64, i64 }, align 8, addrspace(5)
  %unnamed.addr.9 = alloca ptr, align 8, addrspace(5)
  %unnamed.addr.10 = alloca i64, align 8, addrspace(5)
  %unnamed.addr.11 = alloca i64, align 8, addrspace(5)
  %unnamed.addr.12 = alloca ptr, align 8, addrspace(5)
  %unnamed.addr.13 = alloca ptr, align 8, addrspace(5)
  %unnamed.addr.ascast = addrspacecast ptr addrspace(5) %unnamed.addr to ptr
  %unnamed.addr.40.ascast = addrspacecast ptr addrspace(5) %unnamed.addr.1 to ptr
  %unnamed.addr.41.ascast = addrspacecast ptr addrspace(5) %unnamed.addr.2 to ptr
  %unnamed.addr.42.ascast = addrspacecast ptr addrspace(5) %unnamed.addr.3 to ptr
  %unnamed.addr.43.ascast = addrspacecast ptr addrspace(5) %unnamed.addr.4 to ptr
  %unnamed.addr.44.ascast = addrspacecast ptr addrspace(5) %unnamed.addr.5 to ptr
  %unnamed.addr.45.ascast = addrspacecast ptr addrspace(5) %unnamed.addr.6 to ptr
  %unnamed.addr.46.ascast = addrspacecast ptr addrspace(5) %unnamed.addr.7 to ptr
  %unnamed.addr.47.ascast = addrspacecast ptr addrspace(5) %unnamed.addr.8 to ptr
  %unnamed.addr.48.ascast = addrspacecast ptr addrspace(5) %unnamed.addr.9 to ptr
  %unnamed.addr.49.ascast = addrspacecast ptr addrspace(5) %unnamed.addr.10 to ptr
  %unnamed.addr.50.ascast = addrspacecast ptr addrspace(5) %unnamed.addr.11 to ptr
  %unnamed.addr.51.ascast = addrspacecast ptr addrspace(5) %unnamed.addr.12 to ptr
  %unnamed.addr.52.ascast = addrspacecast ptr addrspace(5) %unnamed.addr.13 to ptr
  %4 = getelementptr inbounds nuw { i64, i64 }, ptr addrspace(5) %unnamed.8, i32 0, i32 0
  store i64 %0, ptr addrspace(5) %4, align 8
  %5 = getelementptr inbounds nuw { i64, i64 }, ptr addrspace(5) %unnamed.8, i32 0, i32 1
  store i64 %1, ptr addrspace(5) %5, align 8
  %6 = load { i64, i64 }, ptr addrspace(5) %unnamed.8, align 8
  %7 = getelementptr inbounds nuw { i64, i64 }, ptr addrspace(5) %unnamed.9, i32 0, i32 0
  store i64 %2, ptr addrspace(5) %7, align 8
  %8 = getelementptr inbounds nuw { i64, i64 }, ptr addrspace(5) %unnamed.9, i32 0, i32 1
  store i64 %3, ptr addrspace(5) %8, align 8
  %9 = load { i64, i64 }, ptr addrspace(5) %unnamed.9, align 8
  %10 = load { i64, i64 }, ptr addrspace(5) %unnamed.coerce, align 8
  %11 = load { i64, i64 }, ptr addrspace(5) %unnamed.coerce.1, align 8
  %12 = load { i64, i64 }, ptr addrspace(5) %unnamed.coerce.2, align 8
  %13 = load { i64, i64 }, ptr addrspace(5) %unnamed.coerce.3, align 8
  store i64 %unnamed, ptr %unnamed.addr.ascast, align 8
  store i64 %unnamed.1, ptr %unnamed.addr.40.ascast, align 8
  store { i64, i64 } %6, ptr %unnamed.addr.41.ascast, align 8
  store ptr %unnamed.2, ptr %unnamed.addr.42.ascast, align 8
  store { i64, i64 } %9, ptr %unnamed.addr.43.ascast, align 8
  store { i64, i64 } %10, ptr %unnamed.addr.44.ascast, align 8
  store { i64, i64 } %11, ptr %unnamed.addr.45.ascast, align 8
  store { i64, i64 } %12, ptr %unnamed.addr.46.ascast, align 8
  store { i64, i64 } %13, ptr %unnamed.addr.47.ascast, align 8
  store ptr %unnamed.3, ptr %unnamed.addr.48.ascast, align 8
  store i64 %unnamed.4, ptr %unnamed.addr.49.ascast, align 8
  store i64 %unnamed.5, ptr %unnamed.addr.50.ascast, align 8
  store ptr %unnamed.6, ptr %unnamed.addr.51.ascast, align 8
  store ptr %unnamed.7, ptr %unnamed.addr.52.ascast, align 8
  ret void
}

define dso_local void @_ZN5case31uER1A(ptr noundef nonnull align 4 dereferenceable(12) %a) #0 {
entry:
  %a.addr = alloca ptr, align 8, addrspace(5)
  %coerce = alloca { i64, i64 }, align 8, addrspace(5)
  %coerce.1 = alloca { i64, i64 }, align 8, addrspace(5)
  %agg.tmp = alloca %struct.A, align 4, addrspace(5)
  %a.addr.ascast = addrspacecast ptr addrspace(5) %a.addr to ptr
  %agg.tmp.ascast = addrspacecast ptr addrspace(5) %agg.tmp to ptr
  store ptr %a, ptr %a.addr.ascast, align 8
  %0 = load ptr, ptr %a.addr.ascast, align 8, !nonnull !0, !align !1
  %1 = call noundef nonnull align 4 dereferenceable(4) ptr @_ZN5case31gIi1AEEDTdsfp0_fp_EMT0_T_RS3_(i64 0, ptr noundef nonnull align 4 dereferenceable(12) %0) #1
  %2 = load ptr, ptr %a.addr.ascast, align 8, !nonnull !0, !align !1
  store { i64, i64 } { i64 ptrtoint (ptr @_ZN1A1fEi to i64), i64 0 }, ptr addrspace(5) %coerce, align 8
  %3 = getelementptr inbounds nuw { i64, i64 }, ptr addrspace(5) %coerce, i32 0, i32 0
  %4 = load i64, ptr addrspace(5) %3, align 8
  %5 = getelementptr inbounds nuw { i64, i64 }, ptr addrspace(5) %coerce, i32 0, i32 1
  %6 = load i64, ptr addrspace(5) %5, align 8
  %7 = call noundef i32 @_ZN5case31cIi1AJiEEEDTclpmfp0_fp_Li1EEEMT0_FT_DpT1_EPS3_(i64 %4, i64 %6, ptr noundef %2) #1
  %8 = load ptr, ptr %a.addr.ascast, align 8, !nonnull !0, !align !1
  store { i64, i64 } { i64 ptrtoint (ptr @_ZNK1A1gEi to i64), i64 0 }, ptr addrspace(5) %coerce.1, align 8
  %9 = getelementptr inbounds nuw { i64, i64 }, ptr addrspace(5) %coerce.1, i32 0, i32 0
  %10 = load i64, ptr addrspace(5) %9, align 8
  %11 = getelementptr inbounds nuw { i64, i64 }, ptr addrspace(5) %coerce.1, i32 0, i32 1
  %12 = load i64, ptr addrspace(5) %11, align 8
  call void @_ZN5case31cIi1AJiEEEvMT0_KFT_DpT1_EPS2_(i64 %10, i64 %12, ptr noundef %8) #1
  %13 = call i64 @_ZN5case33hasI1AEEDTadsrT_1aEi(i32 noundef 0) #1
  %14 = load ptr, ptr %a.addr.ascast, align 8, !nonnull !0, !align !1
  call void @llvm.memcpy.p0.p0.i64(ptr align 4 %agg.tmp.ascast, ptr align 4 %14, i64 12, i1 false)
  %15 = getelementptr inbounds nuw %struct.A, ptr %agg.tmp.ascast, i32 0, i32 0
  %16 = load i32, ptr %15, align 4
  %17 = getelementptr inbounds nuw %struct.A, ptr %agg.tmp.ascast, i32 0, i32 1
  %18 = load float, ptr %17, align 4
  %19 = getelementptr inbounds nuw %struct.A, ptr %agg.tmp.ascast, i32 0, i32 2
  %20 = load %union.anon, ptr %19, align 4
  %21 = call noundef nonnull align 4 dereferenceable(4) ptr @_ZN5case31zI1AEEDTdsfp_adL_ZNS1_1aEEET_(i32 %16, float %18, %union.anon %20) #1
  ret void
}

define linkonce_odr noundef nonnull align 4 dereferenceable(4) ptr @_ZN5case31gIi1AEEDTdsfp0_fp_EMT0_T_RS3_(i64 %m, ptr noundef nonnull align 4 dereferenceable(12) %k) #0 comdat {
entry:
  %m.addr = alloca i64, align 8, addrspace(5)
  %k.addr = alloca ptr, align 8, addrspace(5)
  %m.addr.ascast = addrspacecast ptr addrspace(5) %m.addr to ptr
  %k.addr.ascast = addrspacecast ptr addrspace(5) %k.addr to ptr
  store i64 %m, ptr %m.addr.ascast, align 8
  store ptr %k, ptr %k.addr.ascast, align 8
  %0 = load ptr, ptr %k.addr.ascast, align 8, !nonnull !0, !align !1
  %1 = load i64, ptr %m.addr.ascast, align 8
  %2 = getelementptr inbounds i8, ptr %0, i64 %1
  ret ptr %2
}

define linkonce_odr noundef i32 @_ZN5case31cIi1AJiEEEDTclpmfp0_fp_Li1EEEMT0_FT_DpT1_EPS3_(i64 %0, i64 %1, ptr noundef %k) #0 comdat {
entry:
  %m = alloca { i64, i64 }, align 8, addrspace(5)
  %m.addr = alloca { i64, i64 }, align 8, addrspace(5)
  %k.addr = alloca ptr, align 8, addrspace(5)
  %m.addr.ascast = addrspacecast ptr addrspace(5) %m.addr to ptr
  %k.addr.ascast = addrspacecast ptr addrspace(5) %k.addr to ptr
  %2 = getelementptr inbounds nuw { i64, i64 }, ptr addrspace(5) %m, i32 0, i32 0
  store i64 %0, ptr addrspace(5) %2, align 8
  %3 = getelementptr inbounds nuw { i64, i64 }, ptr addrspace(5) %m, i32 0, i32 1
  store i64 %1, ptr addrspace(5) %3, align 8
  %4 = load { i64, i64 }, ptr addrspace(5) %m, align 8
  store { i64, i64 } %4, ptr %m.addr.ascast, align 8
  store ptr %k, ptr %k.addr.ascast, align 8
  ret i32 0
}
declare noundef i32 @_ZN1A1fEi(ptr noundef nonnull align 4 dereferenceable(12), i32 noundef) #3

define linkonce_odr void @_ZN5case31cIi1AJiEEEvMT0_KFT_DpT1_EPS2_(i64 %0, i64 %1, ptr noundef %k) #0 comdat {
entry:
  %m = alloca { i64, i64 }, align 8, addrspace(5)
  %m.addr = alloca { i64, i64 }, align 8, addrspace(5)
  %k.addr = alloca ptr, align 8, addrspace(5)
  %m.addr.ascast = addrspacecast ptr addrspace(5) %m.addr to ptr
  %k.addr.ascast = addrspacecast ptr addrspace(5) %k.addr to ptr
  %2 = getelementptr inbounds nuw { i64, i64 }, ptr addrspace(5) %m, i32 0, i32 0
  store i64 %0, ptr addrspace(5) %2, align 8
  %3 = getelementptr inbounds nuw { i64, i64 }, ptr addrspace(5) %m, i32 0, i32 1
  store i64 %1, ptr addrspace(5) %3, align 8
  %4 = load { i64, i64 }, ptr addrspace(5) %m, align 8
  store { i64, i64 } %4, ptr %m.addr.ascast, align 8
  store ptr %k, ptr %k.addr.ascast, align 8
  ret void
}
declare noundef i32 @_ZNK1A1gEi(ptr noundef nonnull align 4 dereferenceable(12), i32 noundef) #3

define linkonce_odr i64 @_ZN5case33hasI1AEEDTadsrT_1aEi(i32 noundef %unnamed) #0 comdat {
entry:
  %unnamed.addr = alloca i32, align 4, addrspace(5)
  %unnamed.addr.ascast = addrspacecast ptr addrspace(5) %unnamed.addr to ptr
  store i32 %unnamed, ptr %unnamed.addr.ascast, align 4
  ret i64 -1
}

define linkonce_odr noundef nonnull align 4 dereferenceable(4) ptr @_ZN5case31zI1AEEDTdsfp_adL_ZNS1_1aEEET_(i32 %0, float %1, %union.anon %2) #0 comdat {
entry:
  %t = alloca %struct.A, align 4, addrspace(5)
  %3 = getelementptr inbounds nuw %struct.A, ptr addrspace(5) %t, i32 0, i32 0
  store i32 %0, ptr addrspace(5) %3, align 4
  %4 = getelementptr inbounds nuw %struct.A, ptr addrspace(5) %t, i32 0, i32 1
  store float %1, ptr addrspace(5) %4, align 4
  %5 = getelementptr inbounds nuw %struct.A, ptr addrspace(5) %t, i32 0, i32 2
  store %union.anon %2, ptr addrspace(5) %5, align 4
  %6 = addrspacecast ptr addrspace(5) %t to ptr
  %7 = getelementptr inbounds nuw %struct.A, ptr %6, i32 0, i32 0
  ret ptr %7
}
declare noundef i32 @_ZN1A1oEi(ptr noundef nonnull align 4 dereferenceable(12), i32 noundef) #3

attributes #0 = { convergent mustprogress noinline nounwind optnone }
attributes #1 = { convergent nounwind }
attributes #2 = { convergent nounwind }
attributes #3 = { convergent nounwind }
!0 = !{}
!1 = !{i64 4}
