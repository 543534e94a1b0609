@all = addrspace(1) externally_initialized global <2 x i16> splat (i16 -1), align 4

define dso_local noundef <2 x float> @_Z9convertedb(i1 noundef zeroext %b) #0 {
entry:
  %b.addr = alloca i8, align 1, addrspace(5)
  %b.addr.ascast = addrspacecast ptr addrspace(5) %b.addr to ptr
  %0 = zext i1 %b to i8
  store i8 %0, ptr %b.addr.ascast, align 1
  %1 = load i8, ptr %b.addr.ascast, align 1
  %2 = icmp ne i8 %1, 0
  %3 = sext i1 %2 to i32
  %4 = sitofp contract i32 %3 to float
  %5 = insertelement <2 x float> poison, float %4, i64 0
  %6 = shufflevector <2 x float> %5, <2 x float> poison, <2 x i32> zeroinitializer
  ret <2 x float> %6
}

define dso_local noundef <2 x i16> @_Z4castb(i1 noundef zeroext %b) #0 {
entry:
  %b.addr = alloca i8, align 1, addrspace(5)
  %b.addr.ascast = addrspacecast ptr addrspace(5) %b.addr to ptr
  %0 = zext i1 %b to i8
  store i8 %0, ptr %b.addr.ascast, align 1
  %1 = load i8, ptr %b.addr.ascast, align 1
  %2 = icmp ne i8 %1, 0
  %3 = sext i1 %2 to i16
  %4 = insertelement <2 x i16> poison, i16 %3, i64 0
  %5 = shufflevector <2 x i16> %4, <2 x i16> poison, <2 x i32> zeroinitializer
  %6 = load i8, ptr %b.addr.ascast, align 1
  %7 = icmp ne i8 %6, 0
  %8 = zext i1 %7 to i16
  %9 = insertelement <2 x i16> poison, i16 %8, i64 0
  %10 = shufflevector <2 x i16> %9, <2 x i16> poison, <2 x i32> zeroinitializer
  %11 = add <2 x i16> %5, %10
  ret <2 x i16> %11
}

attributes #0 = { convergent mustprogress noinline nounwind optnone }
