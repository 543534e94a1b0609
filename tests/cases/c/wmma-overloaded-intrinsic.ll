define dso_local noundef <8 x float> @_Z6squareDv16_DF16_(<16 x half> noundef %a) #0 {
entry:
  %a.addr = alloca <16 x half>, align 32, addrspace(5)
  %a.addr.ascast = addrspacecast ptr addrspace(5) %a.addr to ptr
  store <16 x half> %a, ptr %a.addr.ascast, align 32
  %0 = load <16 x half>, ptr %a.addr.ascast, align 32
  %1 = load <16 x half>, ptr %a.addr.ascast, align 32
  %2 = call contract <8 x float> @llvm.amdgcn.wmma.f32.16x16x16.f16.v8f32.v16f16(<16 x half> %0, <16 x half> %1, <8 x float> zeroinitializer)
  ret <8 x float> %2
}

attributes #0 = { convergent mustprogress noinline nounwind optnone }
