@_ZTV5Shape = unnamed_addr constant { [3 x ptr] } { [3 x ptr] [ptr null, ptr null, ptr @_ZN5Shape5sidesEv] }, align 8

define dso_local noundef i32 @_ZN5Shape5sidesEv(ptr noundef nonnull align 8 dereferenceable(8) %this) unnamed_addr #0 align 2 {
entry:
  %this.addr = alloca ptr, align 8
  store ptr %this, ptr %this.addr, align 8
  %0 = load ptr, ptr %this.addr, align 8
  ret i32 0
}

define dso_local noundef i32 @_Z5countR5Shape(ptr noundef nonnull align 8 dereferenceable(8) %shape) #0 {
entry:
  %shape.addr = alloca ptr, align 8
  store ptr %shape, ptr %shape.addr, align 8
  %0 = load ptr, ptr %shape.addr, align 8, !nonnull !0, !align !1
  %1 = load ptr, ptr %0, align 8
  %2 = getelementptr inbounds ptr, ptr %1, i64 0
  %3 = load ptr, ptr %2, align 8
  %4 = call noundef i32 %3(ptr noundef nonnull align 8 dereferenceable(8) %0) #1
  ret i32 %4
}

attributes #0 = { convergent mustprogress noinline nounwind optnone "target-features"="+sm_90a" }
attributes #1 = { convergent nounwind }
!0 = !{}
!1 = !{i64 8}
