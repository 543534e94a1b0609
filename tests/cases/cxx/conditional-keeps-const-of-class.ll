%struct.From = type { i8 }
%struct.Pair = type { i32, i32 }

define dso_local void @_Z3usebRK4PairRS_R4More4From(i1 noundef zeroext %c, ptr noundef nonnull align 4 dereferenceable(8) %fixed, ptr noundef nonnull align 4 dereferenceable(8) %open, ptr noundef nonnull align 4 dereferenceable(8) %more) #0 {
entry:
  %from = alloca %struct.From, align 1, addrspace(5)
  %c.addr = alloca i8, align 1, addrspace(5)
  %fixed.addr = alloca ptr, align 8, addrspace(5)
  %open.addr = alloca ptr, align 8, addrspace(5)
  %more.addr = alloca ptr, align 8, addrspace(5)
  %ref.tmp = alloca %struct.Pair, align 4, addrspace(5)
  %ref.tmp.1 = alloca %struct.Pair, align 4, addrspace(5)
  %c.addr.ascast = addrspacecast ptr addrspace(5) %c.addr to ptr
  %fixed.addr.ascast = addrspacecast ptr addrspace(5) %fixed.addr to ptr
  %open.addr.ascast = addrspacecast ptr addrspace(5) %open.addr to ptr
  %more.addr.ascast = addrspacecast ptr addrspace(5) %more.addr to ptr
  %ref.tmp.ascast = addrspacecast ptr addrspace(5) %ref.tmp to ptr
  %ref.tmp.16.ascast = addrspacecast ptr addrspace(5) %ref.tmp.1 to ptr
  %0 = zext i1 %c to i8
  store i8 %0, ptr %c.addr.ascast, align 1
  store ptr %fixed, ptr %fixed.addr.ascast, align 8
  store ptr %open, ptr %open.addr.ascast, align 8
  store ptr %more, ptr %more.addr.ascast, align 8
  %1 = addrspacecast ptr addrspace(5) %from to ptr
  %2 = load i8, ptr %c.addr.ascast, align 1
  %3 = icmp ne i8 %2, 0
  br i1 %3, label %cond.true, label %cond.false
cond.true:
  %4 = addrspacecast ptr %ref.tmp.ascast to ptr addrspace(5)
  %5 = call [2 x i32] @_Z4makev() #1
  store [2 x i32] %5, ptr addrspace(5) %4, align 4
  br label %cond.end
cond.false:
  %6 = load ptr, ptr %fixed.addr.ascast, align 8, !nonnull !0, !align !1
  call void @llvm.memcpy.p0.p0.i64(ptr align 4 %ref.tmp.ascast, ptr align 4 %6, i64 8, i1 false)
  br label %cond.end
cond.end:
  call void @_Z4takeOK4Pair(ptr noundef nonnull align 4 dereferenceable(8) %ref.tmp.ascast) #1
  %7 = load i8, ptr %c.addr.ascast, align 1
  %8 = icmp ne i8 %7, 0
  br i1 %8, label %cond.true.1, label %cond.false.1
cond.true.1:
  %9 = addrspacecast ptr %ref.tmp.16.ascast to ptr addrspace(5)
  %10 = call [2 x i32] @_Z4makev() #1
  store [2 x i32] %10, ptr addrspace(5) %9, align 4
  br label %cond.end.1
cond.false.1:
  %11 = load ptr, ptr %open.addr.ascast, align 8, !nonnull !0, !align !1
  call void @llvm.memcpy.p0.p0.i64(ptr align 4 %ref.tmp.16.ascast, ptr align 4 %11, i64 8, i1 false)
  br label %cond.end.1
cond.end.1:
  call void @_Z4takeO4Pair(ptr noundef nonnull align 4 dereferenceable(8) %ref.tmp.16.ascast) #1
  ret void
}
declare void @_Z4takeOK4Pair(ptr noundef nonnull align 4 dereferenceable(8)) #2
declare [2 x i32] @_Z4makev() #2
declare void @_Z4takeO4Pair(ptr noundef nonnull align 4 dereferenceable(8)) #2

attributes #0 = { convergent mustprogress noinline nounwind optnone }
attributes #1 = { convergent nounwind }
attributes #2 = { convergent nounwind }
!0 = !{}
!1 = !{i64 4}
