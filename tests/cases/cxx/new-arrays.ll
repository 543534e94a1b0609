%struct.C = type { i32 }
%struct.A = type { i32, [60 x i8] }
%struct.P = type { i32, float }
%"struct.case3::Q" = type { i32 }
$_ZN5case31QC1Ev = comdat any
$_ZN5case31QC2Ev = comdat any
@.str = private unnamed_addr addrspace(4) constant [4 x i8] c"abc\00", align 1
@.str.1 = private unnamed_addr addrspace(4) constant [8 x i8] c"abc\00\00\00\00\00", align 1

define dso_local void @_ZN5case11fEim(i32 noundef %n, i64 noundef %m) #0 {
entry:
  %n.addr = alloca i32, align 4, addrspace(5)
  %m.addr = alloca i64, align 8, addrspace(5)
  %n.addr.ascast = addrspacecast ptr addrspace(5) %n.addr to ptr
  %m.addr.ascast = addrspacecast ptr addrspace(5) %m.addr to ptr
  store i32 %n, ptr %n.addr.ascast, align 4
  store i64 %m, ptr %m.addr.ascast, align 8
  %0 = load i32, ptr %n.addr.ascast, align 4
  %1 = sext i32 %0 to i64
  %2 = call { i64, i1 } @llvm.umul.with.overflow.i64(i64 %1, i64 4)
  %3 = extractvalue { i64, i1 } %2, 1
  %4 = extractvalue { i64, i1 } %2, 0
  %5 = select i1 %3, i64 -1, i64 %4
  %6 = call noalias noundef nonnull ptr @_Znam(i64 noundef %5) #1
  %7 = icmp eq ptr %6, null
  br i1 %7, label %delete.end, label %delete.notnull
delete.notnull:
  call void @_ZdaPv(ptr noundef %6) #2
  br label %delete.end
delete.end:
  %8 = load i64, ptr %m.addr.ascast, align 8
  %9 = call noalias noundef nonnull ptr @_Znam(i64 noundef %8) #1
  %10 = call noalias noundef nonnull ptr @_Znam(i64 noundef 16) #1
  %11 = load i32, ptr %n.addr.ascast, align 4
  %12 = sext i32 %11 to i64
  %13 = call { i64, i1 } @llvm.umul.with.overflow.i64(i64 %12, i64 4)
  %14 = extractvalue { i64, i1 } %13, 1
  %15 = extractvalue { i64, i1 } %13, 0
  %16 = select i1 %14, i64 -1, i64 %15
  %17 = call noalias noundef nonnull ptr @_Znam(i64 noundef %16) #1
  call void @llvm.memset.p0.i64(ptr align 4 %17, i8 0, i64 %16, i1 false)
  %18 = call noalias noundef nonnull ptr @_Znam(i64 noundef 12) #1
  call void @llvm.memset.p0.i64(ptr align 4 %18, i8 0, i64 12, i1 false)
  %19 = load i32, ptr %n.addr.ascast, align 4
  %20 = sext i32 %19 to i64
  %21 = call { i64, i1 } @llvm.umul.with.overflow.i64(i64 %20, i64 4)
  %22 = extractvalue { i64, i1 } %21, 1
  %23 = extractvalue { i64, i1 } %21, 0
  %24 = call { i64, i1 } @llvm.uadd.with.overflow.i64(i64 %23, i64 8)
  %25 = extractvalue { i64, i1 } %24, 1
  %26 = or i1 %22, %25
  %27 = extractvalue { i64, i1 } %24, 0
  %28 = select i1 %26, i64 -1, i64 %27
  %29 = call noalias noundef nonnull ptr @_Znam(i64 noundef %28) #1
  store i64 %20, ptr %29, align 8
  %30 = getelementptr inbounds i8, ptr %29, i64 8
  %31 = icmp eq i64 %20, 0
  br i1 %31, label %arrayctor.end, label %new.ctorloop
new.ctorloop:
  %32 = getelementptr inbounds %struct.C, ptr %30, i64 %20
  br label %arrayctor.body
