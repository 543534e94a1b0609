%struct.Scaled = type { <4 x float>, i32, [12 x i8] }

define dso_local noundef i32 @_Z8exponent6Scaled(<4 x float> %0, i32 %1, [12 x i8] %2) #0 {
entry:
  %scaled = alloca %struct.Scaled, align 16, addrspace(5)
  %3 = getelementptr inbounds nuw %struct.Scaled, ptr addrspace(5) %scaled, i32 0, i32 0
  store <4 x float> %0, ptr addrspace(5) %3, align 16
  %4 = getelementptr inbounds nuw %struct.Scaled, ptr addrspace(5) %scaled, i32 0, i32 1
  store i32 %1, ptr addrspace(5) %4, align 16
  %5 = getelementptr inbounds nuw %struct.Scaled, ptr addrspace(5) %scaled, i32 0, i32 2
  store [12 x i8] %2, ptr addrspace(5) %5, align 4
  %6 = addrspacecast ptr addrspace(5) %scaled to ptr
  %7 = getelementptr inbounds nuw %struct.Scaled, ptr %6, i32 0, i32 1
  %8 = load i32, ptr %7, align 16
  ret i32 %8
}

attributes #0 = { convergent mustprogress noinline nounwind optnone }
