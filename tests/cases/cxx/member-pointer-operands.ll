%"struct.case1::Ptr" = type { ptr }
%"struct.case1::Cv" = type { i8 }
%class.anon = type { ptr }
%"struct.case2::Cv" = type { i8 }
$_ZN5case13PtrpmEM1Ai = comdat any
$_ZN5case13sumIJM1AiS2_EEEiRS1_DpT_ = comdat any

define dso_local noundef i32 @_ZN5case11fENS_3PtrENS_2CvEbM1Ai(ptr %p.coerce, i1 noundef zeroext %b, i64 %m) #0 {
entry:
  %p = alloca %"struct.case1::Ptr", align 8, addrspace(5)
  %c = alloca %"struct.case1::Cv", align 1, addrspace(5)
  %b.addr = alloca i8, align 1, addrspace(5)
  %m.addr = alloca i64, align 8, addrspace(5)
  %z = alloca i64, align 8, addrspace(5)
  %y = alloca i64, align 8, addrspace(5)
  %b.addr.ascast = addrspacecast ptr addrspace(5) %b.addr to ptr
  %m.addr.ascast = addrspacecast ptr addrspace(5) %m.addr to ptr
  %z.ascast = addrspacecast ptr addrspace(5) %z to ptr
  %y.ascast = addrspacecast ptr addrspace(5) %y to ptr
  %0 = getelementptr inbounds nuw %"struct.case1::Ptr", ptr addrspace(5) %p, i32 0, i32 0
  store ptr %p.coerce, ptr addrspace(5) %0, align 8
  %1 = addrspacecast ptr addrspace(5) %p to ptr
  %2 = addrspacecast ptr addrspace(5) %c to ptr
  %3 = zext i1 %b to i8
  store i8 %3, ptr %b.addr.ascast, align 1
  store i64 %m, ptr %m.addr.ascast, align 8
  %4 = load i8, ptr %b.addr.ascast, align 1
  %5 = icmp ne i8 %4, 0
  br i1 %5, label %cond.true, label %cond.false
cond.true:
  %6 = load i64, ptr %m.addr.ascast, align 8
  br label %cond.end
cond.false:
  br label %cond.end
cond.end:
  %7 = phi i64 [ %6, %cond.true ], [ -1, %cond.false ]
  store i64 %7, ptr %z.ascast, align 8
  %8 = load i8, ptr %b.addr.ascast, align 1
  %9 = icmp ne i8 %8, 0
  br i1 %9, label %cond.true.1, label %cond.false.1
cond.true.1:
  %10 = load i64, ptr %m.addr.ascast, align 8
  %11 = add nsw i64 %10, 16
  %12 = icmp eq i64 %10, -1
  %13 = select i1 %12, i64 %10, i64 %11
  br label %cond.end.1
cond.false.1:
  br label %cond.end.1
cond.end.1:
  %14 = phi i64 [ %13, %cond.true.1 ], [ 28, %cond.false.1 ]
  store i64 %14, ptr %y.ascast, align 8
  %15 = call noundef nonnull align 4 dereferenceable(4) ptr @_ZN5case13PtrpmEM1Ai(ptr noundef nonnull align 8 dereferenceable(8) %1, i64 0) #1
  %16 = load i32, ptr %15, align 4
  ret i32 %16
}

define linkonce_odr noundef nonnull align 4 dereferenceable(4) ptr @_ZN5case13PtrpmEM1Ai(ptr noundef nonnull align 8 dereferenceable(8) %this, i64 %m) #0 comdat align 2 {
entry:
  %this.addr = alloca ptr, align 8, addrspace(5)
  %m.addr = alloca i64, align 8, addrspace(5)
  %this.addr.ascast = addrspacecast ptr addrspace(5) %this.addr to ptr
  %m.addr.ascast = addrspacecast ptr addrspace(5) %m.addr to ptr
  store ptr %this, ptr %this.addr.ascast, align 8
  store i64 %m, ptr %m.addr.ascast, align 8
  %0 = load ptr, ptr %this.addr.ascast, align 8
  %1 = getelementptr inbounds nuw %"struct.case1::Ptr", ptr %0, i32 0, i32 0
  %2 = load ptr, ptr %1, align 8
  %3 = load i64, ptr %m.addr.ascast, align 8
  %4 = getelementptr inbounds i8, ptr %2, i64 %3
  ret ptr %4
}

define dso_local void @_ZN5case11gEv() #0 {
entry:
  call void @_ZN5case11oEM1Ci(i64 16) #1
  call void @_ZN5case12o2EM1Ai(i64 0) #1
  ret void
}
declare void @_ZN5case11oEM1Ci(i64) #2
declare void @_ZN5case12o2EM1Ai(i64) #2

