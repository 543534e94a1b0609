define dso_local noundef i64 @_Z5widenbh(i1 noundef zeroext %b, i8 noundef zeroext %c) #0 {
entry:
  %b.addr = alloca i8, align 1, addrspace(5)
  %c.addr = alloca i8, align 1, addrspace(5)
  %b.addr.ascast = addrspacecast ptr addrspace(5) %b.addr to ptr
  %c.addr.ascast = addrspacecast ptr addrspace(5) %c.addr to ptr
  %0 = zext i1 %b to i8
  store i8 %0, ptr %b.addr.ascast, align 1
  store i8 %c, ptr %c.addr.ascast, align 1
  %1 = load i8, ptr %b.addr.ascast, align 1
  %2 = icmp ne i8 %1, 0
  br i1 %2, label %cond.true, label %cond.false
cond.true:
  %3 = load i8, ptr %c.addr.ascast, align 1
  %4 = zext i8 %3 to i64
  br label %cond.end
cond.false:
  br label %cond.end
cond.end:
  %5 = phi i64 [ %4, %cond.true ], [ 9, %cond.false ]
  ret i64 %5
}

attributes #0 = { convergent mustprogress noinline nounwind optnone }
