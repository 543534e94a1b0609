define dso_local void @_Z3mixRjfsPv(ptr noundef nonnull align 4 dereferenceable(4) %lane, float noundef %f, i16 noundef signext %h, ptr noundef %p) #0 {
entry:
  %lane.addr = alloca ptr, align 8
  %f.addr = alloca float, align 4
  %h.addr = alloca i16, align 2
  %p.addr = alloca ptr, align 8
  store ptr %lane, ptr %lane.addr, align 8
  store float %f, ptr %f.addr, align 4
  store i16 %h, ptr %h.addr, align 2
  store ptr %p, ptr %p.addr, align 8
  %0 = load ptr, ptr %lane.addr, align 8, !nonnull !0, !align !1
  %1 = call i32 asm sideeffect "{ mov.u32 $0, %laneid; }", "=r"() #1, !srcloc !2
  store i32 %1, ptr %0, align 4
  %2 = load ptr, ptr %p.addr, align 8
  %3 = load float, ptr %f.addr, align 4
  %4 = load i16, ptr %h.addr, align 2
  call void asm sideeffect "st.v2.b32 [$0], {$1, $3}; // $2", "l,f,h,n,~{memory}"(ptr %2, float %3, i16 %4, i32 7) #1, !srcloc !3
  ret void
}

attributes #0 = { convergent mustprogress noinline nounwind optnone "target-features"="+sm_90a" }
attributes #1 = { convergent nounwind }
!0 = !{}
!1 = !{i64 4}
!2 = !{i64 132}
!3 = !{i64 190}
