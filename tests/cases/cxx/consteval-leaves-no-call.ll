define dso_local noundef i32 @_Z5shiftv() #0 {
entry:
  ret i32 6
}

attributes #0 = { convergent mustprogress noinline nounwind optnone }
