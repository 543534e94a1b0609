%"struct.case2::W" = type { { i64, i64 } }
%"struct.case2::V" = type { i64 }
$_ZN1A1tIiEET_S1_ = comdat any

define dso_local noundef i32 @_ZN5case11fER1AP1CMS0_FiiE(ptr noundef nonnull align 4 dereferenceable(12) %a, ptr noundef %c, i64 %0, i64 %1) #0 {
entry:
  %m = alloca { i64, i64 }, align 8, addrspace(5)
  %a.addr = alloca ptr, align 8, addrspace(5)
  %c.addr = alloca ptr, align 8, addrspace(5)
  %m.addr = alloca { i64, i64 }, align 8, addrspace(5)
  %a.addr.ascast = addrspacecast ptr addrspace(5) %a.addr to ptr
  %c.addr.ascast = addrspacecast ptr addrspace(5) %c.addr to ptr
  %m.addr.ascast = addrspacecast ptr addrspace(5) %m.addr to ptr
  %2 = getelementptr inbounds nuw { i64, i64 }, ptr addrspace(5) %m, i32 0, i32 0
  store i64 %0, ptr addrspace(5) %2, align 8
  %3 = getelementptr inbounds nuw { i64, i64 }, ptr addrspace(5) %m, i32 0, i32 1
  store i64 %1, ptr addrspace(5) %3, align 8
  %4 = load { i64, i64 }, ptr addrspace(5) %m, align 8
  store ptr %a, ptr %a.addr.ascast, align 8
  store ptr %c, ptr %c.addr.ascast, align 8
  store { i64, i64 } %4, ptr %m.addr.ascast, align 8
  %5 = load ptr, ptr %a.addr.ascast, align 8, !nonnull !0, !align !1
  %6 = load { i64, i64 }, ptr %m.addr.ascast, align 8
  %7 = extractvalue { i64, i64 } %6, 1
  %8 = getelementptr inbounds i8, ptr %5, i64 %7
  %9 = extractvalue { i64, i64 } %6, 0
  %10 = and i64 %9, 1
  %11 = icmp ne i64 %10, 0
  br i1 %11, label %memptr.virtual, label %memptr.nonvirtual
memptr.virtual:
  %12 = load ptr addrspace(1), ptr %8, align 8
  %13 = sub i64 %9, 1
  %14 = getelementptr i8, ptr addrspace(1) %12, i64 %13, !nosanitize !0
  %15 = load ptr, ptr addrspace(1) %14, align 8, !nosanitize !0
  br label %memptr.end
memptr.nonvirtual:
  %16 = inttoptr i64 %9 to ptr
  br label %memptr.end
memptr.end:
  %17 = phi ptr [ %15, %memptr.virtual ], [ %16, %memptr.nonvirtual ]
  %18 = call noundef i32 %17(ptr noundef nonnull align 4 dereferenceable(12) %8, i32 noundef 1) #1
  %19 = load ptr, ptr %c.addr.ascast, align 8
  %20 = icmp eq ptr %19, null
  br i1 %20, label %cast.end, label %cast.notnull
cast.notnull:
  %21 = getelementptr inbounds i8, ptr %19, i64 16
  br label %cast.end
cast.end:
  %22 = phi ptr [ %21, %cast.notnull ], [ null, %memptr.end ]
  %23 = load { i64, i64 }, ptr %m.addr.ascast, align 8
  %24 = extractvalue { i64, i64 } %23, 1
  %25 = getelementptr inbounds i8, ptr %22, i64 %24
  %26 = extractvalue { i64, i64 } %23, 0
  %27 = and i64 %26, 1
  %28 = icmp ne i64 %27, 0
  br i1 %28, label %memptr.virtual.1, label %memptr.nonvirtual.1
memptr.virtual.1:
  %29 = load ptr addrspace(1), ptr %25, align 8
  %30 = sub i64 %26, 1
  %31 = getelementptr i8, ptr addrspace(1) %29, i64 %30, !nosanitize !0
  %32 = load ptr, ptr addrspace(1) %31, align 8, !nosanitize !0
  br label %memptr.end.1
