%struct.P = type { i32, float }
%"struct.std::nothrow_t" = type { i8 }
%struct.C = type { i32 }
$_ZN5case31FD1Ev = comdat any
$_ZN5case31WC1Ev = comdat any
$_ZN5case31XC1Ev = comdat any
$_ZN5case31FD2Ev = comdat any
$_ZN5case31WC2Ev = comdat any
$_ZN1VC2Ev = comdat any
$_ZTVN5case31WE = comdat any
$_ZN5case31WD1Ev = comdat any
$_ZN5case31WD0Ev = comdat any
$_ZN5case31WD2Ev = comdat any
$_ZN5case31XC2Ev = comdat any
@_ZTVN5case31XE = unnamed_addr addrspace(1) constant { [4 x ptr addrspace(1)] } { [4 x ptr addrspace(1)] [ptr addrspace(1) null, ptr addrspace(1) null, ptr addrspace(1) addrspacecast (ptr @_ZN5case31XD1Ev to ptr addrspace(1)), ptr addrspace(1) addrspacecast (ptr @_ZN5case31XD0Ev to ptr addrspace(1))] }, align 8
@_ZTVN5case31WE = linkonce_odr unnamed_addr addrspace(1) constant { [4 x ptr addrspace(1)] } { [4 x ptr addrspace(1)] [ptr addrspace(1) null, ptr addrspace(1) null, ptr addrspace(1) addrspacecast (ptr @_ZN5case31WD1Ev to ptr addrspace(1)), ptr addrspace(1) addrspacecast (ptr @_ZN5case31WD0Ev to ptr addrspace(1))] }, comdat, align 8
@_ZTV1V = external unnamed_addr addrspace(1) constant { [4 x ptr addrspace(1)] }, align 8

define dso_local void @_ZN5case11fEi(i32 noundef %n) #0 {
entry:
  %n.addr = alloca i32, align 4, addrspace(5)
  %n.addr.ascast = addrspacecast ptr addrspace(5) %n.addr to ptr
  store i32 %n, ptr %n.addr.ascast, align 4
  %0 = call noalias noundef nonnull ptr @_Znwm(i64 noundef 4) #1
  %1 = icmp eq ptr %0, null
  br i1 %1, label %delete.end, label %delete.notnull
delete.notnull:
  call void @_ZdlPvm(ptr noundef %0, i64 noundef 4) #2
  br label %delete.end
delete.end:
  %2 = call noalias noundef nonnull ptr @_Znwm(i64 noundef 4) #1
  store i32 0, ptr %2, align 4
  %3 = call noalias noundef nonnull ptr @_Znwm(i64 noundef 4) #1
  store float 1.000000e+00, ptr %3, align 4
  %4 = call noalias noundef nonnull ptr @_Znwm(i64 noundef 8) #1
  %5 = call noalias noundef nonnull ptr @_Znwm(i64 noundef 8) #1
  call void @llvm.memset.p0.i64(ptr align 8 %5, i8 0, i64 8, i1 false)
  %6 = call noalias noundef nonnull ptr @_Znwm(i64 noundef 8) #1
  %7 = getelementptr inbounds nuw %struct.P, ptr %6, i32 0, i32 0
  store i32 1, ptr %7, align 8
  %8 = getelementptr inbounds nuw %struct.P, ptr %6, i32 0, i32 1
  store float 2.000000e+00, ptr %8, align 4
  %9 = call noalias noundef nonnull ptr @_Znwm(i64 noundef 4) #1
  call void @_ZN1CC1Ev(ptr noundef nonnull align 4 dereferenceable(4) %9) #3
  %10 = icmp eq ptr %9, null
  br i1 %10, label %delete.end.1, label %delete.notnull.1
delete.notnull.1:
  call void @_ZN1CD1Ev(ptr noundef nonnull align 4 dead_on_return(4) dereferenceable(4) %9) #3
  call void @_ZdlPvm(ptr noundef %9, i64 noundef 4) #2
  br label %delete.end.1
delete.end.1:
  %11 = call noalias noundef nonnull ptr @_Znwm(i64 noundef 4) #1
  %12 = load i32, ptr %n.addr.ascast, align 4
  call void @_ZN1CC1Ei(ptr noundef nonnull align 4 dereferenceable(4) %11, i32 noundef %12) #3
  %13 = call noalias noundef nonnull ptr @_Znwm(i64 noundef 4) #1
  call void @_ZN1CC1Ev(ptr noundef nonnull align 4 dereferenceable(4) %13) #3
  %14 = call noalias noundef nonnull align 64 ptr @_ZnwmSt11align_val_t(i64 noundef 64, i64 noundef 64) #1
  %15 = icmp eq ptr %14, null
  br i1 %15, label %delete.end.2, label %delete.notnull.2