arrayctor.body:
  %33 = phi ptr [ %30, %new.ctorloop ], [ %34, %arrayctor.body ]
  call void @_ZN1CC1Ev(ptr noundef nonnull align 4 dereferenceable(4) %33) #3
  %34 = getelementptr inbounds %struct.C, ptr %33, i64 1
  %35 = icmp eq ptr %34, %32
  br i1 %35, label %arrayctor.end, label %arrayctor.body
arrayctor.end:
  %36 = icmp eq ptr %30, null
  br i1 %36, label %delete.end.1, label %delete.notnull.1
delete.notnull.1:
  %37 = getelementptr inbounds i8, ptr %30, i64 -8
  %38 = load i64, ptr %37, align 4
  %39 = getelementptr inbounds %struct.C, ptr %30, i64 %38
  %40 = icmp eq ptr %30, %39
  br i1 %40, label %arraydestroy.done, label %arraydestroy.body
arraydestroy.body:
  %41 = phi ptr [ %39, %delete.notnull.1 ], [ %42, %arraydestroy.body ]
  %42 = getelementptr inbounds %struct.C, ptr %41, i64 -1
  call void @_ZN1CD1Ev(ptr noundef nonnull align 4 dead_on_return(4) dereferenceable(4) %42) #3
  %43 = icmp eq ptr %42, %30
  br i1 %43, label %arraydestroy.done, label %arraydestroy.body
arraydestroy.done:
  %44 = mul i64 4, %38
  %45 = add i64 %44, 8
  call void @_ZdaPvm(ptr noundef %37, i64 noundef %45) #2
  br label %delete.end.1
delete.end.1:
  %46 = call noalias noundef nonnull ptr @_Znam(i64 noundef 16) #1
  store i64 2, ptr %46, align 8
  %47 = getelementptr inbounds i8, ptr %46, i64 8
  %48 = getelementptr inbounds %struct.C, ptr %47, i64 2
  br label %arrayctor.body.1
arrayctor.body.1:
  %49 = phi ptr [ %47, %delete.end.1 ], [ %50, %arrayctor.body.1 ]
  call void @_ZN1CC1Ev(ptr noundef nonnull align 4 dereferenceable(4) %49) #3
  %50 = getelementptr inbounds %struct.C, ptr %49, i64 1
  %51 = icmp eq ptr %50, %48
  br i1 %51, label %arrayctor.end.1, label %arrayctor.body.1
arrayctor.end.1:
  %52 = load i32, ptr %n.addr.ascast, align 4
  %53 = sext i32 %52 to i64
  %54 = call { i64, i1 } @llvm.umul.with.overflow.i64(i64 %53, i64 64)
  %55 = extractvalue { i64, i1 } %54, 1
  %56 = extractvalue { i64, i1 } %54, 0
  %57 = call { i64, i1 } @llvm.uadd.with.overflow.i64(i64 %56, i64 64)
  %58 = extractvalue { i64, i1 } %57, 1
  %59 = or i1 %55, %58
  %60 = extractvalue { i64, i1 } %57, 0
  %61 = select i1 %59, i64 -1, i64 %60
  %62 = call noalias noundef nonnull align 64 ptr @_ZnamSt11align_val_t(i64 noundef %61, i64 noundef 64) #1
  %63 = getelementptr inbounds i8, ptr %62, i64 56
  store i64 %53, ptr %63, align 8
  %64 = getelementptr inbounds i8, ptr %62, i64 64
  %65 = icmp eq ptr %64, null
  br i1 %65, label %delete.end.2, label %delete.notnull.2
delete.notnull.2:
  %66 = getelementptr inbounds i8, ptr %64, i64 -64
  %67 = getelementptr inbounds i8, ptr %66, i64 56
  %68 = load i64, ptr %67, align 8
  %69 = getelementptr inbounds %struct.A, ptr %64, i64 %68
  %70 = icmp eq ptr %64, %69
  br i1 %70, label %arraydestroy.done.1, label %arraydestroy.body.1