memptr.nonvirtual.1:
  %33 = inttoptr i64 %26 to ptr
  br label %memptr.end.1
memptr.end.1:
  %34 = phi ptr [ %32, %memptr.virtual.1 ], [ %33, %memptr.nonvirtual.1 ]
  %35 = call noundef i32 %34(ptr noundef nonnull align 4 dereferenceable(12) %25, i32 noundef 2) #1
  %36 = add nsw i32 %18, %35
  ret i32 %36
}

define dso_local { i64, i64 } @_ZN5case11gEv() #0 {
entry:
  ret { i64, i64 } { i64 ptrtoint (ptr @_ZN1A1fEi to i64), i64 0 }
}
declare noundef i32 @_ZN1A1fEi(ptr noundef nonnull align 4 dereferenceable(12), i32 noundef) #2

define dso_local noundef i32 @_ZN5case11hER1B(ptr noundef nonnull align 8 dereferenceable(16) %b) #0 {
entry:
  %b.addr = alloca ptr, align 8, addrspace(5)
  %p = alloca { i64, i64 }, align 8, addrspace(5)
  %q = alloca { i64, i64 }, align 8, addrspace(5)
  %b.addr.ascast = addrspacecast ptr addrspace(5) %b.addr to ptr
  %p.ascast = addrspacecast ptr addrspace(5) %p to ptr
  %q.ascast = addrspacecast ptr addrspace(5) %q to ptr
  store ptr %b, ptr %b.addr.ascast, align 8
  store { i64, i64 } { i64 9, i64 0 }, ptr %p.ascast, align 8
  store { i64, i64 } { i64 1, i64 0 }, ptr %q.ascast, align 8
  %0 = load ptr, ptr %b.addr.ascast, align 8, !nonnull !0, !align !2
  %1 = load { i64, i64 }, ptr %p.ascast, align 8
  %2 = extractvalue { i64, i64 } %1, 1
  %3 = getelementptr inbounds i8, ptr %0, i64 %2
  %4 = extractvalue { i64, i64 } %1, 0
  %5 = and i64 %4, 1
  %6 = icmp ne i64 %5, 0
  br i1 %6, label %memptr.virtual, label %memptr.nonvirtual
memptr.virtual:
  %7 = load ptr addrspace(1), ptr %3, align 8
  %8 = sub i64 %4, 1
  %9 = getelementptr i8, ptr addrspace(1) %7, i64 %8, !nosanitize !0
  %10 = load ptr, ptr addrspace(1) %9, align 8, !nosanitize !0
  br label %memptr.end
memptr.nonvirtual:
  %11 = inttoptr i64 %4 to ptr
  br label %memptr.end
memptr.end:
  %12 = phi ptr [ %10, %memptr.virtual ], [ %11, %memptr.nonvirtual ]
  %13 = call noundef i32 %12(ptr noundef nonnull align 8 dereferenceable(16) %3, i32 noundef 1) #1
  %14 = load ptr, ptr %b.addr.ascast, align 8, !nonnull !0, !align !2
  %15 = load { i64, i64 }, ptr %q.ascast, align 8
  %16 = extractvalue { i64, i64 } %15, 1
  %17 = getelementptr inbounds i8, ptr %14, i64 %16
  %18 = extractvalue { i64, i64 } %15, 0
  %19 = and i64 %18, 1
  %20 = icmp ne i64 %19, 0
  br i1 %20, label %memptr.virtual.1, label %memptr.nonvirtual.1
memptr.virtual.1:
  %21 = load ptr addrspace(1), ptr %17, align 8
  %22 = sub i64 %18, 1
  %23 = getelementptr i8, ptr addrspace(1) %21, i64 %22, !nosanitize !0
  %24 = load ptr, ptr addrspace(1) %23, align 8, !nosanitize !0
  br label %memptr.end.1
memptr.nonvirtual.1:
  %25 = inttoptr i64 %18 to ptr
  br label %memptr.end.1