delete.notnull.2:
  call void @_ZN1AD1Ev(ptr noundef nonnull align 64 dead_on_return(4) dereferenceable(4) %14) #3
  call void @_ZdlPvmSt11align_val_t(ptr noundef %14, i64 noundef 64, i64 noundef 64) #2
  br label %delete.end.2
delete.end.2:
  %16 = call noalias noundef nonnull ptr @_Znwm(i64 noundef 4) #1
  %17 = load i32, ptr %n.addr.ascast, align 4
  store i32 %17, ptr %16, align 4
  %18 = call noalias noundef nonnull ptr @_Znwm(i64 noundef 8) #1
  store ptr null, ptr %18, align 8
  %19 = call noalias noundef nonnull ptr @_Znwm(i64 noundef 4) #1
  store i32 3, ptr %19, align 4
  store i32 2, ptr %n.addr.ascast, align 4
  %20 = call noalias noundef nonnull ptr @_Znwm(i64 noundef 4) #1
  %21 = call noalias noundef nonnull ptr @_Znwm(i64 noundef 8) #1
  %22 = getelementptr inbounds nuw %struct.P, ptr %21, i32 0, i32 0
  store i32 1, ptr %22, align 8
  %23 = getelementptr inbounds nuw %struct.P, ptr %21, i32 0, i32 1
  store float 2.000000e+00, ptr %23, align 4
  %24 = call noalias noundef nonnull ptr @_Znwm(i64 noundef 4) #4
  call void @_ZdlPv(ptr noundef %24) #3
  ret void
}
declare noundef nonnull ptr @_Znwm(i64 noundef) #5
declare void @_ZdlPvm(ptr noundef, i64 noundef) #6
declare void @_ZN1CC1Ev(ptr noundef nonnull align 4 dereferenceable(4)) unnamed_addr #7
declare void @_ZN1CD1Ev(ptr noundef nonnull align 4 dead_on_return(4) dereferenceable(4)) unnamed_addr #7
declare void @_ZN1CC1Ei(ptr noundef nonnull align 4 dereferenceable(4), i32 noundef) unnamed_addr #7
declare noundef nonnull ptr @_ZnwmSt11align_val_t(i64 noundef, i64 noundef) #5
declare void @_ZN1AD1Ev(ptr noundef nonnull align 64 dead_on_return(4) dereferenceable(4)) unnamed_addr #7
declare void @_ZdlPvmSt11align_val_t(ptr noundef, i64 noundef, i64 noundef) #6
declare void @_ZdlPv(ptr noundef) #6

define dso_local void @_ZN5case21fEiSt9nothrow_t(i32 noundef %n) #0 {
entry:
  %t = alloca %"struct.std::nothrow_t", align 1, addrspace(5)
  %n.addr = alloca i32, align 4, addrspace(5)
  %n.addr.ascast = addrspacecast ptr addrspace(5) %n.addr to ptr
  store i32 %n, ptr %n.addr.ascast, align 4
  %0 = addrspacecast ptr addrspace(5) %t to ptr
  %1 = call noalias noundef ptr @_ZnwmRKSt9nothrow_t(i64 noundef 4, ptr noundef nonnull align 1 dereferenceable(1) %0) #1
  %2 = call noalias noundef ptr @_ZnwmRKSt9nothrow_t(i64 noundef 4, ptr noundef nonnull align 1 dereferenceable(1) %0) #1
  %3 = icmp eq ptr %2, null
  br i1 %3, label %new.cont, label %new.notnull
new.notnull:
  store i32 1, ptr %2, align 4
  br label %new.cont
new.cont:
  %4 = phi ptr [ %2, %new.notnull ], [ null, %entry ]
  %5 = call noalias noundef ptr @_ZnwmRKSt9nothrow_t(i64 noundef 4, ptr noundef nonnull align 1 dereferenceable(1) %0) #1
  %6 = icmp eq ptr %5, null
  br i1 %6, label %new.cont.1, label %new.notnull.1
