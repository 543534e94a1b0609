%struct.Tile = type { i8 }
$_Z3useILi3EEiv = comdat any
$_ZN4TileIsE3getILi3EEEiv = comdat any
@__const._Z3useILi3EEiv.row = private unnamed_addr addrspace(4) constant [2 x i8] c"\03\00", align 1

define dso_local amdgpu_kernel void @_Z1kPi(ptr addrspace(1) noundef %out.coerce) #0 {
entry:
  %out = alloca ptr, align 8, addrspace(5)
  %out.addr = alloca ptr, align 8, addrspace(5)
  %out.addr.ascast = addrspacecast ptr addrspace(5) %out.addr to ptr
  store ptr addrspace(1) %out.coerce, ptr addrspace(5) %out, align 8
  %0 = load ptr, ptr addrspace(5) %out, align 8
  store ptr %0, ptr %out.addr.ascast, align 8
  %1 = call noundef i32 @_Z3useILi3EEiv() #1
  %2 = load ptr, ptr %out.addr.ascast, align 8
  store i32 %1, ptr %2, align 4
  ret void
}

define linkonce_odr noundef i32 @_Z3useILi3EEiv() #2 comdat {
entry:
  %row = alloca [2 x i8], align 1, addrspace(5)
  %tile = alloca %struct.Tile, align 1, addrspace(5)
  %row.ascast = addrspacecast ptr addrspace(5) %row to ptr
  %tile.ascast = addrspacecast ptr addrspace(5) %tile to ptr
  call void @llvm.memcpy.p0.p4.i64(ptr align 1 %row.ascast, ptr addrspace(4) align 1 @__const._Z3useILi3EEiv.row, i64 2, i1 false)
  %0 = getelementptr inbounds [2 x i8], ptr %row.ascast, i64 0, i64 0
  %1 = load i8, ptr %0, align 1
  %2 = sext i8 %1 to i32
  %3 = call noundef i32 @_ZN4TileIsE3getILi3EEEiv(ptr noundef nonnull align 1 dereferenceable(1) %tile.ascast) #1
  %4 = add nsw i32 %2, %3
  ret i32 %4
}

define linkonce_odr noundef i32 @_ZN4TileIsE3getILi3EEEiv(ptr noundef nonnull align 1 dereferenceable(1) %this) #2 comdat align 2 {
entry:
  %this.addr = alloca ptr, align 8, addrspace(5)
  %this.addr.ascast = addrspacecast ptr addrspace(5) %this.addr to ptr
  store ptr %this, ptr %this.addr.ascast, align 8
  %0 = load ptr, ptr %this.addr.ascast, align 8
  ret i32 3
}

attributes #0 = { convergent mustprogress noinline norecurse nounwind optnone "amdgpu-flat-work-group-size"="1,1024" }
attributes #1 = { convergent nounwind }
attributes #2 = { convergent mustprogress noinline nounwind optnone }
