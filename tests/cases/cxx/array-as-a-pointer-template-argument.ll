@_ZL5table = internal addrspace(4) constant [2 x i32] [i32 1, i32 2], align 4

define dso_local noundef i32 @_Z4readi(i32 noundef %i) #0 {
entry:
  %i.addr = alloca i32, align 4, addrspace(5)
  %i.addr.ascast = addrspacecast ptr addrspace(5) %i.addr to ptr
  store i32 %i, ptr %i.addr.ascast, align 4
  %0 = load i32, ptr %i.addr.ascast, align 4
  %1 = call noundef i32 @_Z2atIXadsoKiL_ZL5tableEEEEii(i32 noundef %0) #1
  ret i32 %1
}

define internal noundef i32 @_Z2atIXadsoKiL_ZL5tableEEEEii(i32 noundef %i) #0 {
entry:
  %i.addr = alloca i32, align 4, addrspace(5)
  %i.addr.ascast = addrspacecast ptr addrspace(5) %i.addr to ptr
  store i32 %i, ptr %i.addr.ascast, align 4
  %0 = load i32, ptr %i.addr.ascast, align 4
  %1 = sext i32 %0 to i64
  %2 = getelementptr inbounds i32, ptr addrspacecast (ptr addrspace(4) @_ZL5table to ptr), i64 %1
  %3 = load i32, ptr %2, align 4
  ret i32 %3
}

attributes #0 = { convergent mustprogress noinline nounwind optnone }
attributes #1 = { convergent nounwind }
