%"struct.n::List" = type { i8 }
%"struct.n::Tag" = type { i8 }
$_ZN1n6nestedIJLi1ELi2EEEEiv = comdat any
$_ZN1n6besideITpTniJEEEiv = comdat any
$_ZN1n6besideIJLi1EEEEiv = comdat any
$_ZN1n18through_a_variableIJLi1ELi2EEEEiv = comdat any
$_ZN1n9in_a_castIJLi1EEEEiv = comdat any
$_ZN1n7countedIJLi1EEEEiv = comdat any
$_ZN1n4makeIJiiEEENS_4ListIJDpT_EEES3_ = comdat any

define dso_local amdgpu_kernel void @_Z1kPi(ptr addrspace(1) noundef %p.coerce) #0 {
entry:
  %p = alloca ptr, align 8, addrspace(5)
  %p.addr = alloca ptr, align 8, addrspace(5)
  %p.addr.ascast = addrspacecast ptr addrspace(5) %p.addr to ptr
  store ptr addrspace(1) %p.coerce, ptr addrspace(5) %p, align 8
  %0 = load ptr, ptr addrspace(5) %p, align 8
  store ptr %0, ptr %p.addr.ascast, align 8
  %1 = call noundef i32 @_ZN1n6nestedIJLi1ELi2EEEEiv() #1
  %2 = load ptr, ptr %p.addr.ascast, align 8
  %3 = getelementptr inbounds i32, ptr %2, i64 0
  store i32 %1, ptr %3, align 4
  %4 = call noundef i32 @_ZN1n6besideITpTniJEEEiv() #1
  %5 = load ptr, ptr %p.addr.ascast, align 8
  %6 = getelementptr inbounds i32, ptr %5, i64 1
  store i32 %4, ptr %6, align 4
  %7 = call noundef i32 @_ZN1n6besideIJLi1EEEEiv() #1
  %8 = load ptr, ptr %p.addr.ascast, align 8
  %9 = getelementptr inbounds i32, ptr %8, i64 2
  store i32 %7, ptr %9, align 4
  %10 = call noundef i32 @_ZN1n18through_a_variableIJLi1ELi2EEEEiv() #1
  %11 = load ptr, ptr %p.addr.ascast, align 8
  %12 = getelementptr inbounds i32, ptr %11, i64 3
  store i32 %10, ptr %12, align 4
  %13 = call noundef i32 @_ZN1n9in_a_castIJLi1EEEEiv() #1
  %14 = load ptr, ptr %p.addr.ascast, align 8
  %15 = getelementptr inbounds i32, ptr %14, i64 4
  store i32 %13, ptr %15, align 4
  %16 = call noundef i32 @_ZN1n7countedIJLi1EEEEiv() #1
  %17 = load ptr, ptr %p.addr.ascast, align 8
  %18 = getelementptr inbounds i32, ptr %17, i64 5
  store i32 %16, ptr %18, align 4
  ret void
}

define linkonce_odr noundef i32 @_ZN1n6nestedIJLi1ELi2EEEEiv() #2 comdat {
entry:
  %agg.tmp = alloca %"struct.n::List", align 1, addrspace(5)
  %undef.agg.tmp = alloca %"struct.n::List", align 1, addrspace(5)
  %agg.tmp.ascast = addrspacecast ptr addrspace(5) %agg.tmp to ptr
  %undef.agg.tmp.ascast = addrspacecast ptr addrspace(5) %undef.agg.tmp to ptr
  %0 = addrspacecast ptr %agg.tmp.ascast to ptr addrspace(5)
  call void @_ZN1n4makeIJiiEEENS_4ListIJDpT_EEES3_(i32 noundef 1, i32 noundef 2) #1
  %1 = call noundef i32 @_ZN1n4pickENS_4ListIJiiEEE() #1
  ret i32 %1
}

define linkonce_odr noundef i32 @_ZN1n6besideITpTniJEEEiv() #2 comdat {
entry:
  %agg.tmp = alloca %"struct.n::Tag", align 1, addrspace(5)
  %agg.tmp.ascast = addrspacecast ptr addrspace(5) %agg.tmp to ptr
  %0 = call noundef i32 @_ZN1n4pickENS_3TagE() #1
  ret i32 %0
}

