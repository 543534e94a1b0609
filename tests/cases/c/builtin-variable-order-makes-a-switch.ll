define dso_local void @_Z7publishPii(ptr noundef %flag, i32 noundef %order) #0 {
entry:
  %flag.addr = alloca ptr, align 8, addrspace(5)
  %order.addr = alloca i32, align 4, addrspace(5)
  %.atomictmp = alloca i32, align 4, addrspace(5)
  %flag.addr.ascast = addrspacecast ptr addrspace(5) %flag.addr to ptr
  %order.addr.ascast = addrspacecast ptr addrspace(5) %order.addr to ptr
  store ptr %flag, ptr %flag.addr.ascast, align 8
  store i32 %order, ptr %order.addr.ascast, align 4
  %0 = load ptr, ptr %flag.addr.ascast, align 8
  %1 = load i32, ptr %order.addr.ascast, align 4
  store i32 1, ptr addrspace(5) %.atomictmp, align 4
  switch i32 %1, label %atomic [
    i32 3, label %atomic.1
    i32 5, label %atomic.2
  ]
atomic:
  %2 = load i32, ptr addrspace(5) %.atomictmp, align 4
  store atomic i32 %2, ptr %0 monotonic, align 4
  br label %atomic.continue
atomic.1:
  %3 = load i32, ptr addrspace(5) %.atomictmp, align 4
  store atomic i32 %3, ptr %0 release, align 4
  br label %atomic.continue
atomic.2:
  %4 = load i32, ptr addrspace(5) %.atomictmp, align 4
  store atomic i32 %4, ptr %0 seq_cst, align 4
  br label %atomic.continue
atomic.continue:
  ret void
}

attributes #0 = { convergent mustprogress noinline nounwind optnone }
