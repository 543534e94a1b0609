%struct.Constant = type { i32 }
%class.anon = type { ptr }
%class.anon.0 = type { ptr }
%class.anon.1 = type { i8 }
%class.anon.2 = type { i8 }
%class.anon.3 = type { i8 }
%class.anon.4 = type { ptr }
%class.anon.5 = type { ptr }
%class.anon.6 = type { i8 }
%class.anon.7 = type { ptr }
%class.anon.8 = type { i8 }
%class.anon.9 = type { ptr }
$_Z11in_templateI8ConstantILi2EEEvPmT_ = comdat any
@__const._Z17outside_templatesPm.fixed = private unnamed_addr addrspace(4) constant %struct.Constant { i32 2 }, align 4
@__const._Z11in_templateI8ConstantILi2EEEvPmT_.dependent = private unnamed_addr addrspace(4) constant %struct.Constant { i32 2 }, align 4
@__const._Z11in_templateI8ConstantILi2EEEvPmT_.fixed = private unnamed_addr addrspace(4) constant %struct.Constant { i32 2 }, align 4

define dso_local void @_Z17outside_templatesPm(ptr noundef %sizes) #0 {
entry:
  %sizes.addr = alloca ptr, align 8, addrspace(5)
  %fixed = alloca %struct.Constant, align 4, addrspace(5)
  %a = alloca %class.anon, align 8, addrspace(5)
  %agg.tmp = alloca %struct.Constant, align 4, addrspace(5)
  %sizes.addr.ascast = addrspacecast ptr addrspace(5) %sizes.addr to ptr
  %fixed.ascast = addrspacecast ptr addrspace(5) %fixed to ptr
  %a.ascast = addrspacecast ptr addrspace(5) %a to ptr
  %agg.tmp.ascast = addrspacecast ptr addrspace(5) %agg.tmp to ptr
  store ptr %sizes, ptr %sizes.addr.ascast, align 8
  call void @llvm.memcpy.p0.p4.i64(ptr align 4 %fixed.ascast, ptr addrspace(4) align 4 @__const._Z17outside_templatesPm.fixed, i64 4, i1 false)
  %0 = getelementptr inbounds nuw %class.anon, ptr %a.ascast, i32 0, i32 0
  store ptr %fixed.ascast, ptr %0, align 8
  %1 = load ptr, ptr %sizes.addr.ascast, align 8
  %2 = getelementptr inbounds i64, ptr %1, i64 2
  store i64 8, ptr %2, align 8
  %3 = load ptr, ptr %sizes.addr.ascast, align 8
  call void @llvm.memcpy.p0.p0.i64(ptr align 4 %agg.tmp.ascast, ptr align 4 %fixed.ascast, i64 4, i1 false)
  %4 = getelementptr inbounds nuw %struct.Constant, ptr %agg.tmp.ascast, i32 0, i32 0
  %5 = load i32, ptr %4, align 4
  call void @_Z11in_templateI8ConstantILi2EEEvPmT_(ptr noundef %3, i32 %5) #1
  ret void
}

define linkonce_odr void @_Z11in_templateI8ConstantILi2EEEvPmT_(ptr noundef %sizes, i32 %parameter.coerce) #0 comdat {
entry:
  %parameter = alloca %struct.Constant, align 4, addrspace(5)
  %sizes.addr = alloca ptr, align 8, addrspace(5)
  %dependent = alloca %struct.Constant, align 4, addrspace(5)
  %fixed = alloca %struct.Constant, align 4, addrspace(5)
  %a = alloca %class.anon.0, align 8, addrspace(5)
  %b = alloca %class.anon.1, align 1, addrspace(5)
  %c = alloca %class.anon.2, align 1, addrspace(5)
  %d = alloca %class.anon.3, align 1, addrspace(5)
  %e = alloca %class.anon.4, align 8, addrspace(5)
  %f = alloca %class.anon.5, align 8, addrspace(5)
  %g = alloca %class.anon.6, align 1, addrspace(5)
  %h = alloca %class.anon.7, align 8, addrspace(5)
  %i = alloca %class.anon.8, align 1, addrspace(5)
  %j = alloca %class.anon.9, align 8, addrspace(5)
  %sizes.addr.ascast = addrspacecast ptr addrspace(5) %sizes.addr to ptr
  %dependent.ascast = addrspacecast ptr addrspace(5) %dependent to ptr
  %fixed.ascast = addrspacecast ptr addrspace(5) %fixed to ptr
  %a.ascast = addrspacecast ptr addrspace(5) %a to ptr
  %b.ascast = addrspacecast ptr addrspace(5) %b to ptr
  %c.ascast = addrspacecast ptr addrspace(5) %c to ptr
  %d.ascast = addrspacecast ptr addrspace(5) %d to ptr
  %e.ascast = addrspacecast ptr addrspace(5) %e to ptr
  %f.ascast = addrspacecast ptr addrspace(5) %f to ptr
  %g.ascast = addrspacecast ptr addrspace(5) %g to ptr
  %h.ascast = addrspacecast ptr addrspace(5) %h to ptr
  %i.ascast = addrspacecast ptr addrspace(5) %i to ptr
  %j.ascast = addrspacecast ptr addrspace(5) %j to ptr
  %0 = getelementptr inbounds nuw %struct.Constant, ptr addrspace(5) %parameter, i32 0, i32 0
  store i32 %parameter.coerce, ptr addrspace(5) %0, align 4
  store ptr %sizes, ptr %sizes.addr.ascast, align 8
  %1 = addrspacecast ptr addrspace(5) %parameter to ptr
  call void @llvm.memcpy.p0.p4.i64(ptr align 4 %dependent.ascast, ptr addrspace(4) align 4 @__const._Z11in_templateI8ConstantILi2EEEvPmT_.dependent, i64 4, i1 false)
  call void @llvm.memcpy.p0.p4.i64(ptr align 4 %fixed.ascast, ptr addrspace(4) align 4 @__const._Z11in_templateI8ConstantILi2EEEvPmT_.fixed, i64 4, i1 false)
  %2 = getelementptr inbounds nuw %class.anon.0, ptr %a.ascast, i32 0, i32 0
  store ptr %dependent.ascast, ptr %2, align 8
  %3 = getelementptr inbounds nuw %class.anon.4, ptr %e.ascast, i32 0, i32 0
  store ptr %fixed.ascast, ptr %3, align 8
  %4 = getelementptr inbounds nuw %class.anon.5, ptr %f.ascast, i32 0, i32 0
  store ptr %dependent.ascast, ptr %4, align 8
  %5 = getelementptr inbounds nuw %class.anon.7, ptr %h.ascast, i32 0, i32 0
  store ptr %1, ptr %5, align 8
  %6 = getelementptr inbounds nuw %class.anon.9, ptr %j.ascast, i32 0, i32 0
  store ptr %fixed.ascast, ptr %6, align 8
  %7 = load ptr, ptr %sizes.addr.ascast, align 8
  store i64 81118, ptr %7, align 8
  %8 = load ptr, ptr %sizes.addr.ascast, align 8
  %9 = getelementptr inbounds i64, ptr %8, i64 1
  store i64 81818, ptr %9, align 8
  ret void
}

attributes #0 = { convergent mustprogress noinline nounwind optnone }
attributes #1 = { convergent nounwind }
