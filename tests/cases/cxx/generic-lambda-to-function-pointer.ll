%class.anon = type { i8 }
%class.anon.0 = type { i8 }
%class.anon.1 = type { i8 }
%class.anon.2 = type { i8 }
%class.anon.3 = type { i8 }
%class.anon.4 = type { i8 }
%struct.P = type { i32, float }
%class.anon.5 = type { i8 }
$_Z1hv = comdat any
$_ZZ1hvENKUlT_E_cvPFDaS_EI1PEEv = comdat any
$_ZZ1hvENUlT_E_8__invokeI1PEEDaS_ = comdat any
$_ZZ1hvENKUlT_E_clI1PEEDaS_ = comdat any
@__const._Z1gv.l = private unnamed_addr addrspace(4) constant %class.anon.3 undef, align 1

define dso_local noundef ptr @_Z1gv() #0 {
entry:
  %p = alloca ptr, align 8, addrspace(5)
  %ref.tmp = alloca %class.anon, align 1, addrspace(5)
  %q = alloca ptr, align 8, addrspace(5)
  %ref.tmp.1 = alloca %class.anon.0, align 1, addrspace(5)
  %ref.tmp.2 = alloca %class.anon.1, align 1, addrspace(5)
  %r = alloca ptr, align 8, addrspace(5)
  %ref.tmp.3 = alloca %class.anon.2, align 1, addrspace(5)
  %l = alloca %class.anon.3, align 1, addrspace(5)
  %c = alloca ptr, align 8, addrspace(5)
  %p.ascast = addrspacecast ptr addrspace(5) %p to ptr
  %ref.tmp.ascast = addrspacecast ptr addrspace(5) %ref.tmp to ptr
  %q.ascast = addrspacecast ptr addrspace(5) %q to ptr
  %ref.tmp.3.ascast = addrspacecast ptr addrspace(5) %ref.tmp.1 to ptr
  %ref.tmp.5.ascast = addrspacecast ptr addrspace(5) %ref.tmp.2 to ptr
  %r.ascast = addrspacecast ptr addrspace(5) %r to ptr
  %ref.tmp.7.ascast = addrspacecast ptr addrspace(5) %ref.tmp.3 to ptr
  %l.ascast = addrspacecast ptr addrspace(5) %l to ptr
  %c.ascast = addrspacecast ptr addrspace(5) %c to ptr
  %0 = call noundef ptr @_ZZ1gvENKUlT_E_cvPFDaS_EIiEEv(ptr noundef nonnull align 1 dereferenceable(1) %ref.tmp.ascast) #1
  store ptr %0, ptr %p.ascast, align 8
  %1 = call noundef ptr @_ZZ1gvENKUlRT_T0_E_cvPFvS0_S1_EIicEEv(ptr noundef nonnull align 1 dereferenceable(1) %ref.tmp.3.ascast) #1
  store ptr %1, ptr %q.ascast, align 8
  %2 = call noundef ptr @_ZZ1gvENKUlTyT_E_cvPFDaS_EIfEEv(ptr noundef nonnull align 1 dereferenceable(1) %ref.tmp.5.ascast) #1
  call void @_Z1oPFffE(ptr noundef %2) #1
  %3 = call noundef ptr @_ZZ1gvENKUlDpT_E_cvPFDaS0_EIJilEEEv(ptr noundef nonnull align 1 dereferenceable(1) %ref.tmp.7.ascast) #1
  store ptr %3, ptr %r.ascast, align 8
  call void @llvm.memcpy.p0.p4.i64(ptr align 1 %l.ascast, ptr addrspace(4) align 1 @__const._Z1gv.l, i64 1, i1 false)
  %4 = call noundef ptr @_ZZ1gvENKUlT_E0_cvPDoFDaS_EIiEEv(ptr noundef nonnull align 1 dereferenceable(1) %l.ascast) #1
  store ptr %4, ptr %p.ascast, align 8
  %5 = call noundef ptr @_ZZ1gvENKUlT_E0_cvPDoFDaS_EIiEEv(ptr noundef nonnull align 1 dereferenceable(1) %l.ascast) #1
  store ptr %5, ptr %p.ascast, align 8
  store ptr @_ZZ1gvENUlT_E1_8__invokeIiEEDaS_, ptr %c.ascast, align 8
  %6 = load ptr, ptr %p.ascast, align 8
  ret ptr %6
}

