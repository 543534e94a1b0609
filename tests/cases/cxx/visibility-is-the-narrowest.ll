%struct.Hidden = type { i8 }
$_ZN4open4callIiEEvv = comdat any
$_ZN4open4callI6HiddenEEvv = comdat any
$_Z6pushedIiEvv = comdat any

define protected amdgpu_kernel void @_Z6kernelv() #0 {
entry:
  ret void
}

define dso_local void @_Z3use6Hidden() #1 {
entry:
  %hidden = alloca %struct.Hidden, align 1, addrspace(5)
  %0 = addrspacecast ptr addrspace(5) %hidden to ptr
  call void @_ZN4open4callIiEEvv() #2
  call void @_ZN4open4callI6HiddenEEvv() #2
  call void @_ZN6Hidden8declaredEv(ptr noundef nonnull align 1 dereferenceable(1) %0) #2
  call void @_Z6pushedIiEvv() #2
  ret void
}

define linkonce_odr protected void @_ZN4open4callIiEEvv() #1 comdat {
entry:
  ret void
}

define linkonce_odr hidden void @_ZN4open4callI6HiddenEEvv() #1 comdat {
entry:
  ret void
}
declare hidden void @_ZN6Hidden8declaredEv(ptr noundef nonnull align 1 dereferenceable(1)) #3

define linkonce_odr hidden void @_Z6pushedIiEvv() #1 comdat {
entry:
  ret void
}

attributes #0 = { convergent mustprogress noinline norecurse nounwind optnone "amdgpu-flat-work-group-size"="1,1024" }
attributes #1 = { convergent mustprogress noinline nounwind optnone }
attributes #2 = { convergent nounwind }
attributes #3 = { convergent nounwind }