memptr.end.1:
  %26 = phi ptr [ %24, %memptr.virtual.1 ], [ %25, %memptr.nonvirtual.1 ]
  %27 = call noundef i32 %26(ptr noundef nonnull align 8 dereferenceable(16) %17) #1
  %28 = add nsw i32 %13, %27
  %29 = load ptr, ptr %b.addr.ascast, align 8, !nonnull !0, !align !2
  %30 = getelementptr inbounds i8, ptr %29, i64 0
  br i1 false, label %memptr.virtual.2, label %memptr.nonvirtual.2
memptr.virtual.2:
  %31 = load ptr addrspace(1), ptr %30, align 8
  %32 = getelementptr i8, ptr addrspace(1) %31, i64 sub (i64 ptrtoint (ptr @_ZN1B1kEv to i64), i64 1), !nosanitize !0
  %33 = load ptr, ptr addrspace(1) %32, align 8, !nosanitize !0
  br label %memptr.end.2
memptr.nonvirtual.2:
  br label %memptr.end.2
memptr.end.2:
  %34 = phi ptr [ %33, %memptr.virtual.2 ], [ @_ZN1B1kEv, %memptr.nonvirtual.2 ]
  %35 = call noundef i32 %34(ptr noundef nonnull align 8 dereferenceable(16) %30) #1
  %36 = add nsw i32 %28, %35
  ret i32 %36
}
declare noundef i32 @_ZN1B1kEv(ptr noundef nonnull align 8 dereferenceable(16)) #2

define dso_local { i64, i64 } @_ZN5case21fEM1AFiiE(i64 %0, i64 %1) #0 {
entry:
  %m = alloca { i64, i64 }, align 8, addrspace(5)
  %m.addr = alloca { i64, i64 }, align 8, addrspace(5)
  %m.addr.ascast = addrspacecast ptr addrspace(5) %m.addr to ptr
  %2 = getelementptr inbounds nuw { i64, i64 }, ptr addrspace(5) %m, i32 0, i32 0
  store i64 %0, ptr addrspace(5) %2, align 8
  %3 = getelementptr inbounds nuw { i64, i64 }, ptr addrspace(5) %m, i32 0, i32 1
  store i64 %1, ptr addrspace(5) %3, align 8
  %4 = load { i64, i64 }, ptr addrspace(5) %m, align 8
  store { i64, i64 } %4, ptr %m.addr.ascast, align 8
  %5 = load { i64, i64 }, ptr %m.addr.ascast, align 8
  %6 = extractvalue { i64, i64 } %5, 1
  %7 = add nsw i64 %6, 16
  %8 = insertvalue { i64, i64 } %5, i64 %7, 1
  ret { i64, i64 } %8
}

define dso_local noundef zeroext i1 @_ZN5case21eEM1AFiiEM1CFiiE(i64 %0, i64 %1, i64 %2, i64 %3) #0 {
entry:
  %a = alloca { i64, i64 }, align 8, addrspace(5)
  %b = alloca { i64, i64 }, align 8, addrspace(5)
  %a.addr = alloca { i64, i64 }, align 8, addrspace(5)
  %b.addr = alloca { i64, i64 }, align 8, addrspace(5)
  %a.addr.ascast = addrspacecast ptr addrspace(5) %a.addr to ptr
  %b.addr.ascast = addrspacecast ptr addrspace(5) %b.addr to ptr
  %4 = getelementptr inbounds nuw { i64, i64 }, ptr addrspace(5) %a, i32 0, i32 0
  store i64 %0, ptr addrspace(5) %4, align 8
  %5 = getelementptr inbounds nuw { i64, i64 }, ptr addrspace(5) %a, i32 0, i32 1
  store i64 %1, ptr addrspace(5) %5, align 8
  %6 = load { i64, i64 }, ptr addrspace(5) %a, align 8
  %7 = getelementptr inbounds nuw { i64, i64 }, ptr addrspace(5) %b, i32 0, i32 0
  store i64 %2, ptr addrspace(5) %7, align 8
  %8 = getelementptr inbounds nuw { i64, i64 }, ptr addrspace(5) %b, i32 0, i32 1
  store i64 %3, ptr addrspace(5) %8, align 8
  %9 = load { i64, i64 }, ptr addrspace(5) %b, align 8
  store { i64, i64 } %6, ptr %a.addr.ascast, align 8
  store { i64, i64 } %9, ptr %b.addr.ascast, align 8
  %10 = load { i64, i64 }, ptr %a.addr.ascast, align 8
  %11 = extractvalue { i64, i64 } %10, 1
  %12 = add nsw i64 %11, 16
  %13 = insertvalue { i64, i64 } %10, i64 %12, 1
  %14 = load { i64, i64 }, ptr %b.addr.ascast, align 8
  %15 = extractvalue { i64, i64 } %13, 0
  %16 = extractvalue { i64, i64 } %14, 0
  %17 = icmp eq i64 %15, %16
  %18 = icmp eq i64 %15, 0
  %19 = extractvalue { i64, i64 } %13, 1
  %20 = extractvalue { i64, i64 } %14, 1
  %21 = icmp eq i64 %19, %20
  %22 = or i1 %18, %21
  %23 = and i1 %17, %22
  br i1 %23, label %land.lhs.true, label %land.end
