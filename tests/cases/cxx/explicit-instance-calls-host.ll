$_ZNK5TimerIlE5twiceEl = comdat any
$_ZNK5TimerIlE3nowEl = comdat any

define internal noundef i64 @_ZNK5TimerIlE5twiceEl(ptr noundef nonnull align 1 dereferenceable(1) %this, i64 noundef %value) #0 comdat align 2 {
entry:
  %this.addr = alloca ptr, align 8, addrspace(5)
  %value.addr = alloca i64, align 8, addrspace(5)
  %this.addr.ascast = addrspacecast ptr addrspace(5) %this.addr to ptr
  %value.addr.ascast = addrspacecast ptr addrspace(5) %value.addr to ptr
  store ptr %this, ptr %this.addr.ascast, align 8
  store i64 %value, ptr %value.addr.ascast, align 8
  %0 = load ptr, ptr %this.addr.ascast, align 8
  %1 = load i64, ptr %value.addr.ascast, align 8
  %2 = mul nsw i64 2, %1
  ret i64 %2
}

define internal noundef i64 @_ZNK5TimerIlE3nowEl(ptr noundef nonnull align 1 dereferenceable(1), i64 noundef) #1 comdat align 2 {
entry:
  call void @llvm.trap()
  ret i64 poison
}

attributes #0 = { convergent mustprogress noinline nounwind optnone }
attributes #1 = { convergent noinline nounwind optnone }
