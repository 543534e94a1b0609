@__const._Z4filli.constants = private unnamed_addr addrspace(4) constant [3 x i32] [i32 1, i32 2, i32 3], align 4

define dso_local void @_Z4filli(i32 noundef %n) #0 {
entry:
  %n.addr = alloca i32, align 4, addrspace(5)
  %zeros = alloca [16 x i32], align 4, addrspace(5)
  %constants = alloca [3 x i32], align 4, addrspace(5)
  %computed = alloca [2 x i32], align 4, addrspace(5)
  %n.addr.ascast = addrspacecast ptr addrspace(5) %n.addr to ptr
  %zeros.ascast = addrspacecast ptr addrspace(5) %zeros to ptr
  %constants.ascast = addrspacecast ptr addrspace(5) %constants to ptr
  %computed.ascast = addrspacecast ptr addrspace(5) %computed to ptr
  store i32 %n, ptr %n.addr.ascast, align 4
  call void @llvm.memset.p0.i64(ptr align 4 %zeros.ascast, i8 0, i64 64, i1 false)
  call void @llvm.memcpy.p0.p4.i64(ptr align 4 %constants.ascast, ptr addrspace(4) align 4 @__const._Z4filli.constants, i64 12, i1 false)
  %0 = load i32, ptr %n.addr.ascast, align 4
  store i32 %0, ptr %computed.ascast, align 4
  %1 = getelementptr inbounds i32, ptr %computed.ascast, i64 1
  store i32 4, ptr %1, align 4
  ret void
}

attributes #0 = { convergent mustprogress noinline nounwind optnone }
