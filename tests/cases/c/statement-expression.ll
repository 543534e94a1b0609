define dso_local noundef i32 @_Z6squarev() #0 {
entry:
  %n = alloca i32, align 4, addrspace(5)
  %tmp = alloca i32, align 4, addrspace(5)
  %n.ascast = addrspacecast ptr addrspace(5) %n to ptr
  %0 = call noundef i32 @_Z4nextv() #1
  store i32 %0, ptr %n.ascast, align 4
  %1 = load i32, ptr %n.ascast, align 4
  %2 = load i32, ptr %n.ascast, align 4
  %3 = mul nsw i32 %1, %2
  store i32 %3, ptr addrspace(5) %tmp, align 4
  %4 = load i32, ptr addrspace(5) %tmp, align 4
  ret i32 %4
}
declare noundef i32 @_Z4nextv() #2

attributes #0 = { convergent mustprogress noinline nounwind optnone }
attributes #1 = { convergent nounwind }
attributes #2 = { convergent nounwind }
