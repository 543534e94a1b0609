$_Z5sleepILi128EEvv = comdat any

define dso_local void @_Z4callv() #0 {
entry:
  call void @_Z5sleepILi128EEvv() #1
  ret void
}

define linkonce_odr void @_Z5sleepILi128EEvv() #0 comdat {
entry:
  call void @llvm.amdgcn.s.sleep(i32 2)
  ret void
}

attributes #0 = { convergent mustprogress noinline nounwind optnone }
attributes #1 = { convergent nounwind }
