%struct.anon = type { i8, i8 }
%union.anon = type { i32 }
%struct.A = type { i32, float, %union.anon }

define dso_local noundef i32 @_Z1fR1APS_P1CMS_i(ptr noundef nonnull align 4 dereferenceable(12) %a, ptr noundef %p, ptr noundef %c, i64 %m) #0 {
entry:
  %a.addr = alloca ptr, align 8, addrspace(5)
  %p.addr = alloca ptr, align 8, addrspace(5)
  %c.addr = alloca ptr, align 8, addrspace(5)
  %m.addr = alloca i64, align 8, addrspace(5)
  %q = alloca i64, align 8, addrspace(5)
  %ref.tmp = alloca %struct.A, align 4, addrspace(5)
  %a.addr.ascast = addrspacecast ptr addrspace(5) %a.addr to ptr
  %p.addr.ascast = addrspacecast ptr addrspace(5) %p.addr to ptr
  %c.addr.ascast = addrspacecast ptr addrspace(5) %c.addr to ptr
  %m.addr.ascast = addrspacecast ptr addrspace(5) %m.addr to ptr
  %q.ascast = addrspacecast ptr addrspace(5) %q to ptr
  %ref.tmp.ascast = addrspacecast ptr addrspace(5) %ref.tmp to ptr
  store ptr %a, ptr %a.addr.ascast, align 8
  store ptr %p, ptr %p.addr.ascast, align 8
  store ptr %c, ptr %c.addr.ascast, align 8
  store i64 %m, ptr %m.addr.ascast, align 8
  store i64 0, ptr %q.ascast, align 8
  store i64 -1, ptr %q.ascast, align 8
  %0 = load i64, ptr %m.addr.ascast, align 8
  store i64 %0, ptr %q.ascast, align 8
  %1 = load ptr, ptr %a.addr.ascast, align 8, !nonnull !0, !align !1
  %2 = load i64, ptr %q.ascast, align 8
  %3 = getelementptr inbounds i8, ptr %1, i64 %2
  store i32 1, ptr %3, align 4
  %4 = load ptr, ptr %p.addr.ascast, align 8
  %5 = load i64, ptr %m.addr.ascast, align 8
  %6 = getelementptr inbounds i8, ptr %4, i64 %5
  %7 = load i32, ptr %6, align 4
  %8 = load ptr, ptr %c.addr.ascast, align 8
  %9 = icmp eq ptr %8, null
  br i1 %9, label %cast.end, label %cast.notnull
cast.notnull:
  %10 = getelementptr inbounds i8, ptr %8, i64 16
  br label %cast.end
cast.end:
  %11 = phi ptr [ %10, %cast.notnull ], [ null, %entry ]
  %12 = load i64, ptr %m.addr.ascast, align 8
  %13 = getelementptr inbounds i8, ptr %11, i64 %12
  %14 = load i32, ptr %13, align 4
  %15 = add nsw i32 %7, %14
  %16 = load ptr, ptr %c.addr.ascast, align 8
  %17 = getelementptr inbounds i8, ptr %16, i64 16
  %18 = load i64, ptr %m.addr.ascast, align 8
  %19 = getelementptr inbounds i8, ptr %17, i64 %18
  %20 = load i32, ptr %19, align 4
  %21 = add nsw i32 %15, %20
  call void @llvm.memset.p0.i64(ptr align 4 %ref.tmp.ascast, i8 0, i64 12, i1 false)
  %22 = load i64, ptr %m.addr.ascast, align 8
  %23 = getelementptr inbounds i8, ptr %ref.tmp.ascast, i64 %22
  %24 = load i32, ptr %23, align 4
  %25 = add nsw i32 %21, %24
  ret i32 %25
}

define dso_local i64 @_Z1gv() #0 {
entry:
  ret i64 9
}

define dso_local noundef zeroext i1 @_Z1hM1AiM1Ci(i64 %m, i64 %n) #0 {
entry:
  %retval = alloca i1, align 1, addrspace(5)
  %m.addr = alloca i64, align 8, addrspace(5)
  %n.addr = alloca i64, align 8, addrspace(5)
  %m.addr.ascast = addrspacecast ptr addrspace(5) %m.addr to ptr
  %n.addr.ascast = addrspacecast ptr addrspace(5) %n.addr to ptr
  store i64 %m, ptr %m.addr.ascast, align 8
  store i64 %n, ptr %n.addr.ascast, align 8
  %0 = load i64, ptr %m.addr.ascast, align 8
  %1 = icmp ne i64 %0, -1
  br i1 %1, label %if.then, label %if.end
if.then:
  %2 = load i64, ptr %n.addr.ascast, align 8
  %3 = icmp ne i64 %2, -1
  %4 = xor i1 %3, true
  store i1 %4, ptr addrspace(5) %retval, align 1
  br label %return
if.end:
  %5 = load i64, ptr %m.addr.ascast, align 8
  %6 = add nsw i64 %5, 16
  %7 = icmp eq i64 %5, -1
  %8 = select i1 %7, i64 %5, i64 %6
  %9 = load i64, ptr %n.addr.ascast, align 8
  %10 = icmp eq i64 %8, %9
  br i1 %10, label %lor.end, label %lor.lhs.false
lor.lhs.false:
  %11 = load i64, ptr %m.addr.ascast, align 8
  %12 = icmp ne i64 %11, -1
  br i1 %12, label %lor.end, label %lor.rhs
lor.rhs:
  %13 = load i64, ptr %m.addr.ascast, align 8
  %14 = icmp eq i64 -1, %13
  br label %lor.end
lor.end:
  %15 = phi i1 [ true, %lor.lhs.false ], [ true, %if.end ], [ %14, %lor.rhs ]
  store i1 %15, ptr addrspace(5) %retval, align 1
  br label %return
return:
  %16 = load i1, ptr addrspace(5) %retval, align 1
  ret i1 %16
}

define dso_local i64 @_Z1iM1Ci(i64 %n) #0 {
entry:
  %n.addr = alloca i64, align 8, addrspace(5)
  %k = alloca i64, align 8, addrspace(5)
  %z = alloca i64, align 8, addrspace(5)
  %n.addr.ascast = addrspacecast ptr addrspace(5) %n.addr to ptr
  %k.ascast = addrspacecast ptr addrspace(5) %k to ptr
  %z.ascast = addrspacecast ptr addrspace(5) %z to ptr
  store i64 %n, ptr %n.addr.ascast, align 8
  store i64 16, ptr %k.ascast, align 8
  %0 = load i64, ptr %k.ascast, align 8
  store i64 %0, ptr %z.ascast, align 8
  %1 = load i64, ptr %n.addr.ascast, align 8
  %2 = sub nsw i64 %1, 16
  %3 = icmp eq i64 %1, -1
  %4 = select i1 %3, i64 %1, i64 %2
  ret i64 %4
}

define dso_local i64 @_Z1jM1Ai(i64 %m) #0 {
entry:
  %m.addr = alloca i64, align 8, addrspace(5)
  %m.addr.ascast = addrspacecast ptr addrspace(5) %m.addr to ptr
  store i64 %m, ptr %m.addr.ascast, align 8
  %0 = load i64, ptr %m.addr.ascast, align 8
  ret i64 %0
}

attributes #0 = { convergent mustprogress noinline nounwind optnone }
!0 = !{}
!1 = !{i64 4}
