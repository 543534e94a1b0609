$_Z8constantILf00000000EEfv = comdat any
$_Z8constantILf80000000EEfv = comdat any

define dso_local noundef float @_Z4bothv() #0 {
entry:
  %0 = call contract noundef float @_Z8constantILf00000000EEfv() #1
  %1 = call contract noundef float @_Z8constantILf80000000EEfv() #1
  %2 = fadd contract float %0, %1
  ret float %2
}

define linkonce_odr noundef float @_Z8constantILf00000000EEfv() #0 comdat {
entry:
  ret float 0.000000e+00
}

define linkonce_odr noundef float @_Z8constantILf80000000EEfv() #0 comdat {
entry:
  ret float -0.000000e+00
}

attributes #0 = { convergent mustprogress noinline nounwind optnone }
attributes #1 = { convergent nounwind }