land.lhs.true:
  %24 = load { i64, i64 }, ptr %a.addr.ascast, align 8
  %25 = extractvalue { i64, i64 } %24, 0
  %26 = icmp ne i64 %25, 0
  %27 = icmp ne i64 %25, 0
  %28 = extractvalue { i64, i64 } %24, 1
  %29 = icmp ne i64 %28, 0
  %30 = and i1 %27, %29
  %31 = or i1 %26, %30
  br i1 %31, label %land.lhs.true.1, label %land.end
land.lhs.true.1:
  %32 = load { i64, i64 }, ptr %b.addr.ascast, align 8
  %33 = extractvalue { i64, i64 } %32, 0
  %34 = icmp ne i64 %33, 0
  br i1 %34, label %land.rhs, label %land.end
land.rhs:
  %35 = load { i64, i64 }, ptr %a.addr.ascast, align 8
  %36 = extractvalue { i64, i64 } %35, 0
  %37 = icmp ne i64 %36, ptrtoint (ptr @_ZN1A1fEi to i64)
  %38 = icmp ne i64 %36, 0
  %39 = extractvalue { i64, i64 } %35, 1
  %40 = icmp ne i64 %39, 0
  %41 = and i1 %38, %40
  %42 = or i1 %37, %41
  br label %land.end
land.end:
  %43 = phi i1 [ false, %land.lhs.true.1 ], [ false, %land.lhs.true ], [ false, %entry ], [ %42, %land.rhs ]
  ret i1 %43
}