arraydestroy.body.1:
  %71 = phi ptr [ %69, %delete.notnull.2 ], [ %72, %arraydestroy.body.1 ]
  %72 = getelementptr inbounds %struct.A, ptr %71, i64 -1
  call void @_ZN1AD1Ev(ptr noundef nonnull align 64 dead_on_return(4) dereferenceable(4) %72) #3
  %73 = icmp eq ptr %72, %64
  br i1 %73, label %arraydestroy.done.1, label %arraydestroy.body.1
arraydestroy.done.1:
  %74 = mul i64 64, %68
  %75 = add i64 %74, 64
  call void @_ZdaPvmSt11align_val_t(ptr noundef %66, i64 noundef %75, i64 noundef 64) #2
  br label %delete.end.2
delete.end.2:
  %76 = load i32, ptr %n.addr.ascast, align 4
  %77 = sext i32 %76 to i64
  %78 = call { i64, i1 } @llvm.umul.with.overflow.i64(i64 %77, i64 8)
  %79 = extractvalue { i64, i1 } %78, 1
  %80 = extractvalue { i64, i1 } %78, 0
  %81 = select i1 %79, i64 -1, i64 %80
  %82 = call noalias noundef nonnull ptr @_Znam(i64 noundef %81) #1
  call void @llvm.memset.p0.i64(ptr align 8 %82, i8 0, i64 %81, i1 false)
  %83 = load i32, ptr %n.addr.ascast, align 4
  %84 = sext i32 %83 to i64
  %85 = call { i64, i1 } @llvm.umul.with.overflow.i64(i64 %84, i64 8)
  %86 = extractvalue { i64, i1 } %85, 1
  %87 = extractvalue { i64, i1 } %85, 0
  %88 = select i1 %86, i64 -1, i64 %87
  %89 = call noalias noundef nonnull ptr @_Znam(i64 noundef %88) #1
  call void @llvm.memset.p0.i64(ptr align 8 %89, i8 0, i64 %88, i1 false)
  %90 = call noalias noundef nonnull ptr @_Znam(i64 noundef 8) #1
  store i64 0, ptr %90, align 8
  %91 = getelementptr inbounds i8, ptr %90, i64 8
  ret void
}
declare noundef nonnull ptr @_Znam(i64 noundef) #4
declare void @_ZdaPv(ptr noundef) #5
declare void @_ZN1CC1Ev(ptr noundef nonnull align 4 dereferenceable(4)) unnamed_addr #6
declare void @_ZN1CD1Ev(ptr noundef nonnull align 4 dead_on_return(4) dereferenceable(4)) unnamed_addr #6
declare void @_ZdaPvm(ptr noundef, i64 noundef) #5
declare noundef nonnull ptr @_ZnamSt11align_val_t(i64 noundef, i64 noundef) #4
declare void @_ZN1AD1Ev(ptr noundef nonnull align 64 dead_on_return(4) dereferenceable(4)) unnamed_addr #6
declare void @_ZdaPvmSt11align_val_t(ptr noundef, i64 noundef, i64 noundef) #5

