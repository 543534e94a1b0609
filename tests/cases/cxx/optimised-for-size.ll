$_Z6hintedv = comdat any
$_Z6forcedv = comdat any

define dso_local noundef i32 @_Z3sumv() #0 {
entry:
  %0 = call noundef i32 @_Z6hintedv() #1
  %1 = call noundef i32 @_Z6forcedv() #1
  %2 = add nsw i32 %0, %1
  %3 = call noundef i32 @_ZN3BoxIiE3getEv() #1
  %4 = add nsw i32 %2, %3
  ret i32 %4
}

define linkonce_odr noundef i32 @_Z6hintedv() #2 comdat {
entry:
  ret i32 1
}

define linkonce_odr noundef i32 @_Z6forcedv() #3 comdat {
entry:
  ret i32 2
}

define available_externally noundef i32 @_ZN3BoxIiE3getEv() #0 align 2 {
entry:
  ret i32 1
}

attributes #0 = { convergent minsize mustprogress nounwind optsize }
attributes #1 = { convergent minsize nounwind optsize }
attributes #2 = { convergent inlinehint minsize mustprogress nounwind optsize }
attributes #3 = { alwaysinline convergent minsize mustprogress nounwind optsize }
