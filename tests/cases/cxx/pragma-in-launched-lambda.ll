%class.anon = type { ptr }
$_Z5applyIZ6launchPfEUliE_EvT_ = comdat any

define amdgpu_kernel void @_Z5applyIZ6launchPfEUliE_EvT_(ptr addrspace(1) %f.coerce) #0 comdat {
entry:
  %f = alloca %class.anon, align 8, addrspace(5)
  %0 = getelementptr inbounds nuw %class.anon, ptr addrspace(5) %f, i32 0, i32 0
  store ptr addrspace(1) %f.coerce, ptr addrspace(5) %0, align 8
  %1 = addrspacecast ptr addrspace(5) %f to ptr
  call void @_ZZ6launchPfENKUliE_clEi(ptr noundef nonnull align 8 dereferenceable(8) %1, i32 noundef 2) #1
  ret void
}

define internal void @_ZZ6launchPfENKUliE_clEi(ptr noundef nonnull align 8 dereferenceable(8) %this, i32 noundef %n) #2 align 2 {
entry:
  %this.addr = alloca ptr, align 8, addrspace(5)
  %n.addr = alloca i32, align 4, addrspace(5)
  %i = alloca i32, align 4, addrspace(5)
  %this.addr.ascast = addrspacecast ptr addrspace(5) %this.addr to ptr
  %n.addr.ascast = addrspacecast ptr addrspace(5) %n.addr to ptr
  %i.ascast = addrspacecast ptr addrspace(5) %i to ptr
  store ptr %this, ptr %this.addr.ascast, align 8
  store i32 %n, ptr %n.addr.ascast, align 4
  %0 = load ptr, ptr %this.addr.ascast, align 8
  store i32 0, ptr %i.ascast, align 4
  br label %for.cond
for.cond:
  %1 = load i32, ptr %i.ascast, align 4
  %2 = load i32, ptr %n.addr.ascast, align 4
  %3 = icmp slt i32 %1, %2
  br i1 %3, label %for.body, label %for.end
for.body:
  %4 = getelementptr inbounds nuw %class.anon, ptr %0, i32 0, i32 0
  %5 = load ptr, ptr %4, align 8
  %6 = load float, ptr %5, align 4
  %7 = fmul float %6, 3.000000e+00
  store float %7, ptr %5, align 4
  br label %for.inc
for.inc:
  %8 = load i32, ptr %i.ascast, align 4
  %9 = add nsw i32 %8, 1
  store i32 %9, ptr %i.ascast, align 4
  br label %for.cond, !llvm.loop !0
for.end:
  ret void
}

attributes #0 = { convergent mustprogress noinline norecurse nounwind optnone "amdgpu-flat-work-group-size"="1,1024" }
attributes #1 = { convergent nounwind }
attributes #2 = { convergent mustprogress noinline nounwind optnone }
!0 = distinct !{!0, !1, !2}
!1 = !{!"llvm.loop.mustprogress"}
!2 = !{!"llvm.loop.unroll.count", i32 2}
