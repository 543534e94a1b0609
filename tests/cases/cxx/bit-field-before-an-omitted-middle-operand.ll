%struct.Flags = type { i8, i32 }

define dso_local noundef i32 @_Z6eitherR5Flags(ptr noundef nonnull align 4 dereferenceable(8) %f) #0 {
entry:
  %f.addr = alloca ptr, align 8, addrspace(5)
  %f.addr.ascast = addrspacecast ptr addrspace(5) %f.addr to ptr
  store ptr %f, ptr %f.addr.ascast, align 8
  %0 = load ptr, ptr %f.addr.ascast, align 8, !nonnull !0, !align !1
  %1 = load i8, ptr %0, align 4
  %2 = ashr i8 %1, 3
  %3 = sext i8 %2 to i32
  %4 = icmp ne i32 %3, 0
  br i1 %4, label %cond.true, label %cond.false
cond.true:
  %5 = load i8, ptr %0, align 4
  %6 = ashr i8 %5, 3
  %7 = sext i8 %6 to i32
  br label %cond.end
cond.false:
  %8 = load ptr, ptr %f.addr.ascast, align 8, !nonnull !0, !align !1
  %9 = getelementptr inbounds nuw %struct.Flags, ptr %8, i32 0, i32 1
  %10 = load i32, ptr %9, align 4
  br label %cond.end
cond.end:
  %11 = phi i32 [ %7, %cond.true ], [ %10, %cond.false ]
  ret i32 %11
}

attributes #0 = { convergent mustprogress noinline nounwind optnone }
!0 = !{}
!1 = !{i64 4}
