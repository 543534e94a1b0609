define dso_local noundef i32 @_Z3uses(i16 noundef signext %number) #0 {
entry:
  %number.addr = alloca i16, align 2, addrspace(5)
  %number.addr.ascast = addrspacecast ptr addrspace(5) %number.addr to ptr
  store i16 %number, ptr %number.addr.ascast, align 2
  %0 = load i16, ptr %number.addr.ascast, align 2
  %1 = sext i16 %0 to i32
  %2 = call noundef i32 @_Z9magnitudei(i32 noundef %1) #1
  %3 = add nsw i32 %2, 0
  ret i32 %3
}
declare noundef i32 @_Z9magnitudei(i32 noundef) #2

attributes #0 = { convergent mustprogress noinline nounwind optnone }
attributes #1 = { convergent nounwind }
attributes #2 = { convergent nounwind }
