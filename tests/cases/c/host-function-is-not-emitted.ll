define dso_local noundef i32 @_Z7on_bothv() #0 {
entry:
  ret i32 2
}

attributes #0 = { convergent mustprogress noinline nounwind optnone }