define dso_local void @_ZN5case21fEi(i32 noundef %n) #0 {
entry:
  %n.addr = alloca i32, align 4, addrspace(5)
  %n.addr.ascast = addrspacecast ptr addrspace(5) %n.addr to ptr
  store i32 %n, ptr %n.addr.ascast, align 4
  %0 = load i32, ptr %n.addr.ascast, align 4
  %1 = sext i32 %0 to i64
  %2 = icmp ult i64 %1, 2
  %3 = call { i64, i1 } @llvm.umul.with.overflow.i64(i64 %1, i64 4)
  %4 = extractvalue { i64, i1 } %3, 1
  %5 = or i1 %2, %4
  %6 = extractvalue { i64, i1 } %3, 0
  %7 = select i1 %5, i64 -1, i64 %6
  %8 = call noalias noundef nonnull ptr @_Znam(i64 noundef %7) #1
  store i32 1, ptr %8, align 4
  %9 = getelementptr inbounds i32, ptr %8, i64 1
  store i32 2, ptr %9, align 4
  %10 = getelementptr inbounds i32, ptr %9, i64 1
  %11 = sub i64 %7, 8
  call void @llvm.memset.p0.i64(ptr align 4 %10, i8 0, i64 %11, i1 false)
  %12 = call noalias noundef nonnull ptr @_Znam(i64 noundef 16) #1
  store i32 1, ptr %12, align 4
  %13 = getelementptr inbounds i32, ptr %12, i64 1
  %14 = load i32, ptr %n.addr.ascast, align 4
  store i32 %14, ptr %13, align 4
  %15 = getelementptr inbounds i32, ptr %13, i64 1
  call void @llvm.memset.p0.i64(ptr align 4 %15, i8 0, i64 8, i1 false)
  %16 = call noalias noundef nonnull ptr @_Znam(i64 noundef 12) #1
  store i32 1, ptr %16, align 4
  %17 = getelementptr inbounds i32, ptr %16, i64 1
  store i32 2, ptr %17, align 4
  %18 = getelementptr inbounds i32, ptr %17, i64 1
  store i32 3, ptr %18, align 4
  %19 = getelementptr inbounds i32, ptr %18, i64 1
  %20 = load i32, ptr %n.addr.ascast, align 4
  %21 = sext i32 %20 to i64
  %22 = icmp ult i64 %21, 2
  %23 = call { i64, i1 } @llvm.umul.with.overflow.i64(i64 %21, i64 4)
  %24 = extractvalue { i64, i1 } %23, 1
  %25 = or i1 %22, %24
  %26 = extractvalue { i64, i1 } %23, 0
  %27 = call { i64, i1 } @llvm.uadd.with.overflow.i64(i64 %26, i64 8)
  %28 = extractvalue { i64, i1 } %27, 1
  %29 = or i1 %25, %28
  %30 = extractvalue { i64, i1 } %27, 0
  %31 = select i1 %29, i64 -1, i64 %30
  %32 = call noalias noundef nonnull ptr @_Znam(i64 noundef %31) #1
  store i64 %21, ptr %32, align 8
  %33 = getelementptr inbounds i8, ptr %32, i64 8
  call void @_ZN1CC1Ei(ptr noundef nonnull align 4 dereferenceable(4) %33, i32 noundef 1) #3
  %34 = getelementptr inbounds %struct.C, ptr %33, i64 1
  call void @_ZN1CC1Ei(ptr noundef nonnull align 4 dereferenceable(4) %34, i32 noundef 2) #3
  %35 = getelementptr inbounds %struct.C, ptr %34, i64 1
  %36 = sub i64 %21, 2
  %37 = icmp eq i64 %36, 0
  br i1 %37, label %arrayctor.end, label %new.ctorloop
new.ctorloop:
  %38 = getelementptr inbounds %struct.C, ptr %35, i64 %36
  br label %arrayctor.body
arrayctor.body:
  %39 = phi ptr [ %35, %new.ctorloop ], [ %40, %arrayctor.body ]
  call void @_ZN1CC1Ev(ptr noundef nonnull align 4 dereferenceable(4) %39) #3
  %40 = getelementptr inbounds %struct.C, ptr %39, i64 1
  %41 = icmp eq ptr %40, %38
  br i1 %41, label %arrayctor.end, label %arrayctor.body
arrayctor.end:
  %42 = call noalias noundef nonnull ptr @_Znam(i64 noundef 20) #1
  store i64 3, ptr %42, align 8
  %43 = getelementptr inbounds i8, ptr %42, i64 8
  call void @_ZN1CC1Ei(ptr noundef nonnull align 4 dereferenceable(4) %43, i32 noundef 1) #3
  %44 = getelementptr inbounds %struct.C, ptr %43, i64 1
  %45 = getelementptr inbounds %struct.C, ptr %44, i64 2
  br label %arrayctor.body.1
