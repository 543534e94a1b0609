define dso_local noundef <4 x float> @_Z4stepDv4_f(<4 x float> noundef %c) #0 {
entry:
  %c.addr = alloca <4 x float>, align 16, addrspace(5)
  %c.addr.ascast = addrspacecast ptr addrspace(5) %c.addr to ptr
  store <4 x float> %c, ptr %c.addr.ascast, align 16
  %0 = load <4 x float>, ptr %c.addr.ascast, align 16
  %1 = call contract <4 x float> @llvm.amdgcn.mfma.f32.4x4x1f32(float 1.000000e+00, float 2.000000e+00, <4 x float> %0, i32 2, i32 0, i32 0)
  ret <4 x float> %1
}

attributes #0 = { convergent mustprogress noinline nounwind optnone }