define dso_local noundef i32 @_ZN5case11hER1A(ptr noundef nonnull align 4 dereferenceable(12) %a) #0 {
entry:
  %a.addr = alloca ptr, align 8, addrspace(5)
  %ref.tmp = alloca %class.anon, align 8, addrspace(5)
  %a.addr.ascast = addrspacecast ptr addrspace(5) %a.addr to ptr
  %ref.tmp.ascast = addrspacecast ptr addrspace(5) %ref.tmp to ptr
  store ptr %a, ptr %a.addr.ascast, align 8
  %0 = load ptr, ptr %a.addr.ascast, align 8, !nonnull !0, !align !1
  %1 = call noundef i32 @_ZN5case13sumIJM1AiS2_EEEiRS1_DpT_(ptr noundef nonnull align 4 dereferenceable(12) %0, i64 0, i64 8) #1
  %2 = getelementptr inbounds nuw %class.anon, ptr %ref.tmp.ascast, i32 0, i32 0
  %3 = load ptr, ptr %a.addr.ascast, align 8, !nonnull !0, !align !1
  store ptr %3, ptr %2, align 8
  %4 = call noundef i32 @_ZZN5case11hER1AENKUlT_E_clIMS0_iEEDaS2_(ptr noundef nonnull align 8 dereferenceable(8) %ref.tmp.ascast, i64 0) #1
  %5 = add nsw i32 %1, %4
  ret i32 %5
}

define linkonce_odr noundef i32 @_ZN5case13sumIJM1AiS2_EEEiRS1_DpT_(ptr noundef nonnull align 4 dereferenceable(12) %a, i64 %m, i64 %m.1) #0 comdat {
entry:
  %a.addr = alloca ptr, align 8, addrspace(5)
  %m.addr = alloca i64, align 8, addrspace(5)
  %m.addr.1 = alloca i64, align 8, addrspace(5)
  %a.addr.ascast = addrspacecast ptr addrspace(5) %a.addr to ptr
  %m.addr.ascast = addrspacecast ptr addrspace(5) %m.addr to ptr
  %m.addr.6.ascast = addrspacecast ptr addrspace(5) %m.addr.1 to ptr
  store ptr %a, ptr %a.addr.ascast, align 8
  store i64 %m, ptr %m.addr.ascast, align 8
  store i64 %m.1, ptr %m.addr.6.ascast, align 8
  %0 = load ptr, ptr %a.addr.ascast, align 8, !nonnull !0, !align !1
  %1 = load i64, ptr %m.addr.ascast, align 8
  %2 = getelementptr inbounds i8, ptr %0, i64 %1
  %3 = load i32, ptr %2, align 4
  %4 = add nsw i32 0, %3
  %5 = load ptr, ptr %a.addr.ascast, align 8, !nonnull !0, !align !1
  %6 = load i64, ptr %m.addr.6.ascast, align 8
  %7 = getelementptr inbounds i8, ptr %5, i64 %6
  %8 = load i32, ptr %7, align 4
  %9 = add nsw i32 %4, %8
  ret i32 %9
}

define internal noundef i32 @_ZZN5case11hER1AENKUlT_E_clIMS0_iEEDaS2_(ptr noundef nonnull align 8 dereferenceable(8) %this, i64 %m) #0 align 2 {
entry:
  %this.addr = alloca ptr, align 8, addrspace(5)
  %m.addr = alloca i64, align 8, addrspace(5)
  %this.addr.ascast = addrspacecast ptr addrspace(5) %this.addr to ptr
  %m.addr.ascast = addrspacecast ptr addrspace(5) %m.addr to ptr
  store ptr %this, ptr %this.addr.ascast, align 8
  store i64 %m, ptr %m.addr.ascast, align 8
  %0 = load ptr, ptr %this.addr.ascast, align 8
  %1 = getelementptr inbounds nuw %class.anon, ptr %0, i32 0, i32 0
  %2 = load ptr, ptr %1, align 8, !nonnull !0, !align !1
  %3 = load i64, ptr %m.addr.ascast, align 8
  %4 = getelementptr inbounds i8, ptr %2, i64 %3
  %5 = load i32, ptr %4, align 4
  ret i32 %5
}

define dso_local noundef i32 @_ZN5case21fENS_2CvE() #0 {
entry:
  %c = alloca %"struct.case2::Cv", align 1, addrspace(5)
  %0 = addrspacecast ptr addrspace(5) %c to ptr
  %1 = call noundef ptr @_ZN5case22CvcvP1AEv(ptr noundef nonnull align 1 dereferenceable(1) %0) #1
  %2 = getelementptr inbounds i8, ptr %1, i64 0
  %3 = load i32, ptr %2, align 4
  ret i32 %3
}
declare noundef ptr @_ZN5case22CvcvP1AEv(ptr noundef nonnull align 1 dereferenceable(1)) #2

attributes #0 = { convergent mustprogress noinline nounwind optnone }
attributes #1 = { convergent nounwind }
attributes #2 = { convergent nounwind }
!0 = !{}
!1 = !{i64 4}
