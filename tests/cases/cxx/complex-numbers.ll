define dso_local noundef [2 x i32] @_Z3mixCfCdf([2 x i32] noundef %a.coerce, double noundef %0, double noundef %1, float noundef %scale) #0 {
entry:
  %retval = alloca { float, float }, align 4, addrspace(5)
  %a = alloca { float, float }, align 4, addrspace(5)
  %b = alloca { double, double }, align 8, addrspace(5)
  %scale.addr = alloca float, align 4, addrspace(5)
  %coerce = alloca { float, float }, align 4, addrspace(5)
  %scale.addr.ascast = addrspacecast ptr addrspace(5) %scale.addr to ptr
  store [2 x i32] %a.coerce, ptr addrspace(5) %a, align 4
  %2 = getelementptr inbounds nuw { double, double }, ptr addrspace(5) %b, i32 0, i32 0
  store double %0, ptr addrspace(5) %2, align 8
  %3 = getelementptr inbounds nuw { double, double }, ptr addrspace(5) %b, i32 0, i32 1
  store double %1, ptr addrspace(5) %3, align 8
  %4 = addrspacecast ptr addrspace(5) %a to ptr
  %5 = addrspacecast ptr addrspace(5) %b to ptr
  store float %scale, ptr %scale.addr.ascast, align 4
  %6 = getelementptr inbounds nuw { double, double }, ptr %5, i32 0, i32 0
  %7 = load double, ptr %6, align 8
  %8 = getelementptr inbounds nuw { double, double }, ptr %5, i32 0, i32 1
  %9 = load double, ptr %8, align 8
  %10 = getelementptr inbounds nuw { float, float }, ptr %4, i32 0, i32 0
  %11 = load float, ptr %10, align 4
  %12 = getelementptr inbounds nuw { float, float }, ptr %4, i32 0, i32 1
  %13 = load float, ptr %12, align 4
  %14 = fpext contract float %11 to double
  %15 = fpext contract float %13 to double
  %16 = fadd contract double %14, %7
  %17 = fadd contract double %15, %9
  %18 = fptrunc contract double %16 to float
  %19 = fptrunc contract double %17 to float
  %20 = getelementptr inbounds nuw { float, float }, ptr %4, i32 0, i32 0
  %21 = getelementptr inbounds nuw { float, float }, ptr %4, i32 0, i32 1
  store float %18, ptr %20, align 4
  store float %19, ptr %21, align 4
  %22 = load float, ptr %scale.addr.ascast, align 4
  %23 = getelementptr inbounds nuw { float, float }, ptr %4, i32 0, i32 1
  store float %22, ptr %23, align 4
  %24 = getelementptr inbounds nuw { float, float }, ptr %4, i32 0, i32 0
  %25 = load float, ptr %24, align 4
  %26 = getelementptr inbounds nuw { float, float }, ptr %4, i32 0, i32 1
  %27 = load float, ptr %26, align 4
  %28 = load float, ptr %scale.addr.ascast, align 4
  %29 = fcmp contract une float %25, %28
  %30 = fcmp contract une float %27, 0.000000e+00
  %31 = or i1 %29, %30
  br i1 %31, label %cond.true, label %cond.false
cond.true:
  %32 = getelementptr inbounds nuw { float, float }, ptr %4, i32 0, i32 0
  %33 = load float, ptr %32, align 4
  %34 = getelementptr inbounds nuw { float, float }, ptr %4, i32 0, i32 1
  %35 = load float, ptr %34, align 4
  %36 = getelementptr inbounds nuw { float, float }, ptr %4, i32 0, i32 0
  %37 = load float, ptr %36, align 4
  %38 = getelementptr inbounds nuw { float, float }, ptr %4, i32 0, i32 1
  %39 = load float, ptr %38, align 4
  %40 = fmul contract float %33, %37
  %41 = fmul contract float %35, %39
  %42 = fmul contract float %33, %39
  %43 = fmul contract float %35, %37
  %44 = fsub contract float %40, %41
  %45 = fadd contract float %42, %43
  %46 = fcmp contract uno float %44, %44
  br i1 %46, label %complex_mul_imag_nan, label %complex_mul_cont, !prof !0
