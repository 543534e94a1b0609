%struct.Byte = type { i8 }
%struct.anon = type { %struct.Byte, %struct.Byte }
%union.anon = type { i16 }
%struct.Packed = type { %union.anon }
%struct.anon.0 = type { %struct.Byte, %struct.Byte }
%union.anon.1 = type { i16 }
%struct.Preset = type { %union.anon.1 }
%struct.anon.2 = type { i8, %struct.Byte }
%union.anon.3 = type { i16 }
%struct.Active = type { %union.anon.3 }
$_ZN6PackedC1Ev = comdat any
$_ZN6PresetC1Ev = comdat any
$_ZN6ActiveC1Ev = comdat any
$_ZN6PackedC2Ev = comdat any
$_ZN6PresetC2Ev = comdat any
$_ZN6ActiveC2Ev = comdat any
$_ZN4ByteC1Ev = comdat any
$_ZN4ByteC2Ev = comdat any

define dso_local amdgpu_kernel void @_Z1kv() #0 {
entry:
  %a = alloca %struct.Packed, align 2, addrspace(5)
  %b = alloca %struct.Preset, align 2, addrspace(5)
  %c = alloca %struct.Active, align 2, addrspace(5)
  %a.ascast = addrspacecast ptr addrspace(5) %a to ptr
  %b.ascast = addrspacecast ptr addrspace(5) %b to ptr
  %c.ascast = addrspacecast ptr addrspace(5) %c to ptr
  call void @_ZN6PackedC1Ev(ptr noundef nonnull align 2 dereferenceable(2) %a.ascast) #1
  call void @_ZN6PresetC1Ev(ptr noundef nonnull align 2 dereferenceable(2) %b.ascast) #1
  call void @_ZN6ActiveC1Ev(ptr noundef nonnull align 2 dereferenceable(2) %c.ascast) #1
  ret void
}

define linkonce_odr void @_ZN6PackedC1Ev(ptr noundef nonnull align 2 dereferenceable(2) %this) unnamed_addr #2 comdat align 2 {
entry:
  %this.addr = alloca ptr, align 8, addrspace(5)
  %this.addr.ascast = addrspacecast ptr addrspace(5) %this.addr to ptr
  store ptr %this, ptr %this.addr.ascast, align 8
  %0 = load ptr, ptr %this.addr.ascast, align 8
  call void @_ZN6PackedC2Ev(ptr noundef nonnull align 2 dereferenceable(2) %0) #1
  ret void
}

define linkonce_odr void @_ZN6PresetC1Ev(ptr noundef nonnull align 2 dereferenceable(2) %this) unnamed_addr #2 comdat align 2 {
entry:
  %this.addr = alloca ptr, align 8, addrspace(5)
  %this.addr.ascast = addrspacecast ptr addrspace(5) %this.addr to ptr
  store ptr %this, ptr %this.addr.ascast, align 8
  %0 = load ptr, ptr %this.addr.ascast, align 8
  call void @_ZN6PresetC2Ev(ptr noundef nonnull align 2 dereferenceable(2) %0) #1
  ret void
}

define linkonce_odr void @_ZN6ActiveC1Ev(ptr noundef nonnull align 2 dereferenceable(2) %this) unnamed_addr #2 comdat align 2 {
entry:
  %this.addr = alloca ptr, align 8, addrspace(5)
  %this.addr.ascast = addrspacecast ptr addrspace(5) %this.addr to ptr
  store ptr %this, ptr %this.addr.ascast, align 8
  %0 = load ptr, ptr %this.addr.ascast, align 8
  call void @_ZN6ActiveC2Ev(ptr noundef nonnull align 2 dereferenceable(2) %0) #1
  ret void
}

define linkonce_odr void @_ZN6PackedC2Ev(ptr noundef nonnull align 2 dereferenceable(2) %this) unnamed_addr #2 comdat align 2 {
entry:
  %this.addr = alloca ptr, align 8, addrspace(5)
  %this.addr.ascast = addrspacecast ptr addrspace(5) %this.addr to ptr
  store ptr %this, ptr %this.addr.ascast, align 8
  %0 = load ptr, ptr %this.addr.ascast, align 8
  ret void
}

define linkonce_odr void @_ZN6PresetC2Ev(ptr noundef nonnull align 2 dereferenceable(2) %this) unnamed_addr #2 comdat align 2 {
entry:
  %this.addr = alloca ptr, align 8, addrspace(5)
  %this.addr.ascast = addrspacecast ptr addrspace(5) %this.addr to ptr
  store ptr %this, ptr %this.addr.ascast, align 8
  %0 = load ptr, ptr %this.addr.ascast, align 8
  %1 = getelementptr inbounds nuw %struct.Preset, ptr %0, i32 0, i32 0
  store i16 3, ptr %1, align 2
  ret void
}

define linkonce_odr void @_ZN6ActiveC2Ev(ptr noundef nonnull align 2 dereferenceable(2) %this) unnamed_addr #2 comdat align 2 {
entry:
  %this.addr = alloca ptr, align 8, addrspace(5)
  %this.addr.ascast = addrspacecast ptr addrspace(5) %this.addr to ptr
  store ptr %this, ptr %this.addr.ascast, align 8
  %0 = load ptr, ptr %this.addr.ascast, align 8
  %1 = getelementptr inbounds nuw %struct.Active, ptr %0, i32 0, i32 0
  %2 = getelementptr inbounds nuw %struct.anon.2, ptr %1, i32 0, i32 0
  store i8 1, ptr %2, align 2
  %3 = getelementptr inbounds nuw %struct.Active, ptr %0, i32 0, i32 0
  %4 = getelementptr inbounds nuw %struct.anon.2, ptr %3, i32 0, i32 1
  call void @_ZN4ByteC1Ev(ptr noundef nonnull align 1 dereferenceable(1) %4) #1
  ret void
}

define linkonce_odr void @_ZN4ByteC1Ev(ptr noundef nonnull align 1 dereferenceable(1) %this) unnamed_addr #2 comdat align 2 {
entry:
  %this.addr = alloca ptr, align 8, addrspace(5)
  %this.addr.ascast = addrspacecast ptr addrspace(5) %this.addr to ptr
  store ptr %this, ptr %this.addr.ascast, align 8
  %0 = load ptr, ptr %this.addr.ascast, align 8
  call void @_ZN4ByteC2Ev(ptr noundef nonnull align 1 dereferenceable(1) %0) #1
  ret void
}

define linkonce_odr void @_ZN4ByteC2Ev(ptr noundef nonnull align 1 dereferenceable(1) %this) unnamed_addr #2 comdat align 2 {
entry:
  %this.addr = alloca ptr, align 8, addrspace(5)
  %this.addr.ascast = addrspacecast ptr addrspace(5) %this.addr to ptr
  store ptr %this, ptr %this.addr.ascast, align 8
  %0 = load ptr, ptr %this.addr.ascast, align 8
  %1 = getelementptr inbounds nuw %struct.Byte, ptr %0, i32 0, i32 0
  store i8 7, ptr %1, align 1
  ret void
}

attributes #0 = { convergent mustprogress noinline norecurse nounwind optnone "amdgpu-flat-work-group-size"="1,1024" }
attributes #1 = { convergent nounwind }
attributes #2 = { convergent mustprogress noinline nounwind optnone }
