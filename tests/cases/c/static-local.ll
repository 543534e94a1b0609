@_ZZ7next_idvE2id = internal addrspace(1) global i32 10, align 4

define dso_local noundef i32 @_Z7next_idv() #0 {
entry:
  %0 = load i32, ptr addrspacecast (ptr addrspace(1) @_ZZ7next_idvE2id to ptr), align 4
  %1 = add nsw i32 %0, 1
  store i32 %1, ptr addrspacecast (ptr addrspace(1) @_ZZ7next_idvE2id to ptr), align 4
  ret i32 %0
}

attributes #0 = { convergent mustprogress noinline nounwind optnone }
