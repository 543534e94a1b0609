@wide = addrspace(1) externally_initialized global [2 x i128] [i128 -2, i128 3], align 8

define dso_local noundef signext i7 @_Z3sumDB7_DU4_PS_(i7 noundef signext %a, i4 noundef zeroext %b, ptr noundef %c) #0 {
entry:
  %a.addr = alloca i8, align 1, addrspace(5)
  %b.addr = alloca i8, align 1, addrspace(5)
  %c.addr = alloca ptr, align 8, addrspace(5)
  %a.addr.ascast = addrspacecast ptr addrspace(5) %a.addr to ptr
  %b.addr.ascast = addrspacecast ptr addrspace(5) %b.addr to ptr
  %c.addr.ascast = addrspacecast ptr addrspace(5) %c.addr to ptr
  %0 = sext i7 %a to i8
  store i8 %0, ptr %a.addr.ascast, align 1
  %1 = zext i4 %b to i8
  store i8 %1, ptr %b.addr.ascast, align 1
  store ptr %c, ptr %c.addr.ascast, align 8
  %2 = load i8, ptr %a.addr.ascast, align 1
  %3 = trunc i8 %2 to i7
  %4 = add nsw i7 %3, 1
  %5 = sext i7 %4 to i8
  store i8 %5, ptr %a.addr.ascast, align 1
  %6 = load i8, ptr %a.addr.ascast, align 1
  %7 = trunc i8 %6 to i7
  %8 = load i8, ptr %b.addr.ascast, align 1
  %9 = trunc i8 %8 to i4
  %10 = zext i4 %9 to i7
  %11 = add nsw i7 %7, %10
  %12 = load ptr, ptr %c.addr.ascast, align 8
  %13 = load i8, ptr %12, align 1
  %14 = trunc i8 %13 to i7
  %15 = add nsw i7 %11, %14
  ret i7 %15
}

define dso_local noundef <4 x i8> @_Z5twiceDv4_DB8_(<4 x i8> noundef %lanes) #0 {
entry:
  %lanes.addr = alloca <4 x i8>, align 4, addrspace(5)
  %lanes.addr.ascast = addrspacecast ptr addrspace(5) %lanes.addr to ptr
  store <4 x i8> %lanes, ptr %lanes.addr.ascast, align 4
  %0 = load <4 x i8>, ptr %lanes.addr.ascast, align 4
  %1 = load <4 x i8>, ptr %lanes.addr.ascast, align 4
  %2 = add <4 x i8> %0, %1
  ret <4 x i8> %2
}

attributes #0 = { convergent mustprogress noinline nounwind optnone }