define dso_local void @_ZN5case21uEv() #0 {
entry:
  %coerce = alloca { i64, i64 }, align 8, addrspace(5)
  %coerce.1 = alloca { i64, i64 }, align 8, addrspace(5)
  %coerce.2 = alloca { i64, i64 }, align 8, addrspace(5)
  %coerce.3 = alloca { i64, i64 }, align 8, addrspace(5)
  %x = alloca { i64, i64 }, align 8, addrspace(5)
  %y = alloca { i64, i64 }, align 8, addrspace(5)
  %x.ascast = addrspacecast ptr addrspace(5) %x to ptr
  %y.ascast = addrspacecast ptr addrspace(5) %y to ptr
  store { i64, i64 } { i64 ptrtoint (ptr @_ZN1A1oEi to i64), i64 0 }, ptr addrspace(5) %coerce, align 8
  %0 = getelementptr inbounds nuw { i64, i64 }, ptr addrspace(5) %coerce, i32 0, i32 0
  %1 = load i64, ptr addrspace(5) %0, align 8
  %2 = getelementptr inbounds nuw { i64, i64 }, ptr addrspace(5) %coerce, i32 0, i32 1
  %3 = load i64, ptr addrspace(5) %2, align 8
  store { i64, i64 } { i64 ptrtoint (ptr @_ZN1A1tIiEET_S1_ to i64), i64 16 }, ptr addrspace(5) %coerce.1, align 8
  %4 = getelementptr inbounds nuw { i64, i64 }, ptr addrspace(5) %coerce.1, i32 0, i32 0
  %5 = load i64, ptr addrspace(5) %4, align 8
  %6 = getelementptr inbounds nuw { i64, i64 }, ptr addrspace(5) %coerce.1, i32 0, i32 1
  %7 = load i64, ptr addrspace(5) %6, align 8
  call void @_ZN5case21tEM1AFiiEM1CFiiEi(i64 %1, i64 %3, i64 %5, i64 %7, i32 noundef 1) #3
  store { i64, i64 } zeroinitializer, ptr addrspace(5) %coerce.2, align 8
  %8 = getelementptr inbounds nuw { i64, i64 }, ptr addrspace(5) %coerce.2, i32 0, i32 0
  %9 = load i64, ptr addrspace(5) %8, align 8
  %10 = getelementptr inbounds nuw { i64, i64 }, ptr addrspace(5) %coerce.2, i32 0, i32 1
  %11 = load i64, ptr addrspace(5) %10, align 8
  store { i64, i64 } { i64 ptrtoint (ptr @_ZN1A1tIiEET_S1_ to i64), i64 16 }, ptr addrspace(5) %coerce.3, align 8
  %12 = getelementptr inbounds nuw { i64, i64 }, ptr addrspace(5) %coerce.3, i32 0, i32 0
  %13 = load i64, ptr addrspace(5) %12, align 8
  %14 = getelementptr inbounds nuw { i64, i64 }, ptr addrspace(5) %coerce.3, i32 0, i32 1
  %15 = load i64, ptr addrspace(5) %14, align 8
  call void @_ZN5case21tEM1AFiiEM1CFiiEi(i64 %9, i64 %11, i64 %13, i64 %15, i32 noundef 2) #3
  store { i64, i64 } zeroinitializer, ptr %x.ascast, align 8
  store { i64, i64 } { i64 ptrtoint (ptr @_ZN1A1fEi to i64), i64 16 }, ptr %y.ascast, align 8
  %16 = load { i64, i64 }, ptr %y.ascast, align 8
  %17 = extractvalue { i64, i64 } %16, 1
  %18 = sub nsw i64 %17, 16
  %19 = insertvalue { i64, i64 } %16, i64 %18, 1
  store { i64, i64 } %19, ptr %x.ascast, align 8
  store { i64, i64 } { i64 ptrtoint (ptr @_ZN1A1oEi to i64), i64 0 }, ptr %x.ascast, align 8
  ret void
}
declare void @_ZN5case21tEM1AFiiEM1CFiiEi(i64, i64, i64, i64, i32 noundef) #2
declare noundef i32 @_ZN1A1oEi(ptr noundef nonnull align 4 dereferenceable(12), i32 noundef) #2

define linkonce_odr noundef i32 @_ZN1A1tIiEET_S1_(ptr noundef nonnull align 4 dereferenceable(12) %this, i32 noundef %x) #0 comdat align 2 {
entry:
  %this.addr = alloca ptr, align 8, addrspace(5)
  %x.addr = alloca i32, align 4, addrspace(5)
  %this.addr.ascast = addrspacecast ptr addrspace(5) %this.addr to ptr
  %x.addr.ascast = addrspacecast ptr addrspace(5) %x.addr to ptr
  store ptr %this, ptr %this.addr.ascast, align 8
  store i32 %x, ptr %x.addr.ascast, align 4
  %0 = load ptr, ptr %this.addr.ascast, align 8
  %1 = load i32, ptr %x.addr.ascast, align 4
  ret i32 %1
}

