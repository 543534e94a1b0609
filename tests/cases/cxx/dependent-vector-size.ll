$_Z4onesILi2EEDvmlLi2ET__sv = comdat any

define dso_local void @_Z4callv() #0 {
entry:
  %0 = call noundef <4 x i16> @_Z4onesILi2EEDvmlLi2ET__sv() #1
  ret void
}

define linkonce_odr noundef <4 x i16> @_Z4onesILi2EEDvmlLi2ET__sv() #0 comdat {
entry:
  ret <4 x i16> splat (i16 1)
}

attributes #0 = { convergent mustprogress noinline nounwind optnone }
attributes #1 = { convergent nounwind }
