%struct.Counter = type { i32 }
%struct.Bias = type { float }
%struct.Both = type { %struct.Counter, %struct.Bias }
$_ZN4BothCI14BiasEf = comdat any
$_ZN4BothCI24BiasEf = comdat any

define dso_local void @_Z4makev() #0 {
entry:
  %both = alloca %struct.Both, align 4, addrspace(5)
  %both.ascast = addrspacecast ptr addrspace(5) %both to ptr
  call void @_ZN4BothCI14BiasEf(ptr noundef nonnull align 4 dereferenceable(8) %both.ascast, float noundef 1.000000e+00) #1
  ret void
}

define linkonce_odr void @_ZN4BothCI14BiasEf(ptr noundef nonnull align 4 dereferenceable(8) %this, float noundef %unnamed) unnamed_addr #0 comdat align 2 {
entry:
  %this.addr = alloca ptr, align 8, addrspace(5)
  %unnamed.addr = alloca float, align 4, addrspace(5)
  %this.addr.ascast = addrspacecast ptr addrspace(5) %this.addr to ptr
  %unnamed.addr.ascast = addrspacecast ptr addrspace(5) %unnamed.addr to ptr
  store ptr %this, ptr %this.addr.ascast, align 8
  store float %unnamed, ptr %unnamed.addr.ascast, align 4
  %0 = load ptr, ptr %this.addr.ascast, align 8
  %1 = load float, ptr %unnamed.addr.ascast, align 4
  call void @_ZN4BothCI24BiasEf(ptr noundef nonnull align 4 dereferenceable(8) %0, float noundef %1) #1
  ret void
}

define linkonce_odr void @_ZN4BothCI24BiasEf(ptr noundef nonnull align 4 dereferenceable(8) %this, float noundef %unnamed) unnamed_addr #0 comdat align 2 {
entry:
  %this.addr = alloca ptr, align 8, addrspace(5)
  %unnamed.addr = alloca float, align 4, addrspace(5)
  %this.addr.ascast = addrspacecast ptr addrspace(5) %this.addr to ptr
  %unnamed.addr.ascast = addrspacecast ptr addrspace(5) %unnamed.addr to ptr
  store ptr %this, ptr %this.addr.ascast, align 8
  store float %unnamed, ptr %unnamed.addr.ascast, align 4
  %0 = load ptr, ptr %this.addr.ascast, align 8
  call void @_ZN7CounterC2Ev(ptr noundef nonnull align 4 dereferenceable(4) %0) #1
  %1 = getelementptr inbounds i8, ptr %0, i64 4
  %2 = load float, ptr %unnamed.addr.ascast, align 4
  call void @_ZN4BiasC2Ef(ptr noundef nonnull align 4 dereferenceable(4) %1, float noundef %2) #1
  ret void
}
declare void @_ZN7CounterC2Ev(ptr noundef nonnull align 4 dereferenceable(4)) unnamed_addr #2
declare void @_ZN4BiasC2Ef(ptr noundef nonnull align 4 dereferenceable(4), float noundef) unnamed_addr #2

attributes #0 = { convergent mustprogress noinline nounwind optnone }
attributes #1 = { convergent nounwind }
attributes #2 = { convergent nounwind }
