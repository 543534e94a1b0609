define dso_local noundef i64 @_Z9high_halfm(i64 noundef %a) #0 {
entry:
  %a.addr = alloca i64, align 8, addrspace(5)
  %a.addr.ascast = addrspacecast ptr addrspace(5) %a.addr to ptr
  store i64 %a, ptr %a.addr.ascast, align 8
  %0 = load i64, ptr %a.addr.ascast, align 8
  %1 = zext i64 %0 to i128
  %2 = load i64, ptr %a.addr.ascast, align 8
  %3 = zext i64 %2 to i128
  %4 = mul i128 %1, %3
  %5 = lshr i128 %4, 64
  %6 = trunc i128 %5 to i64
  ret i64 %6
}

attributes #0 = { convergent mustprogress noinline nounwind optnone }
