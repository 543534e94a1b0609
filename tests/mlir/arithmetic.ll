; ModuleID = 'LLVMDialectModule'
source_filename = "LLVMDialectModule"

define i32 @integers(i32 %0, i32 %1, <2 x i16> %2) {
  %4 = add nuw nsw i32 %0, %1
  %5 = sub i32 %4, %1
  %6 = mul nsw i32 %5, %0
  %7 = udiv exact i32 %6, %1
  %8 = sdiv i32 %7, %0
  %9 = urem i32 %8, %0
  %10 = srem i32 %9, %0
  %11 = and i32 %10, %0
  %12 = or disjoint i32 %11, %1
  %13 = xor i32 %12, %0
  %14 = shl nuw i32 %13, %0
  %15 = lshr i32 %14, %0
  %16 = ashr exact i32 %15, %0
  %17 = icmp ult i32 %16, %0
  %18 = icmp sge <2 x i16> %2, %2
  %19 = select <2 x i1> %18, <2 x i16> %2, <2 x i16> %2
  %20 = freeze i32 %16
  %21 = select i1 %17, i32 %20, i32 %0
  ret i32 %21
}

define i1 @floats(float %0, float %1, <4 x half> %2) {
  %4 = fadd nnan contract float %0, %1
  %5 = fsub fast float %4, %1
  %6 = fmul float %5, %1
  %7 = fdiv float %6, %0
  %8 = frem float %7, %0
  %9 = fneg nsz <4 x half> %2
  %10 = fcmp false float %0, %1
  %11 = fcmp ninf une float %8, %1
  ret i1 %11
}

define void @casts(i32 %0, float %1, ptr addrspace(3) %2, <2 x i32> %3) {
  %5 = trunc nsw i32 %0 to i8
  %6 = zext nneg i32 %0 to i64
  %7 = sext <2 x i32> %3 to <2 x i64>
  %8 = sitofp i32 %0 to double
  %9 = uitofp i32 %0 to bfloat
  %10 = fptosi float %1 to i16
  %11 = fptoui float %1 to i64
  %12 = fpext float %1 to double
  %13 = fptrunc float %1 to half
  %14 = ptrtoint ptr addrspace(3) %2 to i32
  %15 = inttoptr i32 %14 to ptr addrspace(6)
  %16 = addrspacecast ptr addrspace(3) %2 to ptr
  %17 = bitcast <2 x i32> %3 to double
  ret void
}

define void @folded(ptr %0) {
  store i32 -6, ptr %0, align 4
  store i1 true, ptr %0, align 1
  store float 0x3FB99999A0000000, ptr %0, align 4
  store double 0x3FB99999A0000000, ptr %0, align 8
  store half 0xH7C00, ptr %0, align 2
  store ptr addrspace(6) inttoptr (i32 6 to ptr addrspace(6)), ptr %0, align 8
  store <2 x double> <double 2.000000e+00, double -5.000000e-01>, ptr %0, align 16
  ret void
}

!llvm.module.flags = !{!0}

!0 = !{i32 2, !"Debug Info Version", i32 3}
