%class.anon = type { ptr }
%class.anon.0 = type { i8 }
@__const._Z3usev.table = private unnamed_addr addrspace(4) constant [2 x i32] [i32 1, i32 6], align 4

define dso_local noundef i32 @_Z3usev() #0 {
entry:
  %table = alloca [2 x i32], align 4, addrspace(5)
  %ref.tmp = alloca %class.anon, align 8, addrspace(5)
  %table.ascast = addrspacecast ptr addrspace(5) %table to ptr
  %ref.tmp.ascast = addrspacecast ptr addrspace(5) %ref.tmp to ptr
  call void @llvm.memcpy.p0.p4.i64(ptr align 4 %table.ascast, ptr addrspace(4) align 4 @__const._Z3usev.table, i64 8, i1 false)
  %0 = getelementptr inbounds nuw %class.anon, ptr %ref.tmp.ascast, i32 0, i32 0
  store ptr %table.ascast, ptr %0, align 8
  %1 = call noundef i64 @_ZZ3usevENKUlT_E_clIiEEDaS_(ptr noundef nonnull align 8 dereferenceable(8) %ref.tmp.ascast, i32 noundef 1) #1
  %2 = trunc i64 %1 to i32
  ret i32 %2
}

define internal noundef i64 @_ZZ3usevENKUlT_E_clIiEEDaS_(ptr noundef nonnull align 8 dereferenceable(8) %this, i32 noundef %unnamed) #0 align 2 {
entry:
  %this.addr = alloca ptr, align 8, addrspace(5)
  %unnamed.addr = alloca i32, align 4, addrspace(5)
  %inner = alloca %class.anon.0, align 1, addrspace(5)
  %this.addr.ascast = addrspacecast ptr addrspace(5) %this.addr to ptr
  %unnamed.addr.ascast = addrspacecast ptr addrspace(5) %unnamed.addr to ptr
  %inner.ascast = addrspacecast ptr addrspace(5) %inner to ptr
  store ptr %this, ptr %this.addr.ascast, align 8
  store i32 %unnamed, ptr %unnamed.addr.ascast, align 4
  %0 = load ptr, ptr %this.addr.ascast, align 8
  ret i64 1
}

attributes #0 = { convergent mustprogress noinline nounwind optnone }
attributes #1 = { convergent nounwind }
