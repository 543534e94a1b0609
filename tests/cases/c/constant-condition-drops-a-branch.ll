define dso_local void @_Z6choosev() #0 {
entry:
  call void @_Z5takenv() #1
  ret void
}
declare void @_Z5takenv() #2

attributes #0 = { convergent mustprogress noinline nounwind optnone }
attributes #1 = { convergent nounwind }
attributes #2 = { convergent nounwind }