define internal noundef ptr @_ZZ1gvENKUlT_E_cvPFDaS_EIiEEv(ptr noundef nonnull align 1 dereferenceable(1) %this) #0 align 2 {
entry:
  %this.addr = alloca ptr, align 8, addrspace(5)
  %this.addr.ascast = addrspacecast ptr addrspace(5) %this.addr to ptr
  store ptr %this, ptr %this.addr.ascast, align 8
  %0 = load ptr, ptr %this.addr.ascast, align 8
  ret ptr @_ZZ1gvENUlT_E_8__invokeIiEEDaS_
}

define internal noundef ptr @_ZZ1gvENKUlRT_T0_E_cvPFvS0_S1_EIicEEv(ptr noundef nonnull align 1 dereferenceable(1) %this) #0 align 2 {
entry:
  %this.addr = alloca ptr, align 8, addrspace(5)
  %this.addr.ascast = addrspacecast ptr addrspace(5) %this.addr to ptr
  store ptr %this, ptr %this.addr.ascast, align 8
  %0 = load ptr, ptr %this.addr.ascast, align 8
  ret ptr @_ZZ1gvENUlRT_T0_E_8__invokeIicEEvS0_S1_
}
declare void @_Z1oPFffE(ptr noundef) #2

define internal noundef ptr @_ZZ1gvENKUlTyT_E_cvPFDaS_EIfEEv(ptr noundef nonnull align 1 dereferenceable(1) %this) #0 align 2 {
entry:
  %this.addr = alloca ptr, align 8, addrspace(5)
  %this.addr.ascast = addrspacecast ptr addrspace(5) %this.addr to ptr
  store ptr %this, ptr %this.addr.ascast, align 8
  %0 = load ptr, ptr %this.addr.ascast, align 8
  ret ptr @_ZZ1gvENUlTyT_E_8__invokeIfEEDaS_
}

define internal noundef ptr @_ZZ1gvENKUlDpT_E_cvPFDaS0_EIJilEEEv(ptr noundef nonnull align 1 dereferenceable(1) %this) #0 align 2 {
entry:
  %this.addr = alloca ptr, align 8, addrspace(5)
  %this.addr.ascast = addrspacecast ptr addrspace(5) %this.addr to ptr
  store ptr %this, ptr %this.addr.ascast, align 8
  %0 = load ptr, ptr %this.addr.ascast, align 8
  ret ptr @_ZZ1gvENUlDpT_E_8__invokeIJilEEEDaS0_
}

define internal noundef ptr @_ZZ1gvENKUlT_E0_cvPDoFDaS_EIiEEv(ptr noundef nonnull align 1 dereferenceable(1) %this) #0 align 2 {
entry:
  %this.addr = alloca ptr, align 8, addrspace(5)
  %this.addr.ascast = addrspacecast ptr addrspace(5) %this.addr to ptr
  store ptr %this, ptr %this.addr.ascast, align 8
  %0 = load ptr, ptr %this.addr.ascast, align 8
  ret ptr @_ZZ1gvENUlT_E0_8__invokeIiEEDaS_
}

define internal noundef i32 @_ZZ1gvENUlT_E1_8__invokeIiEEDaS_(i32 noundef %unnamed) #0 align 2 {
entry:
  %unnamed.addr = alloca i32, align 4, addrspace(5)
  %unused.capture = alloca %class.anon.5, align 1, addrspace(5)
  %unnamed.addr.ascast = addrspacecast ptr addrspace(5) %unnamed.addr to ptr
  store i32 %unnamed, ptr %unnamed.addr.ascast, align 4
  %0 = load i32, ptr %unnamed.addr.ascast, align 4
  %1 = addrspacecast ptr addrspace(5) %unused.capture to ptr
  %2 = call noundef i32 @_ZZ1gvENKUlT_E1_clIiEEDaS_(ptr noundef nonnull align 1 dereferenceable(1) %1, i32 noundef %0) #1
  ret i32 %2
}

define dso_local void @_Z1kv() #0 {
entry:
  %0 = call noundef ptr @_Z1hv() #1
  ret void
}

define linkonce_odr noundef ptr @_Z1hv() #0 comdat {
entry:
  %ref.tmp = alloca %class.anon.4, align 1, addrspace(5)
  %ref.tmp.ascast = addrspacecast ptr addrspace(5) %ref.tmp to ptr
  %0 = call noundef ptr @_ZZ1hvENKUlT_E_cvPFDaS_EI1PEEv(ptr noundef nonnull align 1 dereferenceable(1) %ref.tmp.ascast) #1
  ret ptr %0
}

