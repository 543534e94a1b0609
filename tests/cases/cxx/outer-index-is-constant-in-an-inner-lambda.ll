%class.anon = type { i8 }
%struct.Index = type { i8 }
%class.anon.0 = type { ptr }
%struct.Index.1 = type { i8 }

define dso_local noundef i32 @_Z4areav() #0 {
entry:
  %ref.tmp = alloca %class.anon, align 1, addrspace(5)
  %agg.tmp = alloca %struct.Index, align 1, addrspace(5)
  %ref.tmp.ascast = addrspacecast ptr addrspace(5) %ref.tmp to ptr
  %agg.tmp.ascast = addrspacecast ptr addrspace(5) %agg.tmp to ptr
  %0 = call noundef i32 @_ZZ4areavENKUlT_E_clI5IndexILi2EEEEDaS_(ptr noundef nonnull align 1 dereferenceable(1) %ref.tmp.ascast) #1
  ret i32 %0
}

define internal noundef i32 @_ZZ4areavENKUlT_E_clI5IndexILi2EEEEDaS_(ptr noundef nonnull align 1 dereferenceable(1) %this) #0 align 2 {
entry:
  %row = alloca %struct.Index, align 1, addrspace(5)
  %this.addr = alloca ptr, align 8, addrspace(5)
  %ref.tmp = alloca %class.anon.0, align 8, addrspace(5)
  %agg.tmp = alloca %struct.Index.1, align 1, addrspace(5)
  %this.addr.ascast = addrspacecast ptr addrspace(5) %this.addr to ptr
  %ref.tmp.ascast = addrspacecast ptr addrspace(5) %ref.tmp to ptr
  %agg.tmp.ascast = addrspacecast ptr addrspace(5) %agg.tmp to ptr
  store ptr %this, ptr %this.addr.ascast, align 8
  %0 = addrspacecast ptr addrspace(5) %row to ptr
  %1 = load ptr, ptr %this.addr.ascast, align 8
  %2 = getelementptr inbounds nuw %class.anon.0, ptr %ref.tmp.ascast, i32 0, i32 0
  store ptr %0, ptr %2, align 8
  %3 = call noundef i32 @_ZZZ4areavENKUlT_E_clI5IndexILi2EEEEDaS_ENKUlS_E_clIS2_ILi3EEEEDaS_(ptr noundef nonnull align 8 dereferenceable(8) %ref.tmp.ascast) #1
  ret i32 %3
}

define internal noundef i32 @_ZZZ4areavENKUlT_E_clI5IndexILi2EEEEDaS_ENKUlS_E_clIS2_ILi3EEEEDaS_(ptr noundef nonnull align 8 dereferenceable(8) %this) #0 align 2 {
entry:
  %column = alloca %struct.Index.1, align 1, addrspace(5)
  %this.addr = alloca ptr, align 8, addrspace(5)
  %product = alloca i32, align 4, addrspace(5)
  %this.addr.ascast = addrspacecast ptr addrspace(5) %this.addr to ptr
  %product.ascast = addrspacecast ptr addrspace(5) %product to ptr
  store ptr %this, ptr %this.addr.ascast, align 8
  %0 = addrspacecast ptr addrspace(5) %column to ptr
  %1 = load ptr, ptr %this.addr.ascast, align 8
  store i32 6, ptr %product.ascast, align 4
  ret i32 6
}

attributes #0 = { convergent mustprogress noinline nounwind optnone }
attributes #1 = { convergent nounwind }
