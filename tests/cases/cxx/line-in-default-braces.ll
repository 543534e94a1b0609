%struct.Place = type { i32 }
$_ZN5PlaceC1Ei = comdat any
$_ZN5PlaceC2Ei = comdat any

define dso_local noundef i32 @_Z3usev() #0 {
entry:
  %agg.tmp = alloca %struct.Place, align 4, addrspace(5)
  %agg.tmp.ascast = addrspacecast ptr addrspace(5) %agg.tmp to ptr
  call void @_ZN5PlaceC1Ei(ptr noundef nonnull align 4 dereferenceable(4) %agg.tmp.ascast, i32 noundef 3) #1
  %0 = getelementptr inbounds nuw %struct.Place, ptr %agg.tmp.ascast, i32 0, i32 0
  %1 = load i32, ptr %0, align 4
  %2 = call noundef i32 @_Z6report5Place(i32 %1) #1
  ret i32 %2
}
declare noundef i32 @_Z6report5Place(i32) #2

define linkonce_odr void @_ZN5PlaceC1Ei(ptr noundef nonnull align 4 dereferenceable(4) %this, i32 noundef %line) unnamed_addr #0 comdat align 2 {
entry:
  %this.addr = alloca ptr, align 8, addrspace(5)
  %line.addr = alloca i32, align 4, addrspace(5)
  %this.addr.ascast = addrspacecast ptr addrspace(5) %this.addr to ptr
  %line.addr.ascast = addrspacecast ptr addrspace(5) %line.addr to ptr
  store ptr %this, ptr %this.addr.ascast, align 8
  store i32 %line, ptr %line.addr.ascast, align 4
  %0 = load ptr, ptr %this.addr.ascast, align 8
  %1 = load i32, ptr %line.addr.ascast, align 4
  call void @_ZN5PlaceC2Ei(ptr noundef nonnull align 4 dereferenceable(4) %0, i32 noundef %1) #1
  ret void
}

define linkonce_odr void @_ZN5PlaceC2Ei(ptr noundef nonnull align 4 dereferenceable(4) %this, i32 noundef %line) unnamed_addr #0 comdat align 2 {
entry:
  %this.addr = alloca ptr, align 8, addrspace(5)
  %line.addr = alloca i32, align 4, addrspace(5)
  %this.addr.ascast = addrspacecast ptr addrspace(5) %this.addr to ptr
  %line.addr.ascast = addrspacecast ptr addrspace(5) %line.addr to ptr
  store ptr %this, ptr %this.addr.ascast, align 8
  store i32 %line, ptr %line.addr.ascast, align 4
  %0 = load ptr, ptr %this.addr.ascast, align 8
  %1 = getelementptr inbounds nuw %struct.Place, ptr %0, i32 0, i32 0
  %2 = load i32, ptr %line.addr.ascast, align 4
  store i32 %2, ptr %1, align 4
  ret void
}

attributes #0 = { convergent mustprogress noinline nounwind optnone }
attributes #1 = { convergent nounwind }
attributes #2 = { convergent nounwind }
