define dso_local void @_Z4callv() #0 {
entry:
  call void @_Z5storeITk4WidedEvT_(double noundef 1.000000e+00) #1
  call void @_Z5storeIfEvT_(float noundef 1.000000e+00) #1
  ret void
}
declare void @_Z5storeITk4WidedEvT_(double noundef) #2
declare void @_Z5storeIfEvT_(float noundef) #2

attributes #0 = { convergent mustprogress noinline nounwind optnone }
attributes #1 = { convergent nounwind }
attributes #2 = { convergent nounwind }
