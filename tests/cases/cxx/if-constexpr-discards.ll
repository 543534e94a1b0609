$_Z5widthIfEiv = comdat any

define dso_local noundef i32 @_Z4callv() #0 {
entry:
  %0 = call noundef i32 @_Z5widthIfEiv() #1
  ret i32 %0
}

define linkonce_odr noundef i32 @_Z5widthIfEiv() #0 comdat {
entry:
  ret i32 1
}

attributes #0 = { convergent mustprogress noinline nounwind optnone }
attributes #1 = { convergent nounwind }