arrayctor.body.1:
  %46 = phi ptr [ %44, %arrayctor.end ], [ %47, %arrayctor.body.1 ]
  call void @_ZN1CC1Ev(ptr noundef nonnull align 4 dereferenceable(4) %46) #3
  %47 = getelementptr inbounds %struct.C, ptr %46, i64 1
  %48 = icmp eq ptr %47, %45
  br i1 %48, label %arrayctor.end.1, label %arrayctor.body.1
arrayctor.end.1:
  %49 = load i32, ptr %n.addr.ascast, align 4
  %50 = sext i32 %49 to i64
  %51 = call { i64, i1 } @llvm.umul.with.overflow.i64(i64 %50, i64 4)
  %52 = extractvalue { i64, i1 } %51, 1
  %53 = extractvalue { i64, i1 } %51, 0
  %54 = call { i64, i1 } @llvm.uadd.with.overflow.i64(i64 %53, i64 8)
  %55 = extractvalue { i64, i1 } %54, 1
  %56 = or i1 %52, %55
  %57 = extractvalue { i64, i1 } %54, 0
  %58 = select i1 %56, i64 -1, i64 %57
  %59 = call noalias noundef nonnull ptr @_Znam(i64 noundef %58) #1
  store i64 %50, ptr %59, align 8
  %60 = getelementptr inbounds i8, ptr %59, i64 8
  %61 = icmp eq i64 %50, 0
  br i1 %61, label %arrayctor.end.2, label %new.ctorloop.1
new.ctorloop.1:
  %62 = getelementptr inbounds %struct.C, ptr %60, i64 %50
  br label %arrayctor.body.2
arrayctor.body.2:
  %63 = phi ptr [ %60, %new.ctorloop.1 ], [ %64, %arrayctor.body.2 ]
  call void @_ZN1CC1Ev(ptr noundef nonnull align 4 dereferenceable(4) %63) #3
  %64 = getelementptr inbounds %struct.C, ptr %63, i64 1
  %65 = icmp eq ptr %64, %62
  br i1 %65, label %arrayctor.end.2, label %arrayctor.body.2
arrayctor.end.2:
  %66 = load i32, ptr %n.addr.ascast, align 4
  %67 = sext i32 %66 to i64
  %68 = icmp ult i64 %67, 1
  %69 = call { i64, i1 } @llvm.umul.with.overflow.i64(i64 %67, i64 8)
  %70 = extractvalue { i64, i1 } %69, 1
  %71 = or i1 %68, %70
  %72 = extractvalue { i64, i1 } %69, 0
  %73 = select i1 %71, i64 -1, i64 %72
  %74 = call noalias noundef nonnull ptr @_Znam(i64 noundef %73) #1
  %75 = getelementptr inbounds nuw %struct.P, ptr %74, i32 0, i32 0
  store i32 1, ptr %75, align 8
  %76 = getelementptr inbounds nuw %struct.P, ptr %74, i32 0, i32 1
  store float 2.000000e+00, ptr %76, align 4
  %77 = getelementptr inbounds %struct.P, ptr %74, i64 1
  %78 = sub i64 %73, 8
  call void @llvm.memset.p0.i64(ptr align 8 %77, i8 0, i64 %78, i1 false)
  %79 = call noalias noundef nonnull ptr @_Znam(i64 noundef 8) #1
  store i32 1, ptr %79, align 4
  %80 = getelementptr inbounds i32, ptr %79, i64 1
  store i32 2, ptr %80, align 4
  %81 = getelementptr inbounds i32, ptr %80, i64 1
  ret void
}
declare void @_ZN1CC1Ei(ptr noundef nonnull align 4 dereferenceable(4), i32 noundef) unnamed_addr #6

