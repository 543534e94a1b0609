$_Z5widthILi7EEiDBT__DUplT_Li1E_ = comdat any

define dso_local noundef i32 @_Z3usei(i32 noundef %number) #0 {
entry:
  %number.addr = alloca i32, align 4, addrspace(5)
  %lowest = alloca i8, align 1, addrspace(5)
  %number.addr.ascast = addrspacecast ptr addrspace(5) %number.addr to ptr
  %lowest.ascast = addrspacecast ptr addrspace(5) %lowest to ptr
  store i32 %number, ptr %number.addr.ascast, align 4
  %0 = load i32, ptr %number.addr.ascast, align 4
  %1 = trunc i32 %0 to i1
  %2 = zext i1 %1 to i8
  store i8 %2, ptr %lowest.ascast, align 1
  %3 = load i8, ptr %lowest.ascast, align 1
  %4 = icmp ne i8 %3, 0
  %5 = zext i1 %4 to i8
  %6 = call noundef i32 @_Z5widthILi7EEiDBT__DUplT_Li1E_(i7 noundef signext 1, i8 noundef zeroext %5) #1
  ret i32 %6
}

define linkonce_odr noundef i32 @_Z5widthILi7EEiDBT__DUplT_Li1E_(i7 noundef signext %unnamed, i8 noundef zeroext %unnamed.1) #0 comdat {
entry:
  %unnamed.addr = alloca i8, align 1, addrspace(5)
  %unnamed.addr.1 = alloca i8, align 1, addrspace(5)
  %unnamed.addr.ascast = addrspacecast ptr addrspace(5) %unnamed.addr to ptr
  %unnamed.addr.6.ascast = addrspacecast ptr addrspace(5) %unnamed.addr.1 to ptr
  %0 = sext i7 %unnamed to i8
  store i8 %0, ptr %unnamed.addr.ascast, align 1
  store i8 %unnamed.1, ptr %unnamed.addr.6.ascast, align 1
  ret i32 7
}

attributes #0 = { convergent mustprogress noinline nounwind optnone }
attributes #1 = { convergent nounwind }
