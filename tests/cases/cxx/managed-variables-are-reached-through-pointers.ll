@counter.managed = addrspace(1) externally_initialized global i32 3, align 4
@_ZL6hidden.managed = addrspace(1) externally_initialized global i32 0, align 4
@counter = addrspace(1) externally_initialized global ptr addrspace(1) null
@_ZL6hidden = addrspace(1) externally_initialized global ptr addrspace(1) null
@elsewhere.managed = external addrspace(1) global i32, align 4
@elsewhere = external addrspace(1) externally_initialized global ptr addrspace(1)
@llvm.compiler.used = @_ZL6hidden, @_ZL6hidden.managed, @_ZL6hidden.managed, @counter, @counter.managed, @counter.managed

define dso_local noundef i32 @_Z3sumv() #0 {
entry:
  %0 = load ptr addrspace(1), ptr addrspace(1) @counter, align 4
  %1 = addrspacecast ptr addrspace(1) %0 to ptr
  call void @_Z4takePi(ptr noundef %1) #1
  %2 = load ptr addrspace(1), ptr addrspace(1) @counter, align 4
  %3 = addrspacecast ptr addrspace(1) %2 to ptr
  %4 = load i32, ptr %3, align 4
  %5 = load ptr addrspace(1), ptr addrspace(1) @_ZL6hidden, align 4
  %6 = addrspacecast ptr addrspace(1) %5 to ptr
  %7 = load i32, ptr %6, align 4
  %8 = add nsw i32 %4, %7
  %9 = load ptr addrspace(1), ptr addrspace(1) @elsewhere, align 4
  %10 = addrspacecast ptr addrspace(1) %9 to ptr
  %11 = load i32, ptr %10, align 4
  %12 = add nsw i32 %8, %11
  ret i32 %12
}
declare void @_Z4takePi(ptr noundef) #2

attributes #0 = { convergent mustprogress noinline nounwind optnone }
attributes #1 = { convergent nounwind }
attributes #2 = { convergent nounwind }
