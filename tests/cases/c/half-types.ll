@a = addrspace(1) externally_initialized global half 0.000000e+00, align 2
@b = addrspace(1) externally_initialized global bfloat 0.000000e+00, align 2
@c = addrspace(1) externally_initialized global half 0.000000e+00, align 2
@llvm.compiler.used = @a, @b, @c

define dso_local void @_Z6squarev() #0 {
entry:
  %0 = load half, ptr addrspacecast (ptr addrspace(1) @a to ptr), align 2
  %1 = load half, ptr addrspacecast (ptr addrspace(1) @a to ptr), align 2
  %2 = fmul contract half %0, %1
  store half %2, ptr addrspacecast (ptr addrspace(1) @a to ptr), align 2
  %3 = load bfloat, ptr addrspacecast (ptr addrspace(1) @b to ptr), align 2
  %4 = load bfloat, ptr addrspacecast (ptr addrspace(1) @b to ptr), align 2
  %5 = fmul contract bfloat %3, %4
  store bfloat %5, ptr addrspacecast (ptr addrspace(1) @b to ptr), align 2
  %6 = load half, ptr addrspacecast (ptr addrspace(1) @c to ptr), align 2
  %7 = fpext contract half %6 to float
  %8 = load half, ptr addrspacecast (ptr addrspace(1) @c to ptr), align 2
  %9 = fpext contract half %8 to float
  %10 = fmul contract float %7, %9
  %11 = fptrunc contract float %10 to half
  store half %11, ptr addrspacecast (ptr addrspace(1) @c to ptr), align 2
  ret void
}

attributes #0 = { convergent mustprogress noinline nounwind optnone }
