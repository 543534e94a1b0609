$_ZN5case12mkI1CEEDTnw_T_EEi = comdat any
$_ZN5case12m2IiEEDTcmgsnwcvPvLi0E_T_pifp_Edana_S2_ilfp_EES2_ = comdat any

define dso_local void @_ZN5case11fEv() #0 {
entry:
  %0 = call noundef ptr @_ZN5case12mkI1CEEDTnw_T_EEi(i32 noundef 0) #1
  call void @_ZN5case12m2IiEEDTcmgsnwcvPvLi0E_T_pifp_Edana_S2_ilfp_EES2_(i32 noundef 1) #1
  %1 = call noalias noundef nonnull ptr @_Znwm(i64 noundef 1) #2
  call void @_ZN5case11GIiEC1Ei(ptr noundef nonnull align 1 dereferenceable(1) %1, i32 noundef 1) #1
  ret void
}

define linkonce_odr noundef ptr @_ZN5case12mkI1CEEDTnw_T_EEi(i32 noundef %unnamed) #0 comdat {
entry:
  %unnamed.addr = alloca i32, align 4, addrspace(5)
  %unnamed.addr.ascast = addrspacecast ptr addrspace(5) %unnamed.addr to ptr
  store i32 %unnamed, ptr %unnamed.addr.ascast, align 4
  %0 = call noalias noundef nonnull ptr @_Znwm(i64 noundef 4) #2
  call void @_ZN1CC1Ev(ptr noundef nonnull align 4 dereferenceable(4) %0) #1
  ret ptr %0
}

define linkonce_odr void @_ZN5case12m2IiEEDTcmgsnwcvPvLi0E_T_pifp_Edana_S2_ilfp_EES2_(i32 noundef %t) #0 comdat {
entry:
  %t.addr = alloca i32, align 4, addrspace(5)
  %t.addr.ascast = addrspacecast ptr addrspace(5) %t.addr to ptr
  store i32 %t, ptr %t.addr.ascast, align 4
  ret void
}
declare noundef nonnull ptr @_Znwm(i64 noundef) #3
declare void @_ZN5case11GIiEC1Ei(ptr noundef nonnull align 1 dereferenceable(1), i32 noundef) unnamed_addr #4
declare void @_ZN1CC1Ev(ptr noundef nonnull align 4 dereferenceable(4)) unnamed_addr #4

attributes #0 = { convergent mustprogress noinline nounwind optnone }
attributes #1 = { convergent nounwind }
attributes #2 = { builtin convergent nounwind allocsize(0) }
attributes #3 = { convergent nobuiltin nounwind allocsize(0) }
attributes #4 = { convergent nounwind }
