define weak void @_Z11replaceablev() #0 {
entry:
  %0 = call noundef i32 @_Z9no_memoryv() #1
  call void @_Z4stopi(i32 noundef %0) #2
  unreachable
}
declare void @_Z4stopi(i32 noundef) #3
declare noundef i32 @_Z9no_memoryv() #4

attributes #0 = { convergent mustprogress noinline nounwind optnone }
attributes #1 = { convergent nounwind willreturn memory(none) }
attributes #2 = { convergent noreturn nounwind }
attributes #3 = { convergent noreturn nounwind }
attributes #4 = { convergent nounwind willreturn memory(none) }
