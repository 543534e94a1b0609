%class.anon = type { i8 }
%class.anon.0 = type { double }
%class.anon.1 = type { i8 }
%class.anon.2 = type { i8 }
%class.anon.3 = type { i8 }
%class.anon.4 = type { i8, i32 }
$_Z5sizesILb0EEvPiicl = comdat any
@__const._Z5sizesILb0EEvPiicl.all = private unnamed_addr addrspace(4) constant [6 x i32] [i32 1, i32 8, i32 1, i32 1, i32 1, i32 8], align 4

define internal void @_Z5sizesILb0EEvPiicl(ptr noundef %out, i32 noundef %i, i8 noundef signext %tag, i64 noundef %bias) #0 comdat {
entry:
  %out.addr = alloca ptr, align 8, addrspace(5)
  %i.addr = alloca i32, align 4, addrspace(5)
  %tag.addr = alloca i8, align 1, addrspace(5)
  %bias.addr = alloca i64, align 8, addrspace(5)
  %step = alloca double, align 8, addrspace(5)
  %read = alloca %class.anon, align 1, addrspace(5)
  %mixed = alloca %class.anon.0, align 8, addrspace(5)
  %converted = alloca %class.anon.1, align 1, addrspace(5)
  %shadowed = alloca %class.anon.2, align 1, addrspace(5)
  %discarded = alloca %class.anon.3, align 1, addrspace(5)
  %nested = alloca %class.anon.4, align 4, addrspace(5)
  %all = alloca [6 x i32], align 4, addrspace(5)
  %out.addr.ascast = addrspacecast ptr addrspace(5) %out.addr to ptr
  %i.addr.ascast = addrspacecast ptr addrspace(5) %i.addr to ptr
  %tag.addr.ascast = addrspacecast ptr addrspace(5) %tag.addr to ptr
  %bias.addr.ascast = addrspacecast ptr addrspace(5) %bias.addr to ptr
  %step.ascast = addrspacecast ptr addrspace(5) %step to ptr
  %read.ascast = addrspacecast ptr addrspace(5) %read to ptr
  %mixed.ascast = addrspacecast ptr addrspace(5) %mixed to ptr
  %converted.ascast = addrspacecast ptr addrspace(5) %converted to ptr
  %shadowed.ascast = addrspacecast ptr addrspace(5) %shadowed to ptr
  %discarded.ascast = addrspacecast ptr addrspace(5) %discarded to ptr
  %nested.ascast = addrspacecast ptr addrspace(5) %nested to ptr
  %all.ascast = addrspacecast ptr addrspace(5) %all to ptr
  store ptr %out, ptr %out.addr.ascast, align 8
  store i32 %i, ptr %i.addr.ascast, align 4
  store i8 %tag, ptr %tag.addr.ascast, align 1
  store i64 %bias, ptr %bias.addr.ascast, align 8
  store double 2.000000e+00, ptr %step.ascast, align 8
  %0 = getelementptr inbounds nuw %class.anon.0, ptr %mixed.ascast, i32 0, i32 0
  store double 2.000000e+00, ptr %0, align 8
  %1 = getelementptr inbounds nuw %class.anon.2, ptr %shadowed.ascast, i32 0, i32 0
  %2 = load i8, ptr %tag.addr.ascast, align 1
  store i8 %2, ptr %1, align 1
  %3 = getelementptr inbounds nuw %class.anon.3, ptr %discarded.ascast, i32 0, i32 0
  %4 = load i8, ptr %tag.addr.ascast, align 1
  store i8 %4, ptr %3, align 1
  %5 = getelementptr inbounds nuw %class.anon.4, ptr %nested.ascast, i32 0, i32 0
  %6 = load i8, ptr %tag.addr.ascast, align 1
  store i8 %6, ptr %5, align 4
  %7 = getelementptr inbounds nuw %class.anon.4, ptr %nested.ascast, i32 0, i32 1
  %8 = load i32, ptr %i.addr.ascast, align 4
  store i32 %8, ptr %7, align 4
  call void @llvm.memcpy.p0.p4.i64(ptr align 4 %all.ascast, ptr addrspace(4) align 4 @__const._Z5sizesILb0EEvPiicl.all, i64 24, i1 false)
  ret void
}

attributes #0 = { convergent mustprogress noinline nounwind optnone }
