define dso_local noundef i32 @_Z3sumij(i32 noundef %a, i32 noundef %b) #0 {
entry:
  %a.addr = alloca i32, align 4, addrspace(5)
  %b.addr = alloca i32, align 4, addrspace(5)
  %a.addr.ascast = addrspacecast ptr addrspace(5) %a.addr to ptr
  %b.addr.ascast = addrspacecast ptr addrspace(5) %b.addr to ptr
  store i32 %a, ptr %a.addr.ascast, align 4
  store i32 %b, ptr %b.addr.ascast, align 4
  %0 = load i32, ptr %a.addr.ascast, align 4
  %1 = add nsw i32 %0, 1
  %2 = load i32, ptr %b.addr.ascast, align 4
  %3 = add i32 %1, %2
  ret i32 %3
}

attributes #0 = { convergent mustprogress noinline nounwind optnone }
