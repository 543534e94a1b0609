%struct.Handle = type { i32 }
%struct.Handle.0 = type { i32 }

define dso_local void @_Z4bothv() #0 {
entry:
  %owner = alloca %struct.Handle, align 4, addrspace(5)
  %view = alloca %struct.Handle.0, align 4, addrspace(5)
  %owner.ascast = addrspacecast ptr addrspace(5) %owner to ptr
  %view.ascast = addrspacecast ptr addrspace(5) %view to ptr
  call void @_ZN6HandleILb1EED1EvQT_(ptr noundef nonnull align 4 dead_on_return(4) dereferenceable(4) %owner.ascast) #1
  ret void
}
declare void @_ZN6HandleILb1EED1EvQT_(ptr noundef nonnull align 4 dead_on_return(4) dereferenceable(4)) unnamed_addr #2

attributes #0 = { convergent mustprogress noinline nounwind optnone }
attributes #1 = { convergent nounwind }
attributes #2 = { convergent nounwind }
