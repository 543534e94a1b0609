%class.anon = type { i8 }
%class.anon.0 = type <{ double, i8, i8, i16, [4 x i8] }>
$_Z4wrapIJEEvcDpT_ = comdat any
$_Z4wrapIJdsEEvcDpT_ = comdat any

define dso_local void @_Z3usev() #0 {
entry:
  call void @_Z4wrapIJEEvcDpT_(i8 noundef signext 97) #1
  call void @_Z4wrapIJdsEEvcDpT_(i8 noundef signext 97, double noundef 1.000000e+00, i16 noundef signext 2) #1
  ret void
}

define linkonce_odr void @_Z4wrapIJEEvcDpT_(i8 noundef signext %tag) #0 comdat {
entry:
  %tag.addr = alloca i8, align 1, addrspace(5)
  %f = alloca %class.anon, align 1, addrspace(5)
  %tag.addr.ascast = addrspacecast ptr addrspace(5) %tag.addr to ptr
  %f.ascast = addrspacecast ptr addrspace(5) %f to ptr
  store i8 %tag, ptr %tag.addr.ascast, align 1
  ret void
}

define linkonce_odr void @_Z4wrapIJdsEEvcDpT_(i8 noundef signext %tag, double noundef %items, i16 noundef signext %items.1) #0 comdat {
entry:
  %tag.addr = alloca i8, align 1, addrspace(5)
  %items.addr = alloca double, align 8, addrspace(5)
  %items.addr.1 = alloca i16, align 2, addrspace(5)
  %f = alloca %class.anon.0, align 8, addrspace(5)
  %tag.addr.ascast = addrspacecast ptr addrspace(5) %tag.addr to ptr
  %items.addr.ascast = addrspacecast ptr addrspace(5) %items.addr to ptr
  %items.addr.6.ascast = addrspacecast ptr addrspace(5) %items.addr.1 to ptr
  %f.ascast = addrspacecast ptr addrspace(5) %f to ptr
  store i8 %tag, ptr %tag.addr.ascast, align 1
  store double %items, ptr %items.addr.ascast, align 8
  store i16 %items.1, ptr %items.addr.6.ascast, align 2
  %0 = getelementptr inbounds nuw %class.anon.0, ptr %f.ascast, i32 0, i32 0
  %1 = load double, ptr %items.addr.ascast, align 8
  store double %1, ptr %0, align 8
  %2 = getelementptr inbounds nuw %class.anon.0, ptr %f.ascast, i32 0, i32 1
  %3 = load i8, ptr %tag.addr.ascast, align 1
  store i8 %3, ptr %2, align 8
  %4 = getelementptr inbounds nuw %class.anon.0, ptr %f.ascast, i32 0, i32 3
  %5 = load i16, ptr %items.addr.6.ascast, align 2
  store i16 %5, ptr %4, align 2
  ret void
}

attributes #0 = { convergent mustprogress noinline nounwind optnone }
attributes #1 = { convergent nounwind }
