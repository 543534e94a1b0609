define dso_local noundef i64 @_Z4sizes(i16 noundef signext %s) #0 {
entry:
  %s.addr = alloca i16, align 2, addrspace(5)
  %s.addr.ascast = addrspacecast ptr addrspace(5) %s.addr to ptr
  store i16 %s, ptr %s.addr.ascast, align 2
  ret i64 4
}

define dso_local noundef i32 @_Z6foldedi(i32 noundef %n) #0 {
entry:
  %n.addr = alloca i32, align 4, addrspace(5)
  %n.addr.ascast = addrspacecast ptr addrspace(5) %n.addr to ptr
  store i32 %n, ptr %n.addr.ascast, align 4
  ret i32 2
}

attributes #0 = { convergent mustprogress noinline nounwind optnone }
