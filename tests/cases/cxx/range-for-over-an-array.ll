@values = addrspace(1) externally_initialized global [4 x i32] zeroinitializer, align 4
@llvm.compiler.used = @values

define dso_local void @_Z5clearv() #0 {
entry:
  %__range = alloca ptr, align 8, addrspace(5)
  %__begin = alloca ptr, align 8, addrspace(5)
  %__end = alloca ptr, align 8, addrspace(5)
  %v = alloca ptr, align 8, addrspace(5)
  %__range.ascast = addrspacecast ptr addrspace(5) %__range to ptr
  %__begin.ascast = addrspacecast ptr addrspace(5) %__begin to ptr
  %__end.ascast = addrspacecast ptr addrspace(5) %__end to ptr
  %v.ascast = addrspacecast ptr addrspace(5) %v to ptr
  store ptr addrspacecast (ptr addrspace(1) @values to ptr), ptr %__range.ascast, align 8
  store ptr addrspacecast (ptr addrspace(1) @values to ptr), ptr %__begin.ascast, align 8
  store ptr getelementptr inbounds nuw (i8, ptr addrspacecast (ptr addrspace(1) @values to ptr), i64 16), ptr %__end.ascast, align 8
  br label %for.cond
for.cond:
  %0 = load ptr, ptr %__begin.ascast, align 8
  %1 = load ptr, ptr %__end.ascast, align 8
  %2 = icmp ne ptr %0, %1
  br i1 %2, label %for.body, label %for.end
for.body:
  %3 = load ptr, ptr %__begin.ascast, align 8
  store ptr %3, ptr %v.ascast, align 8
  %4 = load ptr, ptr %v.ascast, align 8, !nonnull !0, !align !1
  store i32 0, ptr %4, align 4
  br label %for.inc
for.inc:
  %5 = load ptr, ptr %__begin.ascast, align 8
  %6 = getelementptr inbounds nuw i32, ptr %5, i32 1
  store ptr %6, ptr %__begin.ascast, align 8
  br label %for.cond
for.end:
  ret void
}

attributes #0 = { convergent mustprogress noinline nounwind optnone }
!0 = !{}
!1 = !{i64 4}
