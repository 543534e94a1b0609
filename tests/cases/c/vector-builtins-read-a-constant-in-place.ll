%struct.Holder = type { i32, <2 x i32> }
@_ZL4held = internal addrspace(4) constant %struct.Holder { i32 1, <2 x i32> <i32 2, i32 3> }, align 8

define dso_local noundef <2 x i32> @_Z1fv() #0 {
entry:
  %0 = load <2 x i32>, ptr getelementptr inbounds nuw (i8, ptr addrspacecast (ptr addrspace(4) @_ZL4held to ptr), i64 8), align 8
  %1 = load <2 x i32>, ptr getelementptr inbounds nuw (i8, ptr addrspacecast (ptr addrspace(4) @_ZL4held to ptr), i64 8), align 8
  %2 = shufflevector <2 x i32> %0, <2 x i32> %1, <2 x i32> <i32 1, i32 0>
  ret <2 x i32> %2
}

define dso_local noundef <2 x i32> @_Z1gv() #0 {
entry:
  %0 = load <2 x i32>, ptr getelementptr inbounds nuw (i8, ptr addrspacecast (ptr addrspace(4) @_ZL4held to ptr), i64 8), align 8
  ret <2 x i32> %0
}

attributes #0 = { convergent mustprogress noinline nounwind optnone }
