%struct.Exact = type { float }
%class.anon = type { i8 }
$_ZN5ExactIfE5blendEff = comdat any
$_Z5twiceIfET_S0_ = comdat any
$_ZZ5twiceIfET_S0_ENKUlS0_E_clIfEEDaS0_ = comdat any
@x = addrspace(1) externally_initialized global float 0.000000e+00, align 4
@y = addrspace(1) externally_initialized global float 0.000000e+00, align 4
@llvm.compiler.used = @x, @y

define dso_local noundef float @_Z3usev() #0 {
entry:
  %ref.tmp = alloca %struct.Exact, align 4, addrspace(5)
  %ref.tmp.ascast = addrspacecast ptr addrspace(5) %ref.tmp to ptr
  %0 = getelementptr inbounds nuw %struct.Exact, ptr %ref.tmp.ascast, i32 0, i32 0
  %1 = load float, ptr addrspacecast (ptr addrspace(1) @x to ptr), align 4
  %2 = load float, ptr addrspacecast (ptr addrspace(1) @y to ptr), align 4
  %3 = fmul float %1, %2
  %4 = load float, ptr addrspacecast (ptr addrspace(1) @x to ptr), align 4
  %5 = fadd float %3, %4
  store float %5, ptr %0, align 4
  %6 = getelementptr inbounds nuw %struct.Exact, ptr %ref.tmp.ascast, i32 0, i32 0
  %7 = load float, ptr %6, align 4
  %8 = load float, ptr addrspacecast (ptr addrspace(1) @x to ptr), align 4
  %9 = load float, ptr addrspacecast (ptr addrspace(1) @x to ptr), align 4
  %10 = load float, ptr addrspacecast (ptr addrspace(1) @y to ptr), align 4
  %11 = fmul float %9, %10
  %12 = load float, ptr addrspacecast (ptr addrspace(1) @y to ptr), align 4
  %13 = fadd float %11, %12
  %14 = call contract noundef float @_ZN5ExactIfE5blendEff(float noundef %8, float noundef %13) #1
  %15 = fmul contract float %7, %14
  %16 = load float, ptr addrspacecast (ptr addrspace(1) @y to ptr), align 4
  %17 = call contract noundef float @_Z5twiceIfET_S0_(float noundef %16) #1
  %18 = fadd contract float %15, %17
  ret float %18
}

define linkonce_odr noundef float @_ZN5ExactIfE5blendEff(float noundef %a, float noundef %weight) #0 comdat align 2 {
entry:
  %a.addr = alloca float, align 4, addrspace(5)
  %weight.addr = alloca float, align 4, addrspace(5)
  %a.addr.ascast = addrspacecast ptr addrspace(5) %a.addr to ptr
  %weight.addr.ascast = addrspacecast ptr addrspace(5) %weight.addr to ptr
  store float %a, ptr %a.addr.ascast, align 4
  store float %weight, ptr %weight.addr.ascast, align 4
  %0 = load float, ptr %a.addr.ascast, align 4
  %1 = load float, ptr %weight.addr.ascast, align 4
  %2 = fmul float %0, %1
  %3 = load float, ptr %a.addr.ascast, align 4
  %4 = fadd float %2, %3
  ret float %4
}

define linkonce_odr noundef float @_Z5twiceIfET_S0_(float noundef %a) #0 comdat {
entry:
  %a.addr = alloca float, align 4, addrspace(5)
  %ref.tmp = alloca %class.anon, align 1, addrspace(5)
  %a.addr.ascast = addrspacecast ptr addrspace(5) %a.addr to ptr
  %ref.tmp.ascast = addrspacecast ptr addrspace(5) %ref.tmp to ptr
  store float %a, ptr %a.addr.ascast, align 4
  %0 = load float, ptr %a.addr.ascast, align 4
  %1 = call contract noundef float @_ZZ5twiceIfET_S0_ENKUlS0_E_clIfEEDaS0_(ptr noundef nonnull align 1 dereferenceable(1) %ref.tmp.ascast, float noundef %0) #1
  ret float %1
}

define linkonce_odr noundef float @_ZZ5twiceIfET_S0_ENKUlS0_E_clIfEEDaS0_(ptr noundef nonnull align 1 dereferenceable(1) %this, float noundef %v) #0 comdat align 2 {
entry:
  %this.addr = alloca ptr, align 8, addrspace(5)
  %v.addr = alloca float, align 4, addrspace(5)
  %this.addr.ascast = addrspacecast ptr addrspace(5) %this.addr to ptr
  %v.addr.ascast = addrspacecast ptr addrspace(5) %v.addr to ptr
  store ptr %this, ptr %this.addr.ascast, align 8
  store float %v, ptr %v.addr.ascast, align 4
  %0 = load ptr, ptr %this.addr.ascast, align 8
  %1 = load float, ptr %v.addr.ascast, align 4
  %2 = load float, ptr %v.addr.ascast, align 4
  %3 = fmul float %1, %2
  %4 = load float, ptr %v.addr.ascast, align 4
  %5 = fadd float %3, %4
  ret float %5
}

attributes #0 = { convergent mustprogress noinline nounwind optnone }
attributes #1 = { convergent nounwind }
