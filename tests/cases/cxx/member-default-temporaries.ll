%struct.Pair = type { i32, i32 }
%struct.Lock = type { i8 }

define dso_local noundef i32 @_Z3usev() #0 {
entry:
  %ref.tmp = alloca %struct.Pair, align 4, addrspace(5)
  %ref.tmp.1 = alloca %struct.Lock, align 1, addrspace(5)
  %ref.tmp.2 = alloca %struct.Lock, align 1, addrspace(5)
  %ref.tmp.ascast = addrspacecast ptr addrspace(5) %ref.tmp to ptr
  %ref.tmp.3.ascast = addrspacecast ptr addrspace(5) %ref.tmp.1 to ptr
  %ref.tmp.6.ascast = addrspacecast ptr addrspace(5) %ref.tmp.2 to ptr
  %0 = getelementptr inbounds nuw %struct.Pair, ptr %ref.tmp.ascast, i32 0, i32 0
  call void @_ZN4LockC1Ev(ptr noundef nonnull align 1 dereferenceable(1) %ref.tmp.3.ascast) #1
  %1 = call noundef i32 @_ZN4Lock4readEv(ptr noundef nonnull align 1 dereferenceable(1) %ref.tmp.3.ascast) #1
  call void @_ZN4LockD1Ev(ptr noundef nonnull align 1 dereferenceable(1) %ref.tmp.3.ascast) #1
  store i32 %1, ptr %0, align 4
  %2 = getelementptr inbounds nuw %struct.Pair, ptr %ref.tmp.ascast, i32 0, i32 1
  call void @_ZN4LockC1Ev(ptr noundef nonnull align 1 dereferenceable(1) %ref.tmp.6.ascast) #1
  %3 = call noundef i32 @_ZN4Lock4readEv(ptr noundef nonnull align 1 dereferenceable(1) %ref.tmp.6.ascast) #1
  call void @_ZN4LockD1Ev(ptr noundef nonnull align 1 dereferenceable(1) %ref.tmp.6.ascast) #1
  store i32 %3, ptr %2, align 4
  %4 = getelementptr inbounds nuw %struct.Pair, ptr %ref.tmp.ascast, i32 0, i32 0
  %5 = load i32, ptr %4, align 4
  ret i32 %5
}
declare void @_ZN4LockC1Ev(ptr noundef nonnull align 1 dereferenceable(1)) unnamed_addr #2
declare noundef i32 @_ZN4Lock4readEv(ptr noundef nonnull align 1 dereferenceable(1)) #2
declare void @_ZN4LockD1Ev(ptr noundef nonnull align 1 dereferenceable(1)) unnamed_addr #2

attributes #0 = { convergent mustprogress noinline nounwind optnone }
attributes #1 = { convergent nounwind }
attributes #2 = { convergent nounwind }
