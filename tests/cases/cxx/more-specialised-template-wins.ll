@.str = private unnamed_addr addrspace(4) constant [5 x i8] c"text\00", align 1

define dso_local void @_Z4callv() #0 {
entry:
  call void @_Z4loadIKcEvPT_(ptr noundef addrspacecast (ptr addrspace(4) @.str to ptr)) #1
  call void @_Z4loadIiEvT_(i32 noundef 1) #1
  ret void
}
declare void @_Z4loadIKcEvPT_(ptr noundef) #2
declare void @_Z4loadIiEvT_(i32 noundef) #2

attributes #0 = { convergent mustprogress noinline nounwind optnone }
attributes #1 = { convergent nounwind }
attributes #2 = { convergent nounwind }