define dso_local void @_ZN5case24manyEM1AFiiES2_S2_S2_S2_(i64 %0, i64 %1, i64 %2, i64 %3, i64 %4, i64 %5, i64 %6, i64 %7, ptr addrspace(5) noundef byref({ i64, i64 }) align 8 %a.coerce) #0 {
entry:
  %unnamed = alloca { i64, i64 }, align 8, addrspace(5)
  %unnamed.1 = alloca { i64, i64 }, align 8, addrspace(5)
  %unnamed.2 = alloca { i64, i64 }, align 8, addrspace(5)
  %unnamed.3 = alloca { i64, i64 }, align 8, addrspace(5)
  %unnamed.addr = alloca { i64, i64 }, align 8, addrspace(5)
  %unnamed.addr.1 = alloca { i64, i64 }, align 8, addrspace(5)
  %unnamed.addr.2 = alloca { i64, i64 }, align 8, addrspace(5)
  %unnamed.addr.3 = alloca { i64, i64 }, align 8, addrspace(5)
  %a.addr = alloca { i64, i64 }, align 8, addrspace(5)
  %coerce = alloca { i64, i64 }, align 8, addrspace(5)
  %coerce.1 = alloca { i64, i64 }, align 8, addrspace(5)
  %coerce.2 = alloca { i64, i64 }, align 8, addrspace(5)
  %coerce.3 = alloca { i64, i64 }, align 8, addrspace(5)
  %coerce.4 = alloca { i64, i64 }, align 8, addrspace(5)
  %unnamed.addr.ascast = addrspacecast ptr addrspace(5) %unnamed.addr to ptr
  %unnamed.addr.27.ascast = addrspacecast ptr addrspace(5) %unnamed.addr.1 to ptr
  %unnamed.addr.28.ascast = addrspacecast ptr addrspace(5) %unnamed.addr.2 to ptr
  %unnamed.addr.29.ascast = addrspacecast ptr addrspace(5) %unnamed.addr.3 to ptr
  %a.addr.ascast = addrspacecast ptr addrspace(5) %a.addr to ptr
  %8 = getelementptr inbounds nuw { i64, i64 }, ptr addrspace(5) %unnamed, i32 0, i32 0
  store i64 %0, ptr addrspace(5) %8, align 8
  %9 = getelementptr inbounds nuw { i64, i64 }, ptr addrspace(5) %unnamed, i32 0, i32 1
  store i64 %1, ptr addrspace(5) %9, align 8
  %10 = load { i64, i64 }, ptr addrspace(5) %unnamed, align 8
  %11 = getelementptr inbounds nuw { i64, i64 }, ptr addrspace(5) %unnamed.1, i32 0, i32 0
  store i64 %2, ptr addrspace(5) %11, align 8
  %12 = getelementptr inbounds nuw { i64, i64 }, ptr addrspace(5) %unnamed.1, i32 0, i32 1
  store i64 %3, ptr addrspace(5) %12, align 8
  %13 = load { i64, i64 }, ptr addrspace(5) %unnamed.1, align 8
  %14 = getelementptr inbounds nuw { i64, i64 }, ptr addrspace(5) %unnamed.2, i32 0, i32 0
  store i64 %4, ptr addrspace(5) %14, align 8
  %15 = getelementptr inbounds nuw { i64, i64 }, ptr addrspace(5) %unnamed.2, i32 0, i32 1
  store i64 %5, ptr addrspace(5) %15, align 8
  %16 = load { i64, i64 }, ptr addrspace(5) %unnamed.2, align 8
  %17 = getelementptr inbounds nuw { i64, i64 }, ptr addrspace(5) %unnamed.3, i32 0, i32 0
  store i64 %6, ptr addrspace(5) %17, align 8
  %18 = getelementptr inbounds nuw { i64, i64 }, ptr addrspace(5) %unnamed.3, i32 0, i32 1
  store i64 %7, ptr addrspace(5) %18, align 8
  %19 = load { i64, i64 }, ptr addrspace(5) %unnamed.3, align 8
  %20 = load { i64, i64 }, ptr addrspace(5) %a.coerce, align 8
  store { i64, i64 } %10, ptr %unnamed.addr.ascast, align 8
  store { i64, i64 } %13, ptr %unnamed.addr.27.ascast, align 8
  store { i64, i64 } %16, ptr %unnamed.addr.28.ascast, align 8
  store { i64, i64 } %19, ptr %unnamed.addr.29.ascast, align 8
  store { i64, i64 } %20, ptr %a.addr.ascast, align 8
  %21 = load { i64, i64 }, ptr %a.addr.ascast, align 8
  %22 = load { i64, i64 }, ptr %a.addr.ascast, align 8
  %23 = load { i64, i64 }, ptr %a.addr.ascast, align 8
  %24 = load { i64, i64 }, ptr %a.addr.ascast, align 8
  %25 = load { i64, i64 }, ptr %a.addr.ascast, align 8
  store { i64, i64 } %21, ptr addrspace(5) %coerce, align 8
  %26 = getelementptr inbounds nuw { i64, i64 }, ptr addrspace(5) %coerce, i32 0, i32 0
  %27 = load i64, ptr addrspace(5) %26, align 8
  %28 = getelementptr inbounds nuw { i64, i64 }, ptr addrspace(5) %coerce, i32 0, i32 1
  %29 = load i64, ptr addrspace(5) %28, align 8
  store { i64, i64 } %22, ptr addrspace(5) %coerce.1, align 8
  %30 = getelementptr inbounds nuw { i64, i64 }, ptr addrspace(5) %coerce.1, i32 0, i32 0
  %31 = load i64, ptr addrspace(5) %30, align 8
  %32 = getelementptr inbounds nuw { i64, i64 }, ptr addrspace(5) %coerce.1, i32 0, i32 1
  %33 = load i64, ptr addrspace(5) %32, align 8
  store { i64, i64 } %23, ptr addrspace(5) %coerce.2, align 8
  %34 = getelementptr inbounds nuw { i64, i64 }, ptr addrspace(5) %coerce.2, i32 0, i32 0
  %35 = load i64, ptr addrspace(5) %34, align 8
  %36 = getelementptr inbounds nuw { i64, i64 }, ptr addrspace(5) %coerce.2, i32 0, i32 1
  %37 = load i64, ptr addrspace(5) %36, align 8
  store { i64, i64 } %24, ptr addrspace(5) %coerce.3, align 8
  %38 = getelementptr inbounds nuw { i64, i64 }, ptr addrspace(5) %coerce.3, i32 0, i32 0
  %39 = load i64, ptr addrspace(5) %38, align 8
  %40 = getelementptr inbounds nuw { i64, i64 }, ptr addrspace(5) %coerce.3, i32 0, i32 1
  %41 = load i64, ptr addrspace(5) %40, align 8
  store { i64, i64 } %25, ptr addrspace(5) %coerce.4, align 8
  call void @_ZN5case24manyEM1AFiiES2_S2_S2_S2_(i64 %27, i64 %29, i64 %31, i64 %33, i64 %35, i64 %37, i64 %39, i64 %41, ptr addrspace(5) noundef byref({ i64, i64 }) align 8 %coerce.4) #3
  ret void
}

