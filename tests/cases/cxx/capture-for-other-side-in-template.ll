%class.anon = type { i8 }
%class.anon.0 = type { i32 }
%class.anon.1 = type { i8 }
%class.anon.2 = type { i32 }
$_Z3runIiEvv = comdat any

define dso_local void @_Z3usev() #0 {
entry:
  call void @_Z3runIiEvv() #1
  ret void
}

define linkonce_odr void @_Z3runIiEvv() #0 comdat {
entry:
  %plain = alloca i32, align 4, addrspace(5)
  %dependent = alloca i32, align 4, addrspace(5)
  %a = alloca %class.anon, align 1, addrspace(5)
  %b = alloca %class.anon.0, align 4, addrspace(5)
  %c = alloca %class.anon.1, align 1, addrspace(5)
  %d = alloca %class.anon.2, align 4, addrspace(5)
  %plain.ascast = addrspacecast ptr addrspace(5) %plain to ptr
  %dependent.ascast = addrspacecast ptr addrspace(5) %dependent to ptr
  %a.ascast = addrspacecast ptr addrspace(5) %a to ptr
  %b.ascast = addrspacecast ptr addrspace(5) %b to ptr
  %c.ascast = addrspacecast ptr addrspace(5) %c to ptr
  %d.ascast = addrspacecast ptr addrspace(5) %d to ptr
  store i32 5, ptr %plain.ascast, align 4
  store i32 6, ptr %dependent.ascast, align 4
  %0 = getelementptr inbounds nuw %class.anon.0, ptr %b.ascast, i32 0, i32 0
  store i32 6, ptr %0, align 4
  %1 = getelementptr inbounds nuw %class.anon.2, ptr %d.ascast, i32 0, i32 0
  store i32 6, ptr %1, align 4
  call void @_Z4sizeILi1EEvv() #1
  call void @_Z4sizeILi4EEvv() #1
  call void @_Z4sizeILi1EEvv() #1
  call void @_Z4sizeILi4EEvv() #1
  ret void
}
declare void @_Z4sizeILi1EEvv() #2
declare void @_Z4sizeILi4EEvv() #2

attributes #0 = { convergent mustprogress noinline nounwind optnone }
attributes #1 = { convergent nounwind }
attributes #2 = { convergent nounwind }
