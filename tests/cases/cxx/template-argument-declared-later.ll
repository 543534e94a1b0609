define dso_local noundef zeroext i1 @_Z4widev() #0 {
entry:
  ret i1 true
}

attributes #0 = { convergent mustprogress noinline nounwind optnone }
