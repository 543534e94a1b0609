$_ZN6LimitsIiE4highE = comdat any
@_ZN5Sizes4rowsE = available_externally addrspace(4) constant i32 3, align 4
@_ZN5Sizes7columnsE = available_externally addrspace(4) constant i32 2, align 4
@_ZN6LimitsIiE3lowE = available_externally addrspace(4) constant i32 1, align 4
@_ZN6LimitsIiE4highE = linkonce_odr addrspace(4) constant i32 5, comdat, align 4
@llvm.compiler.used = @_ZN6LimitsIiE4highE

define dso_local noundef i32 @_Z3usev() #0 {
entry:
  %0 = call noundef i32 @_Z4takeRKi(ptr noundef nonnull align 4 dereferenceable(4) addrspacecast (ptr addrspace(4) @_ZN5Sizes4rowsE to ptr)) #1
  %1 = call noundef i32 @_Z4takeRKi(ptr noundef nonnull align 4 dereferenceable(4) addrspacecast (ptr addrspace(4) @_ZN5Sizes7columnsE to ptr)) #1
  %2 = add nsw i32 %0, %1
  %3 = call noundef i32 @_Z4takeRKi(ptr noundef nonnull align 4 dereferenceable(4) addrspacecast (ptr addrspace(4) @_ZN6LimitsIiE3lowE to ptr)) #1
  %4 = add nsw i32 %2, %3
  %5 = call noundef i32 @_Z4takeRKi(ptr noundef nonnull align 4 dereferenceable(4) addrspacecast (ptr addrspace(4) @_ZN6LimitsIiE4highE to ptr)) #1
  %6 = add nsw i32 %4, %5
  ret i32 %6
}
declare noundef i32 @_Z4takeRKi(ptr noundef nonnull align 4 dereferenceable(4)) #2

attributes #0 = { convergent mustprogress noinline nounwind optnone }
attributes #1 = { convergent nounwind }
attributes #2 = { convergent nounwind }
