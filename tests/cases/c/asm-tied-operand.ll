define dso_local void @_Z9incrementi(i32 noundef %x) #0 {
entry:
  %x.addr = alloca i32, align 4, addrspace(5)
  %x.addr.ascast = addrspacecast ptr addrspace(5) %x.addr to ptr
  store i32 %x, ptr %x.addr.ascast, align 4
  %0 = load i32, ptr %x.addr.ascast, align 4
  %1 = call i32 asm sideeffect "v_add_u32 $0, $0, $1", "=v,n,0,~{memory}"(i32 1, i32 %0) #1, !srcloc !0
  store i32 %1, ptr %x.addr.ascast, align 4
  ret void
}

attributes #0 = { convergent mustprogress noinline nounwind optnone }
attributes #1 = { convergent nounwind }
!0 = !{i64 37}
