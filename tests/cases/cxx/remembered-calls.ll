define dso_local noundef i32 @_Z5modesv() #0 {
entry:
  ret i32 1
}

attributes #0 = { convergent mustprogress noinline nounwind optnone }