define dso_local void @_ZN5case31fEiPv(i32 noundef %n, ptr noundef %p) #0 {
entry:
  %n.addr = alloca i32, align 4, addrspace(5)
  %p.addr = alloca ptr, align 8, addrspace(5)
  %n.addr.ascast = addrspacecast ptr addrspace(5) %n.addr to ptr
  %p.addr.ascast = addrspacecast ptr addrspace(5) %p.addr to ptr
  store i32 %n, ptr %n.addr.ascast, align 4
  store ptr %p, ptr %p.addr.ascast, align 8
  %0 = load i32, ptr %n.addr.ascast, align 4
  %1 = sext i32 %0 to i64
  %2 = call { i64, i1 } @llvm.umul.with.overflow.i64(i64 %1, i64 12)
  %3 = extractvalue { i64, i1 } %2, 1
  %4 = extractvalue { i64, i1 } %2, 0
  %5 = mul i64 %1, 3
  %6 = select i1 %3, i64 -1, i64 %4
  %7 = call noalias noundef nonnull ptr @_Znam(i64 noundef %6) #1
  %8 = icmp eq ptr %7, null
  br i1 %8, label %delete.end, label %delete.notnull
delete.notnull:
  call void @_ZdaPv(ptr noundef %7) #2
  br label %delete.end
delete.end:
  %9 = load i32, ptr %n.addr.ascast, align 4
  %10 = sext i32 %9 to i64
  %11 = call { i64, i1 } @llvm.umul.with.overflow.i64(i64 %10, i64 8)
  %12 = extractvalue { i64, i1 } %11, 1
  %13 = extractvalue { i64, i1 } %11, 0
  %14 = mul i64 %10, 2
  %15 = call { i64, i1 } @llvm.uadd.with.overflow.i64(i64 %13, i64 8)
  %16 = extractvalue { i64, i1 } %15, 1
  %17 = or i1 %12, %16
  %18 = extractvalue { i64, i1 } %15, 0
  %19 = select i1 %17, i64 -1, i64 %18
  %20 = call noalias noundef nonnull ptr @_Znam(i64 noundef %19) #1
  store i64 %14, ptr %20, align 8
  %21 = getelementptr inbounds i8, ptr %20, i64 8
  %22 = icmp eq i64 %14, 0
  br i1 %22, label %arrayctor.end, label %new.ctorloop
new.ctorloop:
  %23 = getelementptr inbounds %struct.C, ptr %21, i64 %14
  br label %arrayctor.body
arrayctor.body:
  %24 = phi ptr [ %21, %new.ctorloop ], [ %25, %arrayctor.body ]
  call void @_ZN1CC1Ev(ptr noundef nonnull align 4 dereferenceable(4) %24) #3
  %25 = getelementptr inbounds %struct.C, ptr %24, i64 1
  %26 = icmp eq ptr %25, %23
  br i1 %26, label %arrayctor.end, label %arrayctor.body
arrayctor.end:
  %27 = icmp eq ptr %21, null
  br i1 %27, label %delete.end.1, label %delete.notnull.1
delete.notnull.1:
  %28 = getelementptr inbounds i8, ptr %21, i64 -8
  %29 = load i64, ptr %28, align 4
  %30 = getelementptr inbounds %struct.C, ptr %21, i64 %29
  %31 = icmp eq ptr %21, %30
  br i1 %31, label %arraydestroy.done, label %arraydestroy.body
arraydestroy.body:
  %32 = phi ptr [ %30, %delete.notnull.1 ], [ %33, %arraydestroy.body ]
  %33 = getelementptr inbounds %struct.C, ptr %32, i64 -1
  call void @_ZN1CD1Ev(ptr noundef nonnull align 4 dead_on_return(4) dereferenceable(4) %33) #3
  %34 = icmp eq ptr %33, %21
  br i1 %34, label %arraydestroy.done, label %arraydestroy.body
arraydestroy.done:
  %35 = mul i64 4, %29
  %36 = add i64 %35, 8
  call void @_ZdaPvm(ptr noundef %28, i64 noundef %36) #2
  br label %delete.end.1
