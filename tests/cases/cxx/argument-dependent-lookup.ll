define dso_local void @_Z4callv() #0 {
entry:
  call void @_ZN5tiles4loadENS_4KindE(i32 noundef 0) #1
  ret void
}
declare void @_ZN5tiles4loadENS_4KindE(i32 noundef) #2

attributes #0 = { convergent mustprogress noinline nounwind optnone }
attributes #1 = { convergent nounwind }
attributes #2 = { convergent nounwind }
