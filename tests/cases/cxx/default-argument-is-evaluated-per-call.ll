define dso_local void @_Z5twicev() #0 {
entry:
  %0 = call noundef i32 @_Z5freshv() #1
  call void @_Z3usei(i32 noundef %0) #1
  %1 = call noundef i32 @_Z5freshv() #1
  call void @_Z3usei(i32 noundef %1) #1
  ret void
}
declare void @_Z3usei(i32 noundef) #2
declare noundef i32 @_Z5freshv() #2

attributes #0 = { convergent mustprogress noinline nounwind optnone }
attributes #1 = { convergent nounwind }
attributes #2 = { convergent nounwind }
