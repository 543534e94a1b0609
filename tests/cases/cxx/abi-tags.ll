%"struct.v1::Inner" = type { i8 }
%struct.Tagged = type { i8 }
@_Z8variableB5cxx11 = addrspace(1) externally_initialized global %"struct.v1::Inner" zeroinitializer, align 1

define dso_local void @_Z3usev() #0 {
entry:
  %undef.agg.tmp = alloca %struct.Tagged, align 1, addrspace(5)
  %undef.agg.tmp.1 = alloca %struct.Tagged, align 1, addrspace(5)
  %undef.agg.tmp.ascast = addrspacecast ptr addrspace(5) %undef.agg.tmp to ptr
  %undef.agg.tmp.2.ascast = addrspacecast ptr addrspace(5) %undef.agg.tmp.1 to ptr
  call void @_Z9in_resultB1aB1bv() #1
  call void @_Z9in_resultP6TaggedB1aB1b(ptr noundef null) #1
  %0 = call noundef ptr @_Z11in_argumentB5cxx11B1tv() #1
  ret void
}
declare void @_Z9in_resultB1aB1bv() #2
declare void @_Z9in_resultP6TaggedB1aB1b(ptr noundef) #2
declare noundef ptr @_Z11in_argumentB5cxx11B1tv() #2

attributes #0 = { convergent mustprogress noinline nounwind optnone }
attributes #1 = { convergent nounwind }
attributes #2 = { convergent nounwind }