define linkonce_odr noundef i32 @_ZN1n6besideIJLi1EEEEiv() #2 comdat {
entry:
  %agg.tmp = alloca %"struct.n::Tag", align 1, addrspace(5)
  %agg.tmp.ascast = addrspacecast ptr addrspace(5) %agg.tmp to ptr
  %0 = call noundef i32 @_ZN1n4pickENS_3TagEi(i32 noundef 1) #1
  ret i32 %0
}

define linkonce_odr noundef i32 @_ZN1n18through_a_variableIJLi1ELi2EEEEiv() #2 comdat {
entry:
  %list = alloca %"struct.n::List", align 1, addrspace(5)
  %undef.agg.tmp = alloca %"struct.n::List", align 1, addrspace(5)
  %agg.tmp = alloca %"struct.n::List", align 1, addrspace(5)
  %list.ascast = addrspacecast ptr addrspace(5) %list to ptr
  %undef.agg.tmp.ascast = addrspacecast ptr addrspace(5) %undef.agg.tmp to ptr
  %agg.tmp.ascast = addrspacecast ptr addrspace(5) %agg.tmp to ptr
  %0 = addrspacecast ptr %list.ascast to ptr addrspace(5)
  call void @_ZN1n4makeIJiiEEENS_4ListIJDpT_EEES3_(i32 noundef 1, i32 noundef 2) #1
  %1 = call noundef i32 @_ZN1n4pickENS_4ListIJiiEEE() #1
  ret i32 %1
}

define linkonce_odr noundef i32 @_ZN1n9in_a_castIJLi1EEEEiv() #2 comdat {
entry:
  %agg.tmp = alloca %"struct.n::Tag", align 1, addrspace(5)
  %agg.tmp.ascast = addrspacecast ptr addrspace(5) %agg.tmp to ptr
  %0 = load %"struct.n::Tag", ptr %agg.tmp.ascast, align 1
  %1 = call noundef i32 (...) @_ZN1n4pickEz(%"struct.n::Tag" %0, i32 noundef 1) #1
  ret i32 %1
}

define linkonce_odr noundef i32 @_ZN1n7countedIJLi1EEEEiv() #2 comdat {
entry:
  %agg.tmp = alloca %"struct.n::Tag", align 1, addrspace(5)
  %agg.tmp.ascast = addrspacecast ptr addrspace(5) %agg.tmp to ptr
  %0 = load %"struct.n::Tag", ptr %agg.tmp.ascast, align 1
  %1 = call noundef i32 (...) @_ZN1n4pickEz(%"struct.n::Tag" %0, i32 noundef 1) #1
  ret i32 %1
}
declare noundef i32 @_ZN1n4pickENS_4ListIJiiEEE() #3

define linkonce_odr void @_ZN1n4makeIJiiEEENS_4ListIJDpT_EEES3_(i32 noundef %unnamed, i32 noundef %unnamed.1) #2 comdat {
entry:
  %unnamed.addr = alloca i32, align 4, addrspace(5)
  %unnamed.addr.1 = alloca i32, align 4, addrspace(5)
  %unnamed.addr.ascast = addrspacecast ptr addrspace(5) %unnamed.addr to ptr
  %unnamed.addr.5.ascast = addrspacecast ptr addrspace(5) %unnamed.addr.1 to ptr
  store i32 %unnamed, ptr %unnamed.addr.ascast, align 4
  store i32 %unnamed.1, ptr %unnamed.addr.5.ascast, align 4
  ret void
}
declare noundef i32 @_ZN1n4pickENS_3TagE() #3
declare noundef i32 @_ZN1n4pickENS_3TagEi(i32 noundef) #3
declare noundef i32 @_ZN1n4pickEz(...) #3

attributes #0 = { convergent mustprogress noinline norecurse nounwind optnone "amdgpu-flat-work-group-size"="1,1024" }
attributes #1 = { convergent nounwind }
attributes #2 = { convergent mustprogress noinline nounwind optnone }
attributes #3 = { convergent nounwind }
