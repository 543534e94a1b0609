define dso_local void @_Z4copyPU3AS3iPKd(ptr addrspace(3) noundef %to, ptr noundef %from) #0 {
entry:
  %to.addr = alloca ptr addrspace(3), align 4, addrspace(5)
  %from.addr = alloca ptr, align 8, addrspace(5)
  %to.addr.ascast = addrspacecast ptr addrspace(5) %to.addr to ptr
  %from.addr.ascast = addrspacecast ptr addrspace(5) %from.addr to ptr
  store ptr addrspace(3) %to, ptr %to.addr.ascast, align 4
  store ptr %from, ptr %from.addr.ascast, align 8
  %0 = load ptr addrspace(3), ptr %to.addr.ascast, align 4
  %1 = load ptr, ptr %from.addr.ascast, align 8
  call void @llvm.memcpy.p3.p0.i64(ptr addrspace(3) align 4 %0, ptr align 8 %1, i64 8, i1 false)
  %2 = load ptr addrspace(3), ptr %to.addr.ascast, align 4
  store i32 1, ptr addrspace(3) %2, align 4, !nontemporal !0
  ret void
}

attributes #0 = { convergent mustprogress noinline nounwind optnone }
!0 = !{i32 1}
