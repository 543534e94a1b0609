define dso_local noundef zeroext i1 @_Z5aboveDF16bDF16b(bfloat noundef %a, bfloat noundef %b) #0 {
entry:
  %a.addr = alloca bfloat, align 2
  %b.addr = alloca bfloat, align 2
  store bfloat %a, ptr %a.addr, align 2
  store bfloat %b, ptr %b.addr, align 2
  %0 = load bfloat, ptr %b.addr, align 2
  %1 = fpext contract bfloat %0 to float
  %2 = fneg contract float %1
  %3 = load bfloat, ptr %b.addr, align 2
  %4 = fpext contract bfloat %3 to float
  %5 = fmul contract float %2, %4
  %6 = load bfloat, ptr %a.addr, align 2
  %7 = fpext contract bfloat %6 to float
  %8 = fadd contract float %7, %5
  %9 = fptrunc contract float %8 to bfloat
  store bfloat %9, ptr %a.addr, align 2
  %10 = load bfloat, ptr %a.addr, align 2
  %11 = fpext contract bfloat %10 to float
  %12 = load bfloat, ptr %b.addr, align 2
  %13 = fpext contract bfloat %12 to float
  %14 = fmul contract float %11, %13
  %15 = load bfloat, ptr %a.addr, align 2
  %16 = fpext contract bfloat %15 to float
  %17 = fadd contract float %14, %16
  %18 = fptrunc contract float %17 to bfloat
  %19 = load bfloat, ptr %b.addr, align 2
  %20 = fcmp contract ogt bfloat %18, %19
  ret i1 %20
}

attributes #0 = { convergent mustprogress noinline nounwind optnone "target-features"="+sm_90a" }
