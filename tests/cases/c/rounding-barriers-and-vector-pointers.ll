@stages = addrspace(3) global [2 x target("amdgcn.named.barrier", 0)] undef, align 4

define dso_local void @_Z4joinv() #0 {
entry:
  call void @llvm.amdgcn.s.barrier.join(ptr addrspace(3) addrspacecast (ptr getelementptr inbounds nuw (i8, ptr addrspacecast (ptr addrspace(3) @stages to ptr), i64 16) to ptr addrspace(3)))
  ret void
}

define dso_local void @_Z8round_upv() #0 {
entry:
  %0 = call i32 @llvm.get.rounding()
  %1 = icmp ne i32 %0, 2
  br i1 %1, label %if.then, label %if.end
if.then:
  call void @llvm.set.rounding(i32 2)
  br label %if.end
if.end:
  ret void
}

define dso_local noundef ptr @_Z6as_extPDv2_f(ptr noundef %p) #0 {
entry:
  %p.addr = alloca ptr, align 8, addrspace(5)
  %p.addr.ascast = addrspacecast ptr addrspace(5) %p.addr to ptr
  store ptr %p, ptr %p.addr.ascast, align 8
  %0 = load ptr, ptr %p.addr.ascast, align 8
  ret ptr %0
}

define dso_local void @_Z20only_the_last_countsPf(ptr noundef %p) #0 {
entry:
  %p.addr = alloca ptr, align 8, addrspace(5)
  %.atomictmp = alloca float, align 4, addrspace(5)
  %atomic-temp = alloca float, align 4, addrspace(5)
  %p.addr.ascast = addrspacecast ptr addrspace(5) %p.addr to ptr
  store ptr %p, ptr %p.addr.ascast, align 8
  %0 = load ptr, ptr %p.addr.ascast, align 8
  store float 2.000000e+00, ptr addrspace(5) %.atomictmp, align 4
  %1 = load float, ptr addrspace(5) %.atomictmp, align 4
  %2 = atomicrmw fadd ptr %0, float %1 monotonic, align 4, !amdgpu.no.remote.memory !0
  store float %2, ptr addrspace(5) %atomic-temp, align 4
  %3 = load float, ptr addrspace(5) %atomic-temp, align 4
  ret void
}

attributes #0 = { convergent mustprogress noinline nounwind optnone }
!0 = !{}