define linkonce_odr noundef ptr @_ZZ1hvENKUlT_E_cvPFDaS_EI1PEEv(ptr noundef nonnull align 1 dereferenceable(1) %this) #0 comdat align 2 {
entry:
  %this.addr = alloca ptr, align 8, addrspace(5)
  %this.addr.ascast = addrspacecast ptr addrspace(5) %this.addr to ptr
  store ptr %this, ptr %this.addr.ascast, align 8
  %0 = load ptr, ptr %this.addr.ascast, align 8
  ret ptr @_ZZ1hvENUlT_E_8__invokeI1PEEDaS_
}

define linkonce_odr noundef i32 @_ZZ1hvENUlT_E_8__invokeI1PEEDaS_([2 x i32] %unnamed.coerce) #0 comdat align 2 {
entry:
  %unnamed = alloca %struct.P, align 4, addrspace(5)
  %unused.capture = alloca %class.anon.4, align 1, addrspace(5)
  store [2 x i32] %unnamed.coerce, ptr addrspace(5) %unnamed, align 4
  %0 = addrspacecast ptr addrspace(5) %unnamed to ptr
  %1 = addrspacecast ptr addrspace(5) %unused.capture to ptr
  %2 = load [2 x i32], ptr %0, align 4
  %3 = call noundef i32 @_ZZ1hvENKUlT_E_clI1PEEDaS_(ptr noundef nonnull align 1 dereferenceable(1) %1, [2 x i32] %2) #1
  ret i32 %3
}

define linkonce_odr noundef i32 @_ZZ1hvENKUlT_E_clI1PEEDaS_(ptr noundef nonnull align 1 dereferenceable(1) %this, [2 x i32] %p.coerce) #0 comdat align 2 {
entry:
  %p = alloca %struct.P, align 4, addrspace(5)
  %this.addr = alloca ptr, align 8, addrspace(5)
  %this.addr.ascast = addrspacecast ptr addrspace(5) %this.addr to ptr
  store [2 x i32] %p.coerce, ptr addrspace(5) %p, align 4
  store ptr %this, ptr %this.addr.ascast, align 8
  %0 = addrspacecast ptr addrspace(5) %p to ptr
  %1 = load ptr, ptr %this.addr.ascast, align 8
  %2 = getelementptr inbounds nuw %struct.P, ptr %0, i32 0, i32 0
  %3 = load i32, ptr %2, align 4
  ret i32 %3
}

define internal noundef i32 @_ZZ1gvENUlT_E_8__invokeIiEEDaS_(i32 noundef %unnamed) #0 align 2 {
entry:
  %unnamed.addr = alloca i32, align 4, addrspace(5)
  %unused.capture = alloca %class.anon, align 1, addrspace(5)
  %unnamed.addr.ascast = addrspacecast ptr addrspace(5) %unnamed.addr to ptr
  store i32 %unnamed, ptr %unnamed.addr.ascast, align 4
  %0 = load i32, ptr %unnamed.addr.ascast, align 4
  %1 = addrspacecast ptr addrspace(5) %unused.capture to ptr
  %2 = call noundef i32 @_ZZ1gvENKUlT_E_clIiEEDaS_(ptr noundef nonnull align 1 dereferenceable(1) %1, i32 noundef %0) #1
  ret i32 %2
}

define internal noundef i32 @_ZZ1gvENKUlT_E_clIiEEDaS_(ptr noundef nonnull align 1 dereferenceable(1) %this, i32 noundef %x) #0 align 2 {
entry:
  %this.addr = alloca ptr, align 8, addrspace(5)
  %x.addr = alloca i32, align 4, addrspace(5)
  %this.addr.ascast = addrspacecast ptr addrspace(5) %this.addr to ptr
  %x.addr.ascast = addrspacecast ptr addrspace(5) %x.addr to ptr
  store ptr %this, ptr %this.addr.ascast, align 8
  store i32 %x, ptr %x.addr.ascast, align 4
  %0 = load ptr, ptr %this.addr.ascast, align 8
  %1 = load i32, ptr %x.addr.ascast, align 4
  ret i32 %1
}