new.notnull.1:
  call void @_ZN1CC1Ev(ptr noundef nonnull align 4 dereferenceable(4) %5) #3
  br label %new.cont.1
new.cont.1:
  %7 = phi ptr [ %5, %new.notnull.1 ], [ null, %new.cont ]
  %8 = load i32, ptr %n.addr.ascast, align 4
  %9 = sext i32 %8 to i64
  %10 = call { i64, i1 } @llvm.umul.with.overflow.i64(i64 %9, i64 4)
  %11 = extractvalue { i64, i1 } %10, 1
  %12 = extractvalue { i64, i1 } %10, 0
  %13 = call { i64, i1 } @llvm.uadd.with.overflow.i64(i64 %12, i64 8)
  %14 = extractvalue { i64, i1 } %13, 1
  %15 = or i1 %11, %14
  %16 = extractvalue { i64, i1 } %13, 0
  %17 = select i1 %15, i64 -1, i64 %16
  %18 = call noalias noundef ptr @_ZnamRKSt9nothrow_t(i64 noundef %17, ptr noundef nonnull align 1 dereferenceable(1) %0) #1
  %19 = icmp eq ptr %18, null
  br i1 %19, label %new.cont.2, label %new.notnull.2
new.notnull.2:
  store i64 %9, ptr %18, align 8
  %20 = getelementptr inbounds i8, ptr %18, i64 8
  %21 = icmp eq i64 %9, 0
  br i1 %21, label %arrayctor.end, label %new.ctorloop
new.ctorloop:
  %22 = getelementptr inbounds %struct.C, ptr %20, i64 %9
  br label %arrayctor.body
arrayctor.body:
  %23 = phi ptr [ %20, %new.ctorloop ], [ %24, %arrayctor.body ]
  call void @_ZN1CC1Ev(ptr noundef nonnull align 4 dereferenceable(4) %23) #3
  %24 = getelementptr inbounds %struct.C, ptr %23, i64 1
  %25 = icmp eq ptr %24, %22
  br i1 %25, label %arrayctor.end, label %arrayctor.body
arrayctor.end:
  br label %new.cont.2
new.cont.2:
  %26 = phi ptr [ %20, %arrayctor.end ], [ null, %new.cont.1 ]
  %27 = load i32, ptr %n.addr.ascast, align 4
  %28 = sext i32 %27 to i64
  %29 = call { i64, i1 } @llvm.umul.with.overflow.i64(i64 %28, i64 4)
  %30 = extractvalue { i64, i1 } %29, 1
  %31 = extractvalue { i64, i1 } %29, 0
  %32 = select i1 %30, i64 -1, i64 %31
  %33 = call noalias noundef ptr @_ZnamRKSt9nothrow_t(i64 noundef %32, ptr noundef nonnull align 1 dereferenceable(1) %0) #1
  ret void
}
declare noundef ptr @_ZnwmRKSt9nothrow_t(i64 noundef, ptr noundef nonnull align 1 dereferenceable(1)) #5
declare noundef ptr @_ZnamRKSt9nothrow_t(i64 noundef, ptr noundef nonnull align 1 dereferenceable(1)) #5

define dso_local void @_ZN5case31XD2Ev(ptr noundef nonnull align 8 dead_on_return(8) dereferenceable(8) %this) unnamed_addr #0 align 2 {
entry:
  %this.addr = alloca ptr, align 8, addrspace(5)
  %this.addr.ascast = addrspacecast ptr addrspace(5) %this.addr to ptr
  store ptr %this, ptr %this.addr.ascast, align 8
  %0 = load ptr, ptr %this.addr.ascast, align 8
  call void @_ZN1VD2Ev(ptr noundef nonnull align 8 dead_on_return(8) dereferenceable(8) %0) #3
  ret void
}
declare void @_ZN1VD2Ev(ptr noundef nonnull align 8 dead_on_return(8) dereferenceable(8)) unnamed_addr #7

define dso_local void @_ZN5case31XD1Ev(ptr noundef nonnull align 8 dead_on_return(8) dereferenceable(8) %this) unnamed_addr #0 align 2 {
entry:
  %this.addr = alloca ptr, align 8, addrspace(5)
  %this.addr.ascast = addrspacecast ptr addrspace(5) %this.addr to ptr
  store ptr %this, ptr %this.addr.ascast, align 8
  %0 = load ptr, ptr %this.addr.ascast, align 8
  call void @_ZN5case31XD2Ev(ptr noundef nonnull align 8 dead_on_return(8) dereferenceable(8) %0) #3
  ret void
}