define dso_local amdgpu_kernel void @_ZN5case21kEM1AFiiEMS0_iPS0_(ptr addrspace(4) noundef byref({ i64, i64 }) align 8 %f.coerce, i64 %m, ptr addrspace(1) noundef %a.coerce) #4 {
entry:
  %a = alloca ptr, align 8, addrspace(5)
  %f.addr = alloca { i64, i64 }, align 8, addrspace(5)
  %m.addr = alloca i64, align 8, addrspace(5)
  %a.addr = alloca ptr, align 8, addrspace(5)
  %f.addr.ascast = addrspacecast ptr addrspace(5) %f.addr to ptr
  %m.addr.ascast = addrspacecast ptr addrspace(5) %m.addr to ptr
  %a.addr.ascast = addrspacecast ptr addrspace(5) %a.addr to ptr
  %0 = load { i64, i64 }, ptr addrspace(4) %f.coerce, align 8
  store ptr addrspace(1) %a.coerce, ptr addrspace(5) %a, align 8
  %1 = load ptr, ptr addrspace(5) %a, align 8
  store { i64, i64 } %0, ptr %f.addr.ascast, align 8
  store i64 %m, ptr %m.addr.ascast, align 8
  store ptr %1, ptr %a.addr.ascast, align 8
  %2 = load ptr, ptr %a.addr.ascast, align 8
  %3 = load { i64, i64 }, ptr %f.addr.ascast, align 8
  %4 = extractvalue { i64, i64 } %3, 1
  %5 = getelementptr inbounds i8, ptr %2, i64 %4
  %6 = extractvalue { i64, i64 } %3, 0
  %7 = and i64 %6, 1
  %8 = icmp ne i64 %7, 0
  br i1 %8, label %memptr.virtual, label %memptr.nonvirtual
