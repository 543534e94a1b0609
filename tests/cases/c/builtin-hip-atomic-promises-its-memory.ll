define dso_local noundef float @_Z3addPff(ptr noundef %sum, float noundef %x) #0 {
entry:
  %sum.addr = alloca ptr, align 8, addrspace(5)
  %x.addr = alloca float, align 4, addrspace(5)
  %.atomictmp = alloca float, align 4, addrspace(5)
  %atomic-temp = alloca float, align 4, addrspace(5)
  %sum.addr.ascast = addrspacecast ptr addrspace(5) %sum.addr to ptr
  %x.addr.ascast = addrspacecast ptr addrspace(5) %x.addr to ptr
  store ptr %sum, ptr %sum.addr.ascast, align 8
  store float %x, ptr %x.addr.ascast, align 4
  %0 = load ptr, ptr %sum.addr.ascast, align 8
  %1 = load float, ptr %x.addr.ascast, align 4
  store float %1, ptr addrspace(5) %.atomictmp, align 4
  %2 = load float, ptr addrspace(5) %.atomictmp, align 4
  %3 = atomicrmw fadd ptr %0, float %2 syncscope("agent") monotonic, align 4, !noalias.addrspace !0, !amdgpu.no.fine.grained.memory !1, !amdgpu.no.remote.memory !1
  store float %3, ptr addrspace(5) %atomic-temp, align 4
  %4 = load float, ptr addrspace(5) %atomic-temp, align 4
  ret float %4
}

attributes #0 = { convergent mustprogress noinline nounwind optnone }
!0 = !{i32 5, i32 6}
!1 = !{}
