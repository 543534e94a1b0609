define dso_local void @_Z8dispatchi(i32 noundef %op) #0 {
entry:
  %op.addr = alloca i32, align 4, addrspace(5)
  %op.addr.ascast = addrspacecast ptr addrspace(5) %op.addr to ptr
  store i32 %op, ptr %op.addr.ascast, align 4
  %0 = load i32, ptr %op.addr.ascast, align 4
  switch i32 %0, label %sw.default [
    i32 1, label %sw.bb
    i32 2, label %sw.bb
    i32 3, label %sw.bb
    i32 9, label %sw.bb.1
  ]
sw.bb:
  call void @_Z3lowv() #1
  br label %sw.default
sw.default:
  call void @_Z3anyv() #1
  br label %sw.epilog
sw.bb.1:
  br label %sw.epilog
sw.epilog:
  ret void
}
declare void @_Z3lowv() #2
declare void @_Z3anyv() #2

attributes #0 = { convergent mustprogress noinline nounwind optnone }
attributes #1 = { convergent nounwind }
attributes #2 = { convergent nounwind }
