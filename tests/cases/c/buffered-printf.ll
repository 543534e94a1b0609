@.str = private unnamed_addr addrspace(4) constant [13 x i8] c"%d %f %s %s\0A\00", align 1
@.str.1 = private unnamed_addr addrspace(4) constant [6 x i8] c"fixed\00", align 1

define dso_local noundef i32 @_Z8constantidPKc(i32 noundef %n, double noundef %x, ptr noundef %name) #0 {
entry:
  %n.addr = alloca i32, align 4, addrspace(5)
  %x.addr = alloca double, align 8, addrspace(5)
  %name.addr = alloca ptr, align 8, addrspace(5)
  %n.addr.ascast = addrspacecast ptr addrspace(5) %n.addr to ptr
  %x.addr.ascast = addrspacecast ptr addrspace(5) %x.addr to ptr
  %name.addr.ascast = addrspacecast ptr addrspace(5) %name.addr to ptr
  store i32 %n, ptr %n.addr.ascast, align 4
  store double %x, ptr %x.addr.ascast, align 8
  store ptr %name, ptr %name.addr.ascast, align 8
  %0 = load i32, ptr %n.addr.ascast, align 4
  %1 = load double, ptr %x.addr.ascast, align 8
  %2 = load ptr, ptr %name.addr.ascast, align 8
  %3 = icmp eq ptr %2, null
  br i1 %3, label %strlen.join, label %strlen.while
strlen.while:
  %4 = phi ptr [ %2, %entry ], [ %5, %strlen.while ]
  %5 = getelementptr i8, ptr %4, i64 1
  %6 = load i8, ptr %4, align 1
  %7 = icmp eq i8 %6, 0
  br i1 %7, label %strlen.while.done, label %strlen.while
strlen.while.done:
  %8 = ptrtoaddr ptr %4 to i64
  %9 = ptrtoaddr ptr %2 to i64
  %10 = sub i64 %8, %9
  %11 = add i64 %10, 1
  br label %strlen.join
strlen.join:
  %12 = phi i64 [ %11, %strlen.while.done ], [ 0, %entry ]
  %13 = add i64 %12, 7
  %14 = and i64 %13, 4294967288
  %15 = add i64 %14, 36
  %16 = trunc i64 %15 to i32
  %17 = call ptr addrspace(1) @__printf_alloc(i32 %16)
  %18 = icmp ne ptr addrspace(1) %17, null
  br i1 %18, label %argpush.block, label %end.block
end.block:
  %19 = xor i1 %18, true
  %20 = sext i1 %19 to i32
  ret i32 %20
argpush.block:
  %21 = shl i32 %16, 2
  %22 = or i32 %21, 2
  store i32 %22, ptr addrspace(1) %17, align 4
  %23 = getelementptr inbounds i8, ptr addrspace(1) %17, i32 4
  store i64 -7730606518975387163, ptr addrspace(1) %23, align 8
  %24 = getelementptr inbounds i8, ptr addrspace(1) %23, i32 8
  %25 = zext i32 %0 to i64
  store i64 %25, ptr addrspace(1) %24, align 8
  %26 = getelementptr inbounds i8, ptr addrspace(1) %24, i32 8
  store double %1, ptr addrspace(1) %26, align 8
  %27 = getelementptr inbounds i8, ptr addrspace(1) %26, i32 8
  call void @llvm.memcpy.p1.p0.i64(ptr addrspace(1) align 1 %27, ptr align 1 %2, i64 %12, i1 false)
  %28 = getelementptr inbounds i8, ptr addrspace(1) %27, i64 %14
  store i32 1702390118, ptr addrspace(1) %28, align 4
  %29 = getelementptr inbounds i8, ptr addrspace(1) %28, i32 4
  store i32 100, ptr addrspace(1) %29, align 4
  %30 = getelementptr inbounds i8, ptr addrspace(1) %29, i32 4
  br label %end.block
}
declare ptr addrspace(1) @__printf_alloc(i32) #1

define dso_local noundef i32 @_Z7varyingPKcl(ptr noundef %format, i64 noundef %n) #0 {
entry:
  %format.addr = alloca ptr, align 8, addrspace(5)
  %n.addr = alloca i64, align 8, addrspace(5)
  %format.addr.ascast = addrspacecast ptr addrspace(5) %format.addr to ptr
  %n.addr.ascast = addrspacecast ptr addrspace(5) %n.addr to ptr
  store ptr %format, ptr %format.addr.ascast, align 8
  store i64 %n, ptr %n.addr.ascast, align 8
  %0 = load ptr, ptr %format.addr.ascast, align 8
  %1 = load i64, ptr %n.addr.ascast, align 8
  %2 = icmp eq ptr %0, null
  br i1 %2, label %strlen.join, label %strlen.while
strlen.while:
  %3 = phi ptr [ %0, %entry ], [ %4, %strlen.while ]
  %4 = getelementptr i8, ptr %3, i64 1
  %5 = load i8, ptr %3, align 1
  %6 = icmp eq i8 %5, 0
  br i1 %6, label %strlen.while.done, label %strlen.while
strlen.while.done:
  %7 = ptrtoaddr ptr %3 to i64
  %8 = ptrtoaddr ptr %0 to i64
  %9 = sub i64 %7, %8
  %10 = add i64 %9, 1
  br label %strlen.join
strlen.join:
  %11 = phi i64 [ %10, %strlen.while.done ], [ 0, %entry ]
  %12 = add i64 %11, 7
  %13 = and i64 %12, 4294967288
  %14 = add i64 %13, 12
  %15 = trunc i64 %14 to i32
  %16 = call ptr addrspace(1) @__printf_alloc(i32 %15)
  %17 = icmp ne ptr addrspace(1) %16, null
  br i1 %17, label %argpush.block, label %end.block
end.block:
  %18 = xor i1 %17, true
  %19 = sext i1 %18 to i32
  ret i32 %19
argpush.block:
  %20 = shl i32 %15, 2
  store i32 %20, ptr addrspace(1) %16, align 4
  %21 = getelementptr inbounds i8, ptr addrspace(1) %16, i32 4
  call void @llvm.memcpy.p1.p0.i64(ptr addrspace(1) align 1 %21, ptr align 1 %0, i64 %11, i1 false)
  %22 = getelementptr inbounds i8, ptr addrspace(1) %21, i64 %13
  store i64 %1, ptr addrspace(1) %22, align 8
  %23 = getelementptr inbounds i8, ptr addrspace(1) %22, i32 8
  br label %end.block
}

attributes #0 = { convergent mustprogress noinline nounwind optnone }
attributes #1 = { nounwind }
!llvm.printf.fmts = !{!0}
!0 = !{!"0:0:94b75e545a2729e5,%d %f %s %s\0A"}
