$_Z3runIiEvT_PDOgtstS0_Li1EEFvvE = comdat any

define dso_local void @_Z3usev() #0 {
entry:
  call void @_Z3runIiEvT_PDOgtstS0_Li1EEFvvE(i32 noundef 1, ptr noundef @_Z4taskv) #1
  ret void
}

define linkonce_odr void @_Z3runIiEvT_PDOgtstS0_Li1EEFvvE(i32 noundef %unnamed, ptr noundef %unnamed.1) #0 comdat {
entry:
  %unnamed.addr = alloca i32, align 4, addrspace(5)
  %unnamed.addr.1 = alloca ptr, align 8, addrspace(5)
  %unnamed.addr.ascast = addrspacecast ptr addrspace(5) %unnamed.addr to ptr
  %unnamed.addr.5.ascast = addrspacecast ptr addrspace(5) %unnamed.addr.1 to ptr
  store i32 %unnamed, ptr %unnamed.addr.ascast, align 4
  store ptr %unnamed.1, ptr %unnamed.addr.5.ascast, align 8
  ret void
}
declare void @_Z4taskv() #2

attributes #0 = { convergent mustprogress noinline nounwind optnone }
attributes #1 = { convergent nounwind }
attributes #2 = { convergent nounwind }
