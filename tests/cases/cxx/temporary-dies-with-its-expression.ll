%struct.Lock = type { i32 }

define dso_local void @_Z4readv() #0 {
entry:
  %ref.tmp = alloca %struct.Lock, align 4, addrspace(5)
  %ref.tmp.ascast = addrspacecast ptr addrspace(5) %ref.tmp to ptr
  call void @llvm.memset.p0.i64(ptr align 4 %ref.tmp.ascast, i8 0, i64 4, i1 false)
  %0 = call noundef i32 @_ZN4Lock3getEv(ptr noundef nonnull align 4 dereferenceable(4) %ref.tmp.ascast) #1
  call void @_Z3usei(i32 noundef %0) #1
  call void @_ZN4LockD1Ev(ptr noundef nonnull align 4 dead_on_return(4) dereferenceable(4) %ref.tmp.ascast) #1
  ret void
}
declare void @_Z3usei(i32 noundef) #2
declare noundef i32 @_ZN4Lock3getEv(ptr noundef nonnull align 4 dereferenceable(4)) #2
declare void @_ZN4LockD1Ev(ptr noundef nonnull align 4 dead_on_return(4) dereferenceable(4)) unnamed_addr #2

attributes #0 = { convergent mustprogress noinline nounwind optnone }
attributes #1 = { convergent nounwind }
attributes #2 = { convergent nounwind }
