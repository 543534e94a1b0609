%class.anon = type { i8 }
%struct.Box = type { i8 }
$_Z4open3BoxIiE = comdat any
@_ZL6negate = internal addrspace(4) constant %class.anon undef, align 1

define dso_local noundef i32 @_Z3usev() #0 {
entry:
  %agg.tmp = alloca %struct.Box, align 1, addrspace(5)
  %agg.tmp.ascast = addrspacecast ptr addrspace(5) %agg.tmp to ptr
  %0 = call noundef i32 @_ZNKUlT_E_clIiEEDaS_(ptr noundef nonnull align 1 dereferenceable(1) addrspacecast (ptr addrspace(4) @_ZL6negate to ptr), i32 noundef 1) #1
  %1 = call noundef i32 @_Z4open3BoxIiE() #1
  %2 = add nsw i32 %0, %1
  ret i32 %2
}

define internal noundef i32 @_ZNKUlT_E_clIiEEDaS_(ptr noundef nonnull align 1 dereferenceable(1) %this, i32 noundef %unnamed) #0 align 2 {
entry:
  %this.addr = alloca ptr, align 8, addrspace(5)
  %unnamed.addr = alloca i32, align 4, addrspace(5)
  %this.addr.ascast = addrspacecast ptr addrspace(5) %this.addr to ptr
  %unnamed.addr.ascast = addrspacecast ptr addrspace(5) %unnamed.addr to ptr
  store ptr %this, ptr %this.addr.ascast, align 8
  store i32 %unnamed, ptr %unnamed.addr.ascast, align 4
  %0 = load ptr, ptr %this.addr.ascast, align 8
  %1 = call noundef i32 @_Zng5Level(i32 noundef 3) #1
  ret i32 %1
}

define linkonce_odr noundef i32 @_Z4open3BoxIiE() #0 comdat {
entry:
  %unnamed = alloca %struct.Box, align 1, addrspace(5)
  %0 = addrspacecast ptr addrspace(5) %unnamed to ptr
  %1 = call noundef i32 @_Zng5Level(i32 noundef 3) #1
  ret i32 %1
}
declare noundef i32 @_Zng5Level(i32 noundef) #2

attributes #0 = { convergent mustprogress noinline nounwind optnone }
attributes #1 = { convergent nounwind }
attributes #2 = { convergent nounwind }