define dso_local void @_ZN5case31XD0Ev(ptr noundef nonnull align 8 dereferenceable(8) %this) unnamed_addr #0 align 2 {
entry:
  %this.addr = alloca ptr, align 8, addrspace(5)
  %this.addr.ascast = addrspacecast ptr addrspace(5) %this.addr to ptr
  store ptr %this, ptr %this.addr.ascast, align 8
  %0 = load ptr, ptr %this.addr.ascast, align 8
  call void @_ZN5case31XD1Ev(ptr noundef nonnull align 8 dead_on_return(8) dereferenceable(8) %0) #3
  call void @_ZN5case31XdlEPvm(ptr noundef %0, i64 noundef 8) #3
  ret void
}
declare void @_ZN5case31XdlEPvm(ptr noundef, i64 noundef) #7

define dso_local void @_ZN5case31fEP1VPNS_1FEPNS_1XE(ptr noundef %v, ptr noundef %g, ptr noundef %x) #0 {
entry:
  %v.addr = alloca ptr, align 8, addrspace(5)
  %g.addr = alloca ptr, align 8, addrspace(5)
  %x.addr = alloca ptr, align 8, addrspace(5)
  %v.addr.ascast = addrspacecast ptr addrspace(5) %v.addr to ptr
  %g.addr.ascast = addrspacecast ptr addrspace(5) %g.addr to ptr
  %x.addr.ascast = addrspacecast ptr addrspace(5) %x.addr to ptr
  store ptr %v, ptr %v.addr.ascast, align 8
  store ptr %g, ptr %g.addr.ascast, align 8
  store ptr %x, ptr %x.addr.ascast, align 8
  %0 = load ptr, ptr %v.addr.ascast, align 8
  %1 = icmp eq ptr %0, null
  br i1 %1, label %delete.end, label %delete.notnull
delete.notnull:
  %2 = load ptr addrspace(1), ptr %0, align 8
  %3 = getelementptr inbounds ptr addrspace(1), ptr addrspace(1) %2, i64 1
  %4 = load ptr addrspace(1), ptr addrspace(1) %3, align 8
  call addrspace(1) void %4(ptr noundef nonnull align 8 dereferenceable(8) %0) #3
  br label %delete.end
delete.end:
  %5 = load ptr, ptr %v.addr.ascast, align 8
  %6 = icmp eq ptr %5, null
  br i1 %6, label %delete.end.1, label %delete.notnull.1
delete.notnull.1:
  %7 = load ptr, ptr %5, align 8
  %8 = getelementptr inbounds i64, ptr %7, i64 -2
  %9 = load i64, ptr %8, align 8
  %10 = getelementptr inbounds i8, ptr %5, i64 %9
  %11 = load ptr addrspace(1), ptr %5, align 8
  %12 = getelementptr inbounds ptr addrspace(1), ptr addrspace(1) %11, i64 0
  %13 = load ptr addrspace(1), ptr addrspace(1) %12, align 8
  call addrspace(1) void %13(ptr noundef nonnull align 8 dead_on_return(8) dereferenceable(8) %5) #3
  call void @_ZdlPvm(ptr noundef %10, i64 noundef 8) #2
  br label %delete.end.1
delete.end.1:
  %14 = load ptr, ptr %g.addr.ascast, align 8
  %15 = icmp eq ptr %14, null
  br i1 %15, label %delete.end.2, label %delete.notnull.2
delete.notnull.2:
  call void @_ZN5case31FD1Ev(ptr noundef nonnull align 8 dead_on_return(8) dereferenceable(8) %14) #3
  call void @_ZdlPvm(ptr noundef %14, i64 noundef 8) #2
  br label %delete.end.2
delete.end.2:
  %16 = call noalias noundef nonnull ptr @_Znwm(i64 noundef 16) #1
  call void @_ZN5case31WC1Ev(ptr noundef nonnull align 8 dereferenceable(16) %16) #3
  %17 = icmp eq ptr %16, null
  br i1 %17, label %delete.end.3, label %delete.notnull.3
delete.notnull.3:
  %18 = load ptr addrspace(1), ptr %16, align 8
  %19 = getelementptr inbounds ptr addrspace(1), ptr addrspace(1) %18, i64 1
  %20 = load ptr addrspace(1), ptr addrspace(1) %19, align 8
  call addrspace(1) void %20(ptr noundef nonnull align 8 dereferenceable(16) %16) #3
  br label %delete.end.3