define internal void @_ZZ1gvENUlRT_T0_E_8__invokeIicEEvS0_S1_(ptr noundef nonnull align 4 dereferenceable(4) %unnamed, i8 noundef signext %unnamed.1) #0 align 2 {
entry:
  %unnamed.addr = alloca ptr, align 8, addrspace(5)
  %unnamed.addr.1 = alloca i8, align 1, addrspace(5)
  %unused.capture = alloca %class.anon.0, align 1, addrspace(5)
  %unnamed.addr.ascast = addrspacecast ptr addrspace(5) %unnamed.addr to ptr
  %unnamed.addr.5.ascast = addrspacecast ptr addrspace(5) %unnamed.addr.1 to ptr
  store ptr %unnamed, ptr %unnamed.addr.ascast, align 8
  store i8 %unnamed.1, ptr %unnamed.addr.5.ascast, align 1
  %0 = load ptr, ptr %unnamed.addr.ascast, align 8
  %1 = load i8, ptr %unnamed.addr.5.ascast, align 1
  %2 = addrspacecast ptr addrspace(5) %unused.capture to ptr
  call void @_ZZ1gvENKUlRT_T0_E_clIicEEvS0_S1_(ptr noundef nonnull align 1 dereferenceable(1) %2, ptr noundef nonnull align 4 dereferenceable(4) %0, i8 noundef signext %1) #1
  ret void
}

define internal void @_ZZ1gvENKUlRT_T0_E_clIicEEvS0_S1_(ptr noundef nonnull align 1 dereferenceable(1) %this, ptr noundef nonnull align 4 dereferenceable(4) %a, i8 noundef signext %b) #0 align 2 {
entry:
  %this.addr = alloca ptr, align 8, addrspace(5)
  %a.addr = alloca ptr, align 8, addrspace(5)
  %b.addr = alloca i8, align 1, addrspace(5)
  %this.addr.ascast = addrspacecast ptr addrspace(5) %this.addr to ptr
  %a.addr.ascast = addrspacecast ptr addrspace(5) %a.addr to ptr
  %b.addr.ascast = addrspacecast ptr addrspace(5) %b.addr to ptr
  store ptr %this, ptr %this.addr.ascast, align 8
  store ptr %a, ptr %a.addr.ascast, align 8
  store i8 %b, ptr %b.addr.ascast, align 1
  %0 = load ptr, ptr %this.addr.ascast, align 8
  %1 = load i8, ptr %b.addr.ascast, align 1
  %2 = sext i8 %1 to i32
  %3 = load ptr, ptr %a.addr.ascast, align 8, !nonnull !0, !align !1
  store i32 %2, ptr %3, align 4
  ret void
}

define internal noundef float @_ZZ1gvENUlTyT_E_8__invokeIfEEDaS_(float noundef %unnamed) #0 align 2 {
entry:
  %unnamed.addr = alloca float, align 4, addrspace(5)
  %unused.capture = alloca %class.anon.1, align 1, addrspace(5)
  %unnamed.addr.ascast = addrspacecast ptr addrspace(5) %unnamed.addr to ptr
  store float %unnamed, ptr %unnamed.addr.ascast, align 4
  %0 = load float, ptr %unnamed.addr.ascast, align 4
  %1 = addrspacecast ptr addrspace(5) %unused.capture to ptr
  %2 = call contract noundef float @_ZZ1gvENKUlTyT_E_clIfEEDaS_(ptr noundef nonnull align 1 dereferenceable(1) %1, float noundef %0) #1
  ret float %2
}

define internal noundef float @_ZZ1gvENKUlTyT_E_clIfEEDaS_(ptr noundef nonnull align 1 dereferenceable(1) %this, float noundef %t) #0 align 2 {
entry:
  %this.addr = alloca ptr, align 8, addrspace(5)
  %t.addr = alloca float, align 4, addrspace(5)
  %this.addr.ascast = addrspacecast ptr addrspace(5) %this.addr to ptr
  %t.addr.ascast = addrspacecast ptr addrspace(5) %t.addr to ptr
  store ptr %this, ptr %this.addr.ascast, align 8
  store float %t, ptr %t.addr.ascast, align 4
  %0 = load ptr, ptr %this.addr.ascast, align 8
  %1 = load float, ptr %t.addr.ascast, align 4
  ret float %1
}

define internal noundef i64 @_ZZ1gvENUlDpT_E_8__invokeIJilEEEDaS0_(i32 noundef %unnamed, i64 noundef %unnamed.1) #0 align 2 {
entry:
  %unnamed.addr = alloca i32, align 4, addrspace(5)
  %unnamed.addr.1 = alloca i64, align 8, addrspace(5)
  %unused.capture = alloca %class.anon.2, align 1, addrspace(5)
  %unnamed.addr.ascast = addrspacecast ptr addrspace(5) %unnamed.addr to ptr
  %unnamed.addr.5.ascast = addrspacecast ptr addrspace(5) %unnamed.addr.1 to ptr
  store i32 %unnamed, ptr %unnamed.addr.ascast, align 4
  store i64 %unnamed.1, ptr %unnamed.addr.5.ascast, align 8
  %0 = load i32, ptr %unnamed.addr.ascast, align 4
  %1 = load i64, ptr %unnamed.addr.5.ascast, align 8
  %2 = addrspacecast ptr addrspace(5) %unused.capture to ptr
  %3 = call noundef i64 @_ZZ1gvENKUlDpT_E_clIJilEEEDaS0_(ptr noundef nonnull align 1 dereferenceable(1) %2, i32 noundef %0, i64 noundef %1) #1
  ret i64 %3
}

