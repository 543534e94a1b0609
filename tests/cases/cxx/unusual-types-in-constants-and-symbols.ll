%struct.Padded = type { i32, [12 x i8] }
%struct.Wraps = type { %struct.Padded, [2 x i32], [8 x i8] }
%struct.Assigned = type { [3 x i32] }
%union.Bits = type <{ i24 }>
@padded = addrspace(1) externally_initialized global <{ %struct.Padded, %struct.Padded }> <{ %struct.Padded { i32 0, [12 x i8] undef }, %struct.Padded { i32 0, [12 x i8] undef } }>, align 16
@wraps = addrspace(1) externally_initialized global <{ %struct.Wraps, %struct.Wraps }> <{ %struct.Wraps { %struct.Padded { i32 0, [12 x i8] undef }, [2 x i32] zeroinitializer, [8 x i8] undef }, %struct.Wraps { %struct.Padded { i32 0, [12 x i8] undef }, [2 x i32] zeroinitializer, [8 x i8] undef } }>, align 16

define dso_local void @_Z1fu22__amdgpu_buffer_rsrc_t(ptr addrspace(8) %r) #0 {
entry:
  %r.addr = alloca ptr addrspace(8), align 16, addrspace(5)
  %a = alloca [2 x %struct.Assigned], align 4, addrspace(5)
  %b = alloca %union.Bits, align 4, addrspace(5)
  %r.addr.ascast = addrspacecast ptr addrspace(5) %r.addr to ptr
  %a.ascast = addrspacecast ptr addrspace(5) %a to ptr
  %b.ascast = addrspacecast ptr addrspace(5) %b to ptr
  store ptr addrspace(8) %r, ptr %r.addr.ascast, align 16
  %0 = getelementptr inbounds nuw %struct.Assigned, ptr %a.ascast, i32 0, i32 0
  store i32 1, ptr %0, align 4
  %1 = getelementptr inbounds i32, ptr %0, i64 1
  store i32 2, ptr %1, align 4
  %2 = getelementptr inbounds i32, ptr %0, i64 2
  store i32 3, ptr %2, align 4
  %3 = getelementptr inbounds %struct.Assigned, ptr %a.ascast, i64 1
  %4 = getelementptr inbounds nuw %struct.Assigned, ptr %3, i32 0, i32 0
  store i32 4, ptr %4, align 4
  %5 = getelementptr inbounds i32, ptr %4, i64 1
  store i32 5, ptr %5, align 4
  %6 = getelementptr inbounds i32, ptr %4, i64 2
  store i32 6, ptr %6, align 4
  %7 = load ptr addrspace(8), ptr %r.addr.ascast, align 16
  %8 = load ptr addrspace(8), ptr %r.addr.ascast, align 16
  call void @_Z3useu22__amdgpu_buffer_rsrc_tu22__amdgpu_buffer_rsrc_tP4Bits(ptr addrspace(8) %7, ptr addrspace(8) %8, ptr noundef %b.ascast) #1
  ret void
}
declare void @_Z3useu22__amdgpu_buffer_rsrc_tu22__amdgpu_buffer_rsrc_tP4Bits(ptr addrspace(8), ptr addrspace(8), ptr noundef) #2

attributes #0 = { convergent mustprogress noinline nounwind optnone }
attributes #1 = { convergent nounwind }
attributes #2 = { convergent nounwind }