delete.end.3:
  %21 = load ptr, ptr %x.addr.ascast, align 8
  %22 = icmp eq ptr %21, null
  br i1 %22, label %delete.end.4, label %delete.notnull.4
delete.notnull.4:
  %23 = load ptr addrspace(1), ptr %21, align 8
  %24 = getelementptr inbounds ptr addrspace(1), ptr addrspace(1) %23, i64 1
  %25 = load ptr addrspace(1), ptr addrspace(1) %24, align 8
  call addrspace(1) void %25(ptr noundef nonnull align 8 dereferenceable(8) %21) #3
  br label %delete.end.4
delete.end.4:
  %26 = call noundef ptr @_ZN5case31XnwEm(i64 noundef 8) #3
  call void @_ZN5case31XC1Ev(ptr noundef nonnull align 8 dereferenceable(8) %26) #3
  %27 = call noalias noundef nonnull ptr @_Znwm(i64 noundef 8) #1
  call void @_ZN5case31XC1Ev(ptr noundef nonnull align 8 dereferenceable(8) %27) #3
  ret void
}

define linkonce_odr void @_ZN5case31FD1Ev(ptr noundef nonnull align 8 dead_on_return(8) dereferenceable(8) %this) unnamed_addr #0 comdat align 2 {
entry:
  %this.addr = alloca ptr, align 8, addrspace(5)
  %this.addr.ascast = addrspacecast ptr addrspace(5) %this.addr to ptr
  store ptr %this, ptr %this.addr.ascast, align 8
  %0 = load ptr, ptr %this.addr.ascast, align 8
  call void @_ZN5case31FD2Ev(ptr noundef nonnull align 8 dead_on_return(8) dereferenceable(8) %0) #3
  ret void
}

define linkonce_odr void @_ZN5case31WC1Ev(ptr noundef nonnull align 8 dereferenceable(16) %this) unnamed_addr #0 comdat align 2 {
entry:
  %this.addr = alloca ptr, align 8, addrspace(5)
  %this.addr.ascast = addrspacecast ptr addrspace(5) %this.addr to ptr
  store ptr %this, ptr %this.addr.ascast, align 8
  %0 = load ptr, ptr %this.addr.ascast, align 8
  call void @_ZN5case31WC2Ev(ptr noundef nonnull align 8 dereferenceable(16) %0) #3
  ret void
}
declare noundef ptr @_ZN5case31XnwEm(i64 noundef) #7

define linkonce_odr void @_ZN5case31XC1Ev(ptr noundef nonnull align 8 dereferenceable(8) %this) unnamed_addr #0 comdat align 2 {
entry:
  %this.addr = alloca ptr, align 8, addrspace(5)
  %this.addr.ascast = addrspacecast ptr addrspace(5) %this.addr to ptr
  store ptr %this, ptr %this.addr.ascast, align 8
  %0 = load ptr, ptr %this.addr.ascast, align 8
  call void @_ZN5case31XC2Ev(ptr noundef nonnull align 8 dereferenceable(8) %0) #3
  ret void
}

define linkonce_odr void @_ZN5case31FD2Ev(ptr noundef nonnull align 8 dead_on_return(8) dereferenceable(8) %this) unnamed_addr #0 comdat align 2 {
entry:
  %this.addr = alloca ptr, align 8, addrspace(5)
  %this.addr.ascast = addrspacecast ptr addrspace(5) %this.addr to ptr
  store ptr %this, ptr %this.addr.ascast, align 8
  %0 = load ptr, ptr %this.addr.ascast, align 8
  call void @_ZN1VD2Ev(ptr noundef nonnull align 8 dead_on_return(8) dereferenceable(8) %0) #3
  ret void
}

define linkonce_odr void @_ZN5case31WC2Ev(ptr noundef nonnull align 8 dereferenceable(16) %this) unnamed_addr #0 comdat align 2 {
entry:
  %this.addr = alloca ptr, align 8, addrspace(5)
  %this.addr.ascast = addrspacecast ptr addrspace(5) %this.addr to ptr
  store ptr %this, ptr %this.addr.ascast, align 8
  %0 = load ptr, ptr %this.addr.ascast, align 8
  %1 = getelementptr inbounds i8, ptr %0, i64 8
  call void @_ZN1VC2Ev(ptr noundef nonnull align 8 dereferenceable(8) %0) #3
  store ptr addrspace(1) getelementptr inbounds inrange(-16, 16) ({ [4 x ptr addrspace(1)] }, ptr addrspace(1) @_ZTVN5case31WE, i32 0, i32 0, i32 2), ptr %0, align 8
  ret void
}

