%struct.Pool = type { i8 }
%struct.K = type { i8 }
%struct.O = type { i32 }
%struct.L = type { [32 x i8] }

define dso_local void @_Z1fi4Pool1KPv(i32 noundef %n, ptr noundef %q) #0 {
entry:
  %p = alloca %struct.Pool, align 1, addrspace(5)
  %k = alloca %struct.K, align 1, addrspace(5)
  %n.addr = alloca i32, align 4, addrspace(5)
  %q.addr = alloca ptr, align 8, addrspace(5)
  %n.addr.ascast = addrspacecast ptr addrspace(5) %n.addr to ptr
  %q.addr.ascast = addrspacecast ptr addrspace(5) %q.addr to ptr
  store i32 %n, ptr %n.addr.ascast, align 4
  %0 = addrspacecast ptr addrspace(5) %p to ptr
  %1 = addrspacecast ptr addrspace(5) %k to ptr
  store ptr %q, ptr %q.addr.ascast, align 8
  %2 = call noundef ptr @_ZN1OnwEmif(i64 noundef 4, i32 noundef 1, float noundef 1.000000e+00) #1
  %3 = icmp eq ptr %2, null
  br i1 %3, label %delete.end, label %delete.notnull
delete.notnull:
  call void @_ZN1OdlEPv(ptr noundef %2) #1
  br label %delete.end
delete.end:
  %4 = load i32, ptr %n.addr.ascast, align 4
  %5 = sext i32 %4 to i64
  %6 = call { i64, i1 } @llvm.umul.with.overflow.i64(i64 %5, i64 4)
  %7 = extractvalue { i64, i1 } %6, 1
  %8 = extractvalue { i64, i1 } %6, 0
  %9 = call { i64, i1 } @llvm.uadd.with.overflow.i64(i64 %8, i64 8)
  %10 = extractvalue { i64, i1 } %9, 1
  %11 = or i1 %7, %10
  %12 = extractvalue { i64, i1 } %9, 0
  %13 = select i1 %11, i64 -1, i64 %12
  %14 = call noundef ptr @_ZN1OnaEm(i64 noundef %13) #1
  %15 = icmp eq ptr %14, null
  br i1 %15, label %new.cont, label %new.notnull
new.notnull:
  store i64 %5, ptr %14, align 8
  %16 = getelementptr inbounds i8, ptr %14, i64 8
  br label %new.cont
new.cont:
  %17 = phi ptr [ %16, %new.notnull ], [ null, %delete.end ]
  %18 = icmp eq ptr %17, null
  br i1 %18, label %delete.end.1, label %delete.notnull.1
delete.notnull.1:
  %19 = getelementptr inbounds i8, ptr %17, i64 -8
  %20 = load i64, ptr %19, align 4
  %21 = mul i64 4, %20
  %22 = add i64 %21, 8
  call void @_ZN1OdaEPvm(ptr noundef %19, i64 noundef %22) #1
  br label %delete.end.1
delete.end.1:
  %23 = load i32, ptr %n.addr.ascast, align 4
  %24 = sext i32 %23 to i64
  %25 = call { i64, i1 } @llvm.umul.with.overflow.i64(i64 %24, i64 4)
  %26 = extractvalue { i64, i1 } %25, 1
  %27 = extractvalue { i64, i1 } %25, 0
  %28 = call { i64, i1 } @llvm.uadd.with.overflow.i64(i64 %27, i64 8)
  %29 = extractvalue { i64, i1 } %28, 1
  %30 = or i1 %26, %29
  %31 = extractvalue { i64, i1 } %28, 0
  %32 = select i1 %30, i64 -1, i64 %31
  %33 = call noalias noundef nonnull ptr @_Znam(i64 noundef %32) #2
  store i64 %24, ptr %33, align 8
  %34 = getelementptr inbounds i8, ptr %33, i64 8
  %35 = icmp eq ptr %34, null
  br i1 %35, label %delete.end.2, label %delete.notnull.2
delete.notnull.2:
  %36 = getelementptr inbounds i8, ptr %34, i64 -8
  %37 = load i64, ptr %36, align 4
  %38 = mul i64 4, %37
  %39 = add i64 %38, 8
  call void @_ZdaPvm(ptr noundef %36, i64 noundef %39) #3
  br label %delete.end.2
delete.end.2:
  %40 = call noundef ptr @_ZN1LnwEm(i64 noundef 32) #1
  %41 = icmp eq ptr %40, null
  br i1 %41, label %delete.end.3, label %delete.notnull.3
delete.notnull.3:
  call void @_ZN1LdlEPvSt11align_val_t(ptr noundef %40, i64 noundef 32) #1
  br label %delete.end.3
delete.end.3:
  %42 = call noundef ptr @_ZN1LnaEmSt11align_val_t(i64 noundef 64, i64 noundef 32) #1
  %43 = call noundef ptr @_ZnwIdEPvmR4PoolT_(i64 noundef 4, ptr noundef nonnull align 1 dereferenceable(1) %0, double noundef 1.000000e+00) #1
  %44 = call noundef ptr @_ZN1KcvP1CEv(ptr noundef nonnull align 1 dereferenceable(1) %1) #1
  %45 = icmp eq ptr %44, null
  br i1 %45, label %delete.end.4, label %delete.notnull.4
delete.notnull.4:
  call void @_ZN1CD1Ev(ptr noundef nonnull align 4 dead_on_return(4) dereferenceable(4) %44) #1
  call void @_ZdlPvm(ptr noundef %44, i64 noundef 4) #3
  br label %delete.end.4
delete.end.4:
  ret void
}
declare noundef ptr @_ZN1OnwEmif(i64 noundef, i32 noundef, float noundef) #4
declare void @_ZN1OdlEPv(ptr noundef) #4
declare noundef ptr @_ZN1OnaEm(i64 noundef) #4
declare void @_ZN1OdaEPvm(ptr noundef, i64 noundef) #4
declare noundef nonnull ptr @_Znam(i64 noundef) #5
declare void @_ZdaPvm(ptr noundef, i64 noundef) #6
declare noundef ptr @_ZN1LnwEm(i64 noundef) #4
declare void @_ZN1LdlEPvSt11align_val_t(ptr noundef, i64 noundef) #4
declare noundef ptr @_ZN1LnaEmSt11align_val_t(i64 noundef, i64 noundef) #4
declare noundef ptr @_ZnwIdEPvmR4PoolT_(i64 noundef, ptr noundef nonnull align 1 dereferenceable(1), double noundef) #4
declare noundef ptr @_ZN1KcvP1CEv(ptr noundef nonnull align 1 dereferenceable(1)) #4
declare void @_ZN1CD1Ev(ptr noundef nonnull align 4 dead_on_return(4) dereferenceable(4)) unnamed_addr #4
declare void @_ZdlPvm(ptr noundef, i64 noundef) #6

attributes #0 = { convergent mustprogress noinline nounwind optnone }
attributes #1 = { convergent nounwind }
attributes #2 = { builtin convergent nounwind allocsize(0) }
attributes #3 = { builtin convergent nounwind }
attributes #4 = { convergent nounwind }
attributes #5 = { convergent nobuiltin nounwind allocsize(0) }
attributes #6 = { convergent nobuiltin nounwind }
