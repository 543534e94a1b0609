%struct.Bits = type { i8, i32 }
%struct.Tag = type { i8 }
%struct.Number = type { i8 }

define dso_local noundef i32 @_Z8operands4Bits3Tagi([2 x i32] %bits.coerce, i32 noundef %zero) #0 {
entry:
  %bits = alloca %struct.Bits, align 4, addrspace(5)
  %tag = alloca %struct.Tag, align 1, addrspace(5)
  %zero.addr = alloca i32, align 4, addrspace(5)
  %agg.tmp = alloca %struct.Tag, align 1, addrspace(5)
  %agg.tmp.1 = alloca %struct.Tag, align 1, addrspace(5)
  %agg.tmp.2 = alloca %struct.Tag, align 1, addrspace(5)
  %ref.tmp = alloca %struct.Tag, align 1, addrspace(5)
  %agg.tmp.3 = alloca %struct.Tag, align 1, addrspace(5)
  %agg.tmp.4 = alloca %struct.Tag, align 1, addrspace(5)
  %zero.addr.ascast = addrspacecast ptr addrspace(5) %zero.addr to ptr
  %agg.tmp.ascast = addrspacecast ptr addrspace(5) %agg.tmp to ptr
  %agg.tmp.7.ascast = addrspacecast ptr addrspace(5) %agg.tmp.1 to ptr
  %agg.tmp.10.ascast = addrspacecast ptr addrspace(5) %agg.tmp.2 to ptr
  %ref.tmp.ascast = addrspacecast ptr addrspace(5) %ref.tmp to ptr
  %agg.tmp.19.ascast = addrspacecast ptr addrspace(5) %agg.tmp.3 to ptr
  %agg.tmp.25.ascast = addrspacecast ptr addrspace(5) %agg.tmp.4 to ptr
  store [2 x i32] %bits.coerce, ptr addrspace(5) %bits, align 4
  %0 = addrspacecast ptr addrspace(5) %bits to ptr
  %1 = addrspacecast ptr addrspace(5) %tag to ptr
  store i32 %zero, ptr %zero.addr.ascast, align 4
  %2 = call noundef i32 @_Z4null3TagPv(ptr noundef null) #1
  %3 = call noundef i32 (...) @_Z4null3Tagz(i32 noundef 1) #1
  %4 = add nsw i32 %2, %3
  %5 = load i32, ptr %zero.addr.ascast, align 4
  %6 = add nsw i32 %5, 0
  %7 = call noundef i32 (...) @_Z4null3Tagz(i32 noundef %6) #1
  %8 = add nsw i32 %4, %7
  %9 = call noundef i32 @_Z8categoryR3Tag(ptr noundef nonnull align 1 dereferenceable(1) %1) #1
  %10 = add nsw i32 %8, %9
  %11 = call noundef i32 @_Z8categoryO3Tag(ptr noundef nonnull align 1 dereferenceable(1) %ref.tmp.ascast) #1
  %12 = add nsw i32 %10, %11
  %13 = load i8, ptr %0, align 4
  %14 = and i8 %13, 7
  %15 = zext i8 %14 to i32
  %16 = call noundef i32 @_Z4kind3Tagi(i32 noundef %15) #1
  %17 = add nsw i32 %12, %16
  %18 = getelementptr inbounds nuw %struct.Bits, ptr %0, i32 0, i32 1
  %19 = load i32, ptr %18, align 4
  %20 = call noundef i32 @_Z4kind3Tagji(i32 noundef %19, i32 noundef 0) #1
  %21 = add nsw i32 %17, %20
  ret i32 %21
}
declare noundef i32 @_Z4null3TagPv(ptr noundef) #2
declare noundef i32 @_Z4null3Tagz(...) #2
declare noundef i32 @_Z8categoryR3Tag(ptr noundef nonnull align 1 dereferenceable(1)) #2
declare noundef i32 @_Z8categoryO3Tag(ptr noundef nonnull align 1 dereferenceable(1)) #2
declare noundef i32 @_Z4kind3Tagi(i32 noundef) #2
declare noundef i32 @_Z4kind3Tagji(i32 noundef, i32 noundef) #2

define dso_local noundef i32 @_Z9operators6Number() #0 {
entry:
  %n = alloca %struct.Number, align 1, addrspace(5)
  %built_in = alloca i32, align 4, addrspace(5)
  %agg.tmp = alloca %struct.Number, align 1, addrspace(5)
  %agg.tmp.1 = alloca %struct.Number, align 1, addrspace(5)
  %built_in.ascast = addrspacecast ptr addrspace(5) %built_in to ptr
  %agg.tmp.ascast = addrspacecast ptr addrspace(5) %agg.tmp to ptr
  %agg.tmp.7.ascast = addrspacecast ptr addrspace(5) %agg.tmp.1 to ptr
  %0 = addrspacecast ptr addrspace(5) %n to ptr
  %1 = call noundef i32 @_ZNK6NumbercviEv(ptr noundef nonnull align 1 dereferenceable(1) %0) #1
  %2 = call noundef i32 @_ZNK6NumbercviEv(ptr noundef nonnull align 1 dereferenceable(1) %0) #1
  %3 = add nsw i32 %1, %2
  store i32 %3, ptr %built_in.ascast, align 4
  %4 = load i32, ptr %built_in.ascast, align 4
  %5 = call noundef i32 @_ZN5extraplE6NumberS0_() #1
  %6 = add nsw i32 %4, %5
  ret i32 %6
}
declare noundef i32 @_ZNK6NumbercviEv(ptr noundef nonnull align 1 dereferenceable(1)) #2
declare noundef i32 @_ZN5extraplE6NumberS0_() #2

attributes #0 = { convergent mustprogress noinline nounwind optnone }
attributes #1 = { convergent nounwind }
attributes #2 = { convergent nounwind }