complex_mul_imag_nan:
  %47 = fcmp contract uno float %45, %45
  br i1 %47, label %complex_mul_libcall, label %complex_mul_cont, !prof !0
complex_mul_libcall:
  %48 = call noundef [2 x i32] @__mulsc3(float noundef %33, float noundef %35, float noundef %37, float noundef %39) #1
  store [2 x i32] %48, ptr addrspace(5) %coerce, align 4
  %49 = getelementptr inbounds nuw { float, float }, ptr addrspace(5) %coerce, i32 0, i32 0
  %50 = load float, ptr addrspace(5) %49, align 4
  %51 = getelementptr inbounds nuw { float, float }, ptr addrspace(5) %coerce, i32 0, i32 1
  %52 = load float, ptr addrspace(5) %51, align 4
  br label %complex_mul_cont
complex_mul_cont:
  %53 = phi contract float [ %44, %cond.true ], [ %44, %complex_mul_imag_nan ], [ %50, %complex_mul_libcall ]
  %54 = phi contract float [ %45, %cond.true ], [ %45, %complex_mul_imag_nan ], [ %52, %complex_mul_libcall ]
  br label %cond.end
cond.false:
  %55 = load float, ptr %scale.addr.ascast, align 4
  %56 = getelementptr inbounds nuw { float, float }, ptr %4, i32 0, i32 0
  %57 = load float, ptr %56, align 4
  %58 = getelementptr inbounds nuw { float, float }, ptr %4, i32 0, i32 1
  %59 = load float, ptr %58, align 4
  %60 = fsub contract float %55, %57
  %61 = fneg contract float %59
  br label %cond.end
cond.end:
  %62 = phi contract float [ %53, %complex_mul_cont ], [ %60, %cond.false ]
  %63 = phi contract float [ %54, %complex_mul_cont ], [ %61, %cond.false ]
  %64 = getelementptr inbounds nuw { float, float }, ptr addrspace(5) %retval, i32 0, i32 0
  %65 = getelementptr inbounds nuw { float, float }, ptr addrspace(5) %retval, i32 0, i32 1
  store float %62, ptr addrspace(5) %64, align 4
  store float %63, ptr addrspace(5) %65, align 4
  %66 = load [2 x i32], ptr addrspace(5) %retval, align 4
  ret [2 x i32] %66
}
declare [2 x i32] @__mulsc3(float, float, float, float)

define dso_local amdgpu_kernel void @_Z6kernelCfPf(ptr addrspace(4) noundef byref({ float, float }) align 4 %a.coerce, ptr addrspace(1) noundef %real.coerce) #2 {
entry:
  %a = alloca { float, float }, align 4, addrspace(5)
  %real = alloca ptr, align 8, addrspace(5)
  %real.addr = alloca ptr, align 8, addrspace(5)
  %real.addr.ascast = addrspacecast ptr addrspace(5) %real.addr to ptr
  call void @llvm.memcpy.p5.p4.i64(ptr addrspace(5) align 4 %a, ptr addrspace(4) align 4 %a.coerce, i64 8, i1 false)
  store ptr addrspace(1) %real.coerce, ptr addrspace(5) %real, align 8
  %0 = load ptr, ptr addrspace(5) %real, align 8
  %1 = addrspacecast ptr addrspace(5) %a to ptr
  store ptr %0, ptr %real.addr.ascast, align 8
  %2 = getelementptr inbounds nuw { float, float }, ptr %1, i32 0, i32 0
  %3 = load float, ptr %2, align 4
  %4 = getelementptr inbounds nuw { float, float }, ptr %1, i32 0, i32 1
  %5 = load float, ptr %4, align 4
  %6 = fdiv contract float %3, 2.000000e+00
  %7 = fdiv contract float %5, 2.000000e+00
  %8 = load ptr, ptr %real.addr.ascast, align 8
  store float %6, ptr %8, align 4
  ret void
}

attributes #0 = { convergent mustprogress noinline nounwind optnone }
attributes #1 = { convergent nounwind }
attributes #2 = { convergent mustprogress noinline norecurse nounwind optnone "amdgpu-flat-work-group-size"="1,1024" }
!0 = !{!"branch_weights", i32 1, i32 1048575}