memptr.virtual:
  %9 = load ptr addrspace(1), ptr %5, align 8
  %10 = sub i64 %6, 1
  %11 = getelementptr i8, ptr addrspace(1) %9, i64 %10, !nosanitize !0
  %12 = load ptr, ptr addrspace(1) %11, align 8, !nosanitize !0
  br label %memptr.end
memptr.nonvirtual:
  %13 = inttoptr i64 %6 to ptr
  br label %memptr.end
memptr.end:
  %14 = phi ptr [ %12, %memptr.virtual ], [ %13, %memptr.nonvirtual ]
  %15 = load ptr, ptr %a.addr.ascast, align 8
  %16 = load i64, ptr %m.addr.ascast, align 8
  %17 = getelementptr inbounds i8, ptr %15, i64 %16
  %18 = load i32, ptr %17, align 4
  %19 = call noundef i32 %14(ptr noundef nonnull align 4 dereferenceable(12) %5, i32 noundef %18) #1
  ret void
}

define dso_local %"struct.case2::W" @_ZN5case21wENS_1WE({ i64, i64 } %x.coerce) #0 {
entry:
  %retval = alloca %"struct.case2::W", align 8, addrspace(5)
  %x = alloca %"struct.case2::W", align 8, addrspace(5)
  %0 = getelementptr inbounds nuw %"struct.case2::W", ptr addrspace(5) %x, i32 0, i32 0
  %1 = getelementptr inbounds nuw { i64, i64 }, ptr addrspace(5) %0, i32 0, i32 0
  %2 = extractvalue { i64, i64 } %x.coerce, 0
  store i64 %2, ptr addrspace(5) %1, align 8
  %3 = getelementptr inbounds nuw { i64, i64 }, ptr addrspace(5) %0, i32 0, i32 1
  %4 = extractvalue { i64, i64 } %x.coerce, 1
  store i64 %4, ptr addrspace(5) %3, align 8
  %5 = addrspacecast ptr addrspace(5) %x to ptr
  call void @llvm.memcpy.p5.p0.i64(ptr addrspace(5) align 8 %retval, ptr align 8 %5, i64 16, i1 false)
  %6 = load %"struct.case2::W", ptr addrspace(5) %retval, align 8
  ret %"struct.case2::W" %6
}

define dso_local i64 @_ZN5case21wENS_1VE(i64 %x.coerce) #0 {
entry:
  %retval = alloca %"struct.case2::V", align 8, addrspace(5)
  %x = alloca %"struct.case2::V", align 8, addrspace(5)
  %0 = getelementptr inbounds nuw %"struct.case2::V", ptr addrspace(5) %x, i32 0, i32 0
  store i64 %x.coerce, ptr addrspace(5) %0, align 8
  %1 = addrspacecast ptr addrspace(5) %x to ptr
  call void @llvm.memcpy.p5.p0.i64(ptr addrspace(5) align 8 %retval, ptr align 8 %1, i64 8, i1 false)
  %2 = getelementptr inbounds nuw %"struct.case2::V", ptr addrspace(5) %retval, i32 0, i32 0
  %3 = load i64, ptr addrspace(5) %2, align 8
  ret i64 %3
}

attributes #0 = { convergent mustprogress noinline nounwind optnone }
attributes #1 = { convergent nounwind }
attributes #2 = { convergent nounwind }
attributes #3 = { convergent nounwind }
attributes #4 = { convergent mustprogress noinline norecurse nounwind optnone "amdgpu-flat-work-group-size"="1,1024" }
!0 = !{}
!1 = !{i64 4}
!2 = !{i64 8}