define linkonce_odr void @_ZN1VC2Ev(ptr noundef nonnull align 8 dereferenceable(8) %this) unnamed_addr #0 comdat align 2 {
entry:
  %this.addr = alloca ptr, align 8, addrspace(5)
  %this.addr.ascast = addrspacecast ptr addrspace(5) %this.addr to ptr
  store ptr %this, ptr %this.addr.ascast, align 8
  %0 = load ptr, ptr %this.addr.ascast, align 8
  store ptr addrspace(1) getelementptr inbounds inrange(-16, 16) ({ [4 x ptr addrspace(1)] }, ptr addrspace(1) @_ZTV1V, i32 0, i32 0, i32 2), ptr %0, align 8
  ret void
}

define linkonce_odr void @_ZN5case31WD1Ev(ptr noundef nonnull align 8 dead_on_return(16) dereferenceable(16) %this) unnamed_addr #0 comdat align 2 {
entry:
  %this.addr = alloca ptr, align 8, addrspace(5)
  %this.addr.ascast = addrspacecast ptr addrspace(5) %this.addr to ptr
  store ptr %this, ptr %this.addr.ascast, align 8
  %0 = load ptr, ptr %this.addr.ascast, align 8
  call void @_ZN5case31WD2Ev(ptr noundef nonnull align 8 dead_on_return(16) dereferenceable(16) %0) #3
  ret void
}

define linkonce_odr void @_ZN5case31WD0Ev(ptr noundef nonnull align 8 dereferenceable(16) %this) unnamed_addr #0 comdat align 2 {
entry:
  %this.addr = alloca ptr, align 8, addrspace(5)
  %this.addr.ascast = addrspacecast ptr addrspace(5) %this.addr to ptr
  store ptr %this, ptr %this.addr.ascast, align 8
  %0 = load ptr, ptr %this.addr.ascast, align 8
  call void @_ZN5case31WD1Ev(ptr noundef nonnull align 8 dead_on_return(16) dereferenceable(16) %0) #3
  call void @_ZdlPvm(ptr noundef %0, i64 noundef 16) #2
  ret void
}

define linkonce_odr void @_ZN5case31WD2Ev(ptr noundef nonnull align 8 dead_on_return(16) dereferenceable(16) %this) unnamed_addr #0 comdat align 2 {
entry:
  %this.addr = alloca ptr, align 8, addrspace(5)
  %this.addr.ascast = addrspacecast ptr addrspace(5) %this.addr to ptr
  store ptr %this, ptr %this.addr.ascast, align 8
  %0 = load ptr, ptr %this.addr.ascast, align 8
  call void @_ZN1VD2Ev(ptr noundef nonnull align 8 dead_on_return(8) dereferenceable(8) %0) #3
  ret void
}

define linkonce_odr void @_ZN5case31XC2Ev(ptr noundef nonnull align 8 dereferenceable(8) %this) unnamed_addr #0 comdat align 2 {
entry:
  %this.addr = alloca ptr, align 8, addrspace(5)
  %this.addr.ascast = addrspacecast ptr addrspace(5) %this.addr to ptr
  store ptr %this, ptr %this.addr.ascast, align 8
  %0 = load ptr, ptr %this.addr.ascast, align 8
  call void @_ZN1VC2Ev(ptr noundef nonnull align 8 dereferenceable(8) %0) #3
  store ptr addrspace(1) getelementptr inbounds inrange(-16, 16) ({ [4 x ptr addrspace(1)] }, ptr addrspace(1) @_ZTVN5case31XE, i32 0, i32 0, i32 2), ptr %0, align 8
  ret void
}

attributes #0 = { convergent mustprogress noinline nounwind optnone }
attributes #1 = { builtin convergent nounwind allocsize(0) }
attributes #2 = { builtin convergent nounwind }
attributes #3 = { convergent nounwind }
attributes #4 = { convergent nounwind allocsize(0) }
attributes #5 = { convergent nobuiltin nounwind allocsize(0) }
attributes #6 = { convergent nobuiltin nounwind }
attributes #7 = { convergent nounwind }
