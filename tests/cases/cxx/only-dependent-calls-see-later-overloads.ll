%struct.User = type { [2 x i8] }
%"struct.shapes::Box" = type { i8 }
$_ZN4UserILi1EN6shapes3BoxEE5earlyEv = comdat any
$_ZN4UserILi1EN6shapes3BoxEE4lateEv = comdat any

define dso_local noundef i32 @_Z3use4UserILi1EN6shapes3BoxEE(i16 %user.coerce) #0 {
entry:
  %user = alloca %struct.User, align 1, addrspace(5)
  %0 = getelementptr inbounds nuw %struct.User, ptr addrspace(5) %user, i32 0, i32 0
  store i16 %user.coerce, ptr addrspace(5) %0, align 1
  %1 = addrspacecast ptr addrspace(5) %user to ptr
  %2 = call noundef i32 @_ZN4UserILi1EN6shapes3BoxEE5earlyEv(ptr noundef nonnull align 1 dereferenceable(2) %1) #1
  %3 = call noundef i32 @_ZN4UserILi1EN6shapes3BoxEE4lateEv(ptr noundef nonnull align 1 dereferenceable(2) %1) #1
  %4 = add nsw i32 %2, %3
  ret i32 %4
}

define linkonce_odr noundef i32 @_ZN4UserILi1EN6shapes3BoxEE5earlyEv(ptr noundef nonnull align 1 dereferenceable(2) %this) #0 comdat align 2 {
entry:
  %this.addr = alloca ptr, align 8, addrspace(5)
  %agg.tmp = alloca %"struct.shapes::Box", align 1, addrspace(5)
  %agg.tmp.1 = alloca %"struct.shapes::Box", align 1, addrspace(5)
  %agg.tmp.2 = alloca %"struct.shapes::Box", align 1, addrspace(5)
  %this.addr.ascast = addrspacecast ptr addrspace(5) %this.addr to ptr
  %agg.tmp.ascast = addrspacecast ptr addrspace(5) %agg.tmp to ptr
  %agg.tmp.5.ascast = addrspacecast ptr addrspace(5) %agg.tmp.1 to ptr
  %agg.tmp.9.ascast = addrspacecast ptr addrspace(5) %agg.tmp.2 to ptr
  store ptr %this, ptr %this.addr.ascast, align 8
  %0 = load ptr, ptr %this.addr.ascast, align 8
  %1 = call noundef i32 @_ZN6shapes4areaENS_3BoxEl(i64 noundef 1) #1
  %2 = getelementptr inbounds i8, ptr %0, i64 1
  %3 = call noundef i32 @_ZN6shapes4areaENS_3BoxEl(i64 noundef 0) #1
  %4 = add nsw i32 %1, %3
  %5 = call noundef i32 @_ZN6shapesmlENS_3BoxEl(i64 noundef 1) #1
  %6 = add nsw i32 %4, %5
  ret i32 %6
}

define linkonce_odr noundef i32 @_ZN4UserILi1EN6shapes3BoxEE4lateEv(ptr noundef nonnull align 1 dereferenceable(2) %this) #0 comdat align 2 {
entry:
  %this.addr = alloca ptr, align 8, addrspace(5)
  %copy = alloca %"struct.shapes::Box", align 1, addrspace(5)
  %agg.tmp = alloca %"struct.shapes::Box", align 1, addrspace(5)
  %agg.tmp.1 = alloca %"struct.shapes::Box", align 1, addrspace(5)
  %this.addr.ascast = addrspacecast ptr addrspace(5) %this.addr to ptr
  %copy.ascast = addrspacecast ptr addrspace(5) %copy to ptr
  %agg.tmp.ascast = addrspacecast ptr addrspace(5) %agg.tmp to ptr
  %agg.tmp.6.ascast = addrspacecast ptr addrspace(5) %agg.tmp.1 to ptr
  store ptr %this, ptr %this.addr.ascast, align 8
  %0 = load ptr, ptr %this.addr.ascast, align 8
  %1 = getelementptr inbounds i8, ptr %0, i64 1
  %2 = call noundef i32 @_ZN6shapes4areaENS_3BoxEi(i32 noundef 0) #1
  %3 = getelementptr inbounds i8, ptr %0, i64 1
  %4 = call noundef i32 @_ZN6shapesmlENS_3BoxEi(i32 noundef 0) #1
  %5 = add nsw i32 %2, %4
  ret i32 %5
}
declare noundef i32 @_ZN6shapes4areaENS_3BoxEl(i64 noundef) #2
declare noundef i32 @_ZN6shapesmlENS_3BoxEl(i64 noundef) #2
declare noundef i32 @_ZN6shapes4areaENS_3BoxEi(i32 noundef) #2
declare noundef i32 @_ZN6shapesmlENS_3BoxEi(i32 noundef) #2

attributes #0 = { convergent mustprogress noinline nounwind optnone }
attributes #1 = { convergent nounwind }
attributes #2 = { convergent nounwind }
