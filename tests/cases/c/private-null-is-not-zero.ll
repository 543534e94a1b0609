@none = addrspace(1) externally_initialized global ptr addrspace(3) addrspacecast (ptr null to ptr addrspace(3)), align 4
@llvm.compiler.used = @none

define dso_local noundef zeroext i1 @_Z6is_setv() #0 {
entry:
  %0 = load ptr addrspace(3), ptr addrspacecast (ptr addrspace(1) @none to ptr), align 4
  %1 = icmp ne ptr addrspace(3) %0, addrspacecast (ptr null to ptr addrspace(3))
  ret i1 %1
}

attributes #0 = { convergent mustprogress noinline nounwind optnone }
