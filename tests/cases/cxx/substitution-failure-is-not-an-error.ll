define dso_local void @_Z4callv() #0 {
entry:
  call void @_Z4pickI4TileEvPNT_7elementE(ptr noundef null) #1
  call void (...) @_Z4pickIiEvz(i32 noundef 0) #1
  ret void
}
declare void @_Z4pickI4TileEvPNT_7elementE(ptr noundef) #2
declare void @_Z4pickIiEvz(...) #2

attributes #0 = { convergent mustprogress noinline nounwind optnone }
attributes #1 = { convergent nounwind }
attributes #2 = { convergent nounwind }
