define dso_local noundef float @_Z6eitherf(float noundef %other) #0 {
entry:
  %other.addr = alloca float, align 4, addrspace(5)
  %other.addr.ascast = addrspacecast ptr addrspace(5) %other.addr to ptr
  store float %other, ptr %other.addr.ascast, align 4
  %0 = call noundef zeroext i1 @_Z4testv() #1
  %1 = zext i1 %0 to i32
  br i1 %0, label %cond.true, label %cond.false
cond.true:
  %2 = sitofp contract i32 %1 to float
  br label %cond.end
cond.false:
  %3 = load float, ptr %other.addr.ascast, align 4
  br label %cond.end
cond.end:
  %4 = phi contract float [ %2, %cond.true ], [ %3, %cond.false ]
  ret float %4
}
declare noundef zeroext i1 @_Z4testv() #2

attributes #0 = { convergent mustprogress noinline nounwind optnone }
attributes #1 = { convergent nounwind }
attributes #2 = { convergent nounwind }