define internal noundef i64 @_ZZ1gvENKUlDpT_E_clIJilEEEDaS0_(ptr noundef nonnull align 1 dereferenceable(1) %this, i32 noundef %a, i64 noundef %a.1) #0 align 2 {
entry:
  %this.addr = alloca ptr, align 8, addrspace(5)
  %a.addr = alloca i32, align 4, addrspace(5)
  %a.addr.1 = alloca i64, align 8, addrspace(5)
  %this.addr.ascast = addrspacecast ptr addrspace(5) %this.addr to ptr
  %a.addr.ascast = addrspacecast ptr addrspace(5) %a.addr to ptr
  %a.addr.6.ascast = addrspacecast ptr addrspace(5) %a.addr.1 to ptr
  store ptr %this, ptr %this.addr.ascast, align 8
  store i32 %a, ptr %a.addr.ascast, align 4
  store i64 %a.1, ptr %a.addr.6.ascast, align 8
  %0 = load ptr, ptr %this.addr.ascast, align 8
  %1 = load i32, ptr %a.addr.ascast, align 4
  %2 = sext i32 %1 to i64
  %3 = load i64, ptr %a.addr.6.ascast, align 8
  %4 = add nsw i64 %2, %3
  ret i64 %4
}

define internal noundef i32 @_ZZ1gvENUlT_E0_8__invokeIiEEDaS_(i32 noundef %unnamed) #0 align 2 {
entry:
  %unnamed.addr = alloca i32, align 4, addrspace(5)
  %unused.capture = alloca %class.anon.3, align 1, addrspace(5)
  %unnamed.addr.ascast = addrspacecast ptr addrspace(5) %unnamed.addr to ptr
  store i32 %unnamed, ptr %unnamed.addr.ascast, align 4
  %0 = load i32, ptr %unnamed.addr.ascast, align 4
  %1 = addrspacecast ptr addrspace(5) %unused.capture to ptr
  %2 = call noundef i32 @_ZZ1gvENKUlT_E0_clIiEEDaS_(ptr noundef nonnull align 1 dereferenceable(1) %1, i32 noundef %0) #1
  ret i32 %2
}

define internal noundef i32 @_ZZ1gvENKUlT_E0_clIiEEDaS_(ptr noundef nonnull align 1 dereferenceable(1) %this, i32 noundef %x) #0 align 2 {
entry:
  %this.addr = alloca ptr, align 8, addrspace(5)
  %x.addr = alloca i32, align 4, addrspace(5)
  %this.addr.ascast = addrspacecast ptr addrspace(5) %this.addr to ptr
  %x.addr.ascast = addrspacecast ptr addrspace(5) %x.addr to ptr
  store ptr %this, ptr %this.addr.ascast, align 8
  store i32 %x, ptr %x.addr.ascast, align 4
  %0 = load ptr, ptr %this.addr.ascast, align 8
  %1 = load i32, ptr %x.addr.ascast, align 4
  ret i32 %1
}

define internal noundef i32 @_ZZ1gvENKUlT_E1_clIiEEDaS_(ptr noundef nonnull align 1 dereferenceable(1) %this, i32 noundef %x) #0 align 2 {
entry:
  %this.addr = alloca ptr, align 8, addrspace(5)
  %x.addr = alloca i32, align 4, addrspace(5)
  %this.addr.ascast = addrspacecast ptr addrspace(5) %this.addr to ptr
  %x.addr.ascast = addrspacecast ptr addrspace(5) %x.addr to ptr
  store ptr %this, ptr %this.addr.ascast, align 8
  store i32 %x, ptr %x.addr.ascast, align 4
  %0 = load ptr, ptr %this.addr.ascast, align 8
  %1 = load i32, ptr %x.addr.ascast, align 4
  %2 = add nsw i32 %1, 1
  ret i32 %2
}

attributes #0 = { convergent mustprogress noinline nounwind optnone }
attributes #1 = { convergent nounwind }
attributes #2 = { convergent nounwind }
!0 = !{}
!1 = !{i64 4}
