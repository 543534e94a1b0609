define dso_local noundef <2 x i32> @_Z8positiveDv2_f(<2 x float> noundef %v) #0 {
entry:
  %v.addr = alloca <2 x float>, align 8, addrspace(5)
  %v.addr.ascast = addrspacecast ptr addrspace(5) %v.addr to ptr
  store <2 x float> %v, ptr %v.addr.ascast, align 8
  %0 = load <2 x float>, ptr %v.addr.ascast, align 8
  %1 = fcmp contract ogt <2 x float> %0, zeroinitializer
  %2 = sext <2 x i1> %1 to <2 x i32>
  ret <2 x i32> %2
}

attributes #0 = { convergent mustprogress noinline nounwind optnone }