delete.end.1:
  %37 = call noalias noundef nonnull ptr @_Znam(i64 noundef 12) #1
  %38 = call noalias noundef nonnull ptr @_Znam(i64 noundef 8) #1
  %39 = load i32, ptr %n.addr.ascast, align 4
  %40 = sext i32 %39 to i64
  %41 = icmp ult i64 %40, 2
  %42 = call { i64, i1 } @llvm.umul.with.overflow.i64(i64 %40, i64 8)
  %43 = extractvalue { i64, i1 } %42, 1
  %44 = or i1 %41, %43
  %45 = extractvalue { i64, i1 } %42, 0
  %46 = mul i64 %40, 2
  %47 = select i1 %44, i64 -1, i64 %45
  %48 = call noalias noundef nonnull ptr @_Znam(i64 noundef %47) #1
  store i32 1, ptr %48, align 4
  %49 = getelementptr inbounds i32, ptr %48, i64 1
  store i32 2, ptr %49, align 4
  %50 = getelementptr inbounds [2 x i32], ptr %48, i64 1
  store i32 3, ptr %50, align 4
  %51 = getelementptr inbounds i32, ptr %50, i64 1
  %52 = getelementptr inbounds i32, ptr %50, i64 2
  br label %arrayinit.body
arrayinit.body:
  %53 = phi ptr [ %51, %delete.end.1 ], [ %54, %arrayinit.body ]
  store i32 0, ptr %53, align 4
  %54 = getelementptr inbounds i32, ptr %53, i64 1
  %55 = icmp eq ptr %54, %52
  br i1 %55, label %arrayinit.end, label %arrayinit.body
arrayinit.end:
  %56 = getelementptr inbounds [2 x i32], ptr %50, i64 1
  %57 = sub i64 %47, 16
  call void @llvm.memset.p0.i64(ptr align 4 %56, i8 0, i64 %57, i1 false)
  %58 = load i32, ptr %n.addr.ascast, align 4
  %59 = sext i32 %58 to i64
  %60 = call { i64, i1 } @llvm.umul.with.overflow.i64(i64 %59, i64 4)
  %61 = extractvalue { i64, i1 } %60, 1
  %62 = extractvalue { i64, i1 } %60, 0
  %63 = select i1 %61, i64 -1, i64 %62
  %64 = load ptr, ptr %p.addr.ascast, align 8
  %65 = icmp eq i64 %59, 0
  br i1 %65, label %arrayctor.end.1, label %new.ctorloop.1
new.ctorloop.1:
  %66 = getelementptr inbounds %struct.C, ptr %64, i64 %59
  br label %arrayctor.body.1
arrayctor.body.1:
  %67 = phi ptr [ %64, %new.ctorloop.1 ], [ %68, %arrayctor.body.1 ]
  call void @_ZN1CC1Ev(ptr noundef nonnull align 4 dereferenceable(4) %67) #3
  %68 = getelementptr inbounds %struct.C, ptr %67, i64 1
  %69 = icmp eq ptr %68, %66
  br i1 %69, label %arrayctor.end.1, label %arrayctor.body.1
arrayctor.end.1:
  %70 = load i32, ptr %n.addr.ascast, align 4
  %71 = sext i32 %70 to i64
  %72 = call { i64, i1 } @llvm.umul.with.overflow.i64(i64 %71, i64 4)
  %73 = extractvalue { i64, i1 } %72, 1
  %74 = extractvalue { i64, i1 } %72, 0
  %75 = select i1 %73, i64 -1, i64 %74
  %76 = call noalias noundef nonnull ptr @_Znam(i64 noundef %75) #1
  call void @llvm.memset.p0.i64(ptr align 1 %76, i8 0, i64 %75, i1 false)
  %77 = call noalias noundef nonnull ptr @_Znam(i64 noundef 8) #1
  %78 = getelementptr inbounds %"struct.case3::Q", ptr %77, i64 2
  br label %arrayctor.body.2
arrayctor.body.2:
  %79 = phi ptr [ %77, %arrayctor.end.1 ], [ %80, %arrayctor.body.2 ]
  call void @llvm.memset.p0.i64(ptr align 4 %79, i8 0, i64 4, i1 false)
  call void @_ZN5case31QC1Ev(ptr noundef nonnull align 4 dereferenceable(4) %79) #3
  %80 = getelementptr inbounds %"struct.case3::Q", ptr %79, i64 1
  %81 = icmp eq ptr %80, %78
  br i1 %81, label %arrayctor.end.2, label %arrayctor.body.2
