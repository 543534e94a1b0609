%struct.Guard = type { i8 }
%struct.Guard.0 = type { i8 }

define dso_local void @_Z4bothv() #0 {
entry:
  %wide = alloca %struct.Guard, align 1, addrspace(5)
  %wider = alloca %struct.Guard.0, align 1, addrspace(5)
  %wide.ascast = addrspacecast ptr addrspace(5) %wide to ptr
  %wider.ascast = addrspacecast ptr addrspace(5) %wider to ptr
  call void @_ZN5GuardIiED1EvQ5WiderIT_E(ptr noundef nonnull align 1 dereferenceable(1) %wider.ascast) #1
  call void @_ZN5GuardIsED1EvQ4WideIT_E(ptr noundef nonnull align 1 dereferenceable(1) %wide.ascast) #1
  ret void
}
declare void @_ZN5GuardIiED1EvQ5WiderIT_E(ptr noundef nonnull align 1 dereferenceable(1)) unnamed_addr #2
declare void @_ZN5GuardIsED1EvQ4WideIT_E(ptr noundef nonnull align 1 dereferenceable(1)) unnamed_addr #2

attributes #0 = { convergent mustprogress noinline nounwind optnone }
attributes #1 = { convergent nounwind }
attributes #2 = { convergent nounwind }
