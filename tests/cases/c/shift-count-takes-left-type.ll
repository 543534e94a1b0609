define dso_local noundef i64 @_Z5shiftlc(i64 noundef %value, i8 noundef signext %count) #0 {
entry:
  %value.addr = alloca i64, align 8, addrspace(5)
  %count.addr = alloca i8, align 1, addrspace(5)
  %value.addr.ascast = addrspacecast ptr addrspace(5) %value.addr to ptr
  %count.addr.ascast = addrspacecast ptr addrspace(5) %count.addr to ptr
  store i64 %value, ptr %value.addr.ascast, align 8
  store i8 %count, ptr %count.addr.ascast, align 1
  %0 = load i64, ptr %value.addr.ascast, align 8
  %1 = load i8, ptr %count.addr.ascast, align 1
  %2 = sext i8 %1 to i32
  %3 = zext i32 %2 to i64
  %4 = ashr i64 %0, %3
  ret i64 %4
}

attributes #0 = { convergent mustprogress noinline nounwind optnone }
