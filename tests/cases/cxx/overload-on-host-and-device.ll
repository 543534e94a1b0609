define dso_local noundef i32 @_Z4sidev() #0 {
entry:
  ret i32 1
}

define dso_local noundef i32 @_Z3askv() #0 {
entry:
  %0 = call noundef i32 @_Z4sidev() #1
  ret i32 %0
}

attributes #0 = { convergent mustprogress noinline nounwind optnone }
attributes #1 = { convergent nounwind }
