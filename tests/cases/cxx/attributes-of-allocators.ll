define dso_local void @_Z3usePi(ptr noundef captures(address) %size) #0 align 256 prefalign(256) {
entry:
  %size.addr = alloca ptr, align 8, addrspace(5)
  %size.addr.ascast = addrspacecast ptr addrspace(5) %size.addr to ptr
  store ptr %size, ptr %size.addr.ascast, align 8
  %0 = call noalias noundef align 8 ptr @_Z5arrayim(i32 noundef 1, i64 noundef 8) #1
  %1 = load ptr, ptr %size.addr.ascast, align 8
  %2 = load i32, ptr %1, align 4
  %3 = sext i32 %2 to i64
  %4 = call noalias noundef ptr @_Z5arrayim(i32 noundef 1, i64 noundef %3) #1
  call void @llvm.assume(i1 true) [ "align"(ptr %4, i64 %3) ]
  %5 = call noundef nonnull align 16 ptr @_Z7alignedv() #2
  %6 = call noundef ptr @_Z6offsetv() #2
  call void @llvm.assume(i1 true) [ "align"(ptr %6, i64 16, i64 4) ]
  %7 = load ptr, ptr %size.addr.ascast, align 8
  %8 = load i32, ptr %7, align 4
  %9 = icmp sgt i32 %8, 0
  call void @llvm.assume(i1 %9)
  ret void
}
declare noalias noundef ptr @_Z5arrayim(i32 noundef, i64 noundef) #3
declare noundef nonnull ptr @_Z7alignedv() #4
declare noundef ptr @_Z6offsetv() #4

attributes #0 = { convergent minsize mustprogress nocallback noinline nounwind }
attributes #1 = { convergent nounwind allocsize(0,1) }
attributes #2 = { convergent nounwind }
attributes #3 = { convergent nounwind allocsize(0,1) }
attributes #4 = { convergent nounwind }
