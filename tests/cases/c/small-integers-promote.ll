define dso_local noundef i32 @_Z10differencehs(i8 noundef zeroext %a, i16 noundef signext %b) #0 {
entry:
  %a.addr = alloca i8, align 1, addrspace(5)
  %b.addr = alloca i16, align 2, addrspace(5)
  %a.addr.ascast = addrspacecast ptr addrspace(5) %a.addr to ptr
  %b.addr.ascast = addrspacecast ptr addrspace(5) %b.addr to ptr
  store i8 %a, ptr %a.addr.ascast, align 1
  store i16 %b, ptr %b.addr.ascast, align 2
  %0 = load i8, ptr %a.addr.ascast, align 1
  %1 = zext i8 %0 to i32
  %2 = load i16, ptr %b.addr.ascast, align 2
  %3 = sext i16 %2 to i32
  %4 = sub nsw i32 %1, %3
  ret i32 %4
}

attributes #0 = { convergent mustprogress noinline nounwind optnone }
