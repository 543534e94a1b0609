%struct.Buffer = type { i8 }
$_ZN6Buffer4usedEv = comdat any

define dso_local noundef i32 @_Z3use6Buffer() #0 {
entry:
  %buffer = alloca %struct.Buffer, align 1, addrspace(5)
  %0 = addrspacecast ptr addrspace(5) %buffer to ptr
  %1 = call noundef i32 @_ZN6Buffer4usedEv(ptr noundef nonnull align 1 dereferenceable(1) %0) #1
  ret i32 %1
}

define linkonce_odr noundef i32 @_ZN6Buffer4usedEv(ptr noundef nonnull align 1 dereferenceable(1) %this) #0 comdat align 2 {
entry:
  %this.addr = alloca ptr, align 8, addrspace(5)
  %one = alloca i32, align 4, addrspace(5)
  %this.addr.ascast = addrspacecast ptr addrspace(5) %this.addr to ptr
  %one.ascast = addrspacecast ptr addrspace(5) %one to ptr
  store ptr %this, ptr %this.addr.ascast, align 8
  %0 = load ptr, ptr %this.addr.ascast, align 8
  store i32 1, ptr %one.ascast, align 4
  %1 = load i32, ptr %one.ascast, align 4
  ret i32 %1
}

attributes #0 = { convergent mustprogress noinline nounwind optnone }
attributes #1 = { convergent nounwind }