arrayctor.end.2:
  %82 = call noalias noundef nonnull ptr @_Znam(i64 noundef 16) #1
  %83 = getelementptr inbounds i64, ptr %82, i64 2
  br label %new.loop.body
new.loop.body:
  %84 = phi ptr [ %82, %arrayctor.end.2 ], [ %85, %new.loop.body ]
  store i64 -1, ptr %84, align 8
  %85 = getelementptr inbounds i64, ptr %84, i32 1
  %86 = icmp eq ptr %85, %83
  br i1 %86, label %new.loop.end, label %new.loop.body
new.loop.end:
  ret void
}

define linkonce_odr void @_ZN5case31QC1Ev(ptr noundef nonnull align 4 dereferenceable(4) %this) unnamed_addr #0 comdat align 2 {
entry:
  %this.addr = alloca ptr, align 8, addrspace(5)
  %this.addr.ascast = addrspacecast ptr addrspace(5) %this.addr to ptr
  store ptr %this, ptr %this.addr.ascast, align 8
  %0 = load ptr, ptr %this.addr.ascast, align 8
  call void @_ZN5case31QC2Ev(ptr noundef nonnull align 4 dereferenceable(4) %0) #3
  ret void
}

define dso_local void @_ZN5case41fEi(i32 noundef %n) #0 {
entry:
  %n.addr = alloca i32, align 4, addrspace(5)
  %n.addr.ascast = addrspacecast ptr addrspace(5) %n.addr to ptr
  store i32 %n, ptr %n.addr.ascast, align 4
  %0 = load i32, ptr %n.addr.ascast, align 4
  %1 = sext i32 %0 to i64
  %2 = icmp ult i64 %1, 4
  %3 = select i1 %2, i64 -1, i64 %1
  %4 = call noalias noundef nonnull ptr @_Znam(i64 noundef %3) #1
  call void @llvm.memcpy.p0.p0.i64(ptr align 1 %4, ptr align 1 addrspacecast (ptr addrspace(4) @.str to ptr), i64 4, i1 false)
  %5 = getelementptr inbounds i8, ptr %4, i64 4
  %6 = sub i64 %3, 4
  call void @llvm.memset.p0.i64(ptr align 1 %5, i8 0, i64 %6, i1 false)
  %7 = call noalias noundef nonnull ptr @_Znam(i64 noundef 8) #1
  call void @llvm.memcpy.p0.p0.i64(ptr align 1 %7, ptr align 1 addrspacecast (ptr addrspace(4) @.str.1 to ptr), i64 8, i1 false)
  %8 = getelementptr inbounds i8, ptr %7, i64 8
  %9 = call noalias noundef nonnull ptr @_Znam(i64 noundef 4) #1
  call void @llvm.memcpy.p0.p0.i64(ptr align 1 %9, ptr align 1 addrspacecast (ptr addrspace(4) @.str to ptr), i64 4, i1 false)
  %10 = getelementptr inbounds i8, ptr %9, i64 4
  ret void
}

define linkonce_odr void @_ZN5case31QC2Ev(ptr noundef nonnull align 4 dereferenceable(4) %this) unnamed_addr #0 comdat align 2 {
entry:
  %this.addr = alloca ptr, align 8, addrspace(5)
  %this.addr.ascast = addrspacecast ptr addrspace(5) %this.addr to ptr
  store ptr %this, ptr %this.addr.ascast, align 8
  %0 = load ptr, ptr %this.addr.ascast, align 8
  %1 = getelementptr inbounds nuw %"struct.case3::Q", ptr %0, i32 0, i32 0
  store i32 1, ptr %1, align 4
  ret void
}

attributes #0 = { convergent mustprogress noinline nounwind optnone }
attributes #1 = { builtin convergent nounwind allocsize(0) }
attributes #2 = { builtin convergent nounwind }
attributes #3 = { convergent nounwind }
attributes #4 = { convergent nobuiltin nounwind allocsize(0) }
attributes #5 = { convergent nobuiltin nounwind }
attributes #6 = { convergent nounwind }
