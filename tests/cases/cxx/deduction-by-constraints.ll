%struct.Lane = type { i32 }
$_ZN4LaneIcEC1EcQnestT_Li4E = comdat any
$_ZN4LaneIcEC2EcQnestT_Li4E = comdat any

define dso_local noundef i32 @_Z4kindv() #0 {
entry:
  %ref.tmp = alloca %struct.Lane, align 4, addrspace(5)
  %ref.tmp.ascast = addrspacecast ptr addrspace(5) %ref.tmp to ptr
  call void @_ZN4LaneIcEC1EcQnestT_Li4E(ptr noundef nonnull align 4 dereferenceable(4) %ref.tmp.ascast, i8 noundef signext 97) #1
  %0 = getelementptr inbounds nuw %struct.Lane, ptr %ref.tmp.ascast, i32 0, i32 0
  %1 = load i32, ptr %0, align 4
  ret i32 %1
}

define linkonce_odr void @_ZN4LaneIcEC1EcQnestT_Li4E(ptr noundef nonnull align 4 dereferenceable(4) %this, i8 noundef signext %unnamed) unnamed_addr #0 comdat align 2 {
entry:
  %this.addr = alloca ptr, align 8, addrspace(5)
  %unnamed.addr = alloca i8, align 1, addrspace(5)
  %this.addr.ascast = addrspacecast ptr addrspace(5) %this.addr to ptr
  %unnamed.addr.ascast = addrspacecast ptr addrspace(5) %unnamed.addr to ptr
  store ptr %this, ptr %this.addr.ascast, align 8
  store i8 %unnamed, ptr %unnamed.addr.ascast, align 1
  %0 = load ptr, ptr %this.addr.ascast, align 8
  %1 = load i8, ptr %unnamed.addr.ascast, align 1
  call void @_ZN4LaneIcEC2EcQnestT_Li4E(ptr noundef nonnull align 4 dereferenceable(4) %0, i8 noundef signext %1) #1
  ret void
}

define linkonce_odr void @_ZN4LaneIcEC2EcQnestT_Li4E(ptr noundef nonnull align 4 dereferenceable(4) %this, i8 noundef signext %unnamed) unnamed_addr #0 comdat align 2 {
entry:
  %this.addr = alloca ptr, align 8, addrspace(5)
  %unnamed.addr = alloca i8, align 1, addrspace(5)
  %this.addr.ascast = addrspacecast ptr addrspace(5) %this.addr to ptr
  %unnamed.addr.ascast = addrspacecast ptr addrspace(5) %unnamed.addr to ptr
  store ptr %this, ptr %this.addr.ascast, align 8
  store i8 %unnamed, ptr %unnamed.addr.ascast, align 1
  %0 = load ptr, ptr %this.addr.ascast, align 8
  %1 = getelementptr inbounds nuw %struct.Lane, ptr %0, i32 0, i32 0
  store i32 0, ptr %1, align 4
  ret void
}

attributes #0 = { convergent mustprogress noinline nounwind optnone }
attributes #1 = { convergent nounwind }
