$_Zli7_digitsIJLc49ELc48ELc50ELc52EEEiv = comdat any

define dso_local noundef i32 @_Z5countv() #0 {
entry:
  %0 = call noundef i32 @_Zli7_digitsIJLc49ELc48ELc50ELc52EEEiv() #1
  ret i32 %0
}

define linkonce_odr noundef i32 @_Zli7_digitsIJLc49ELc48ELc50ELc52EEEiv() #0 comdat {
entry:
  ret i32 4
}

attributes #0 = { convergent mustprogress noinline nounwind optnone }
attributes #1 = { convergent nounwind }
