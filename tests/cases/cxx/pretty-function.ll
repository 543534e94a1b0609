%"struct.grid::Tile" = type { i8 }
%class.anon = type { i8 }
$_ZNK4grid4TileIjLi2EE3putERKjPjPS1_m = comdat any
$_Z4eachIcLN4grid5OrderE1ELj3EEvT_ = comdat any
$_ZZ4eachIcLN4grid5OrderE1ELj3EEvT_ENKUljcS2_E_clIfEEDajcS2_ = comdat any
@.str = private unnamed_addr addrspace(4) constant [116 x i8] c"void grid::Tile<unsigned int>::put(const T &, Index *, Tile<T, N> *, unsigned long) const [T = unsigned int, N = 2]\00", align 1
@.str.1 = private unnamed_addr addrspace(4) constant [58 x i8] c"void each(T) [T = char, O = grid::Order::columns, N = 3U]\00", align 1
@.str.2 = private unnamed_addr addrspace(4) constant [80 x i8] c"auto each(char)::(lambda)::operator()(Index, char, auto) const [x:auto = float]\00", align 1

define dso_local void @_Z3usev() #0 {
entry:
  %ref.tmp = alloca %"struct.grid::Tile", align 1, addrspace(5)
  %ref.tmp.1 = alloca i32, align 4, addrspace(5)
  %ref.tmp.ascast = addrspacecast ptr addrspace(5) %ref.tmp to ptr
  %ref.tmp.2.ascast = addrspacecast ptr addrspace(5) %ref.tmp.1 to ptr
  store i32 1, ptr %ref.tmp.2.ascast, align 4
  call void @_ZNK4grid4TileIjLi2EE3putERKjPjPS1_m(ptr noundef nonnull align 1 dereferenceable(1) %ref.tmp.ascast, ptr noundef nonnull align 4 dereferenceable(4) %ref.tmp.2.ascast, ptr noundef null, ptr noundef null, i64 noundef 0) #1
  call void @_Z4eachIcLN4grid5OrderE1ELj3EEvT_(i8 noundef signext 97) #1
  ret void
}

define linkonce_odr void @_ZNK4grid4TileIjLi2EE3putERKjPjPS1_m(ptr noundef nonnull align 1 dereferenceable(1) %this, ptr noundef nonnull align 4 dereferenceable(4) %unnamed, ptr noundef %at, ptr noundef %unnamed.1, i64 noundef %unnamed.2) #0 comdat align 2 {
entry:
  %this.addr = alloca ptr, align 8, addrspace(5)
  %unnamed.addr = alloca ptr, align 8, addrspace(5)
  %at.addr = alloca ptr, align 8, addrspace(5)
  %unnamed.addr.1 = alloca ptr, align 8, addrspace(5)
  %unnamed.addr.2 = alloca i64, align 8, addrspace(5)
  %this.addr.ascast = addrspacecast ptr addrspace(5) %this.addr to ptr
  %unnamed.addr.ascast = addrspacecast ptr addrspace(5) %unnamed.addr to ptr
  %at.addr.ascast = addrspacecast ptr addrspace(5) %at.addr to ptr
  %unnamed.addr.9.ascast = addrspacecast ptr addrspace(5) %unnamed.addr.1 to ptr
  %unnamed.addr.10.ascast = addrspacecast ptr addrspace(5) %unnamed.addr.2 to ptr
  store ptr %this, ptr %this.addr.ascast, align 8
  store ptr %unnamed, ptr %unnamed.addr.ascast, align 8
  store ptr %at, ptr %at.addr.ascast, align 8
  store ptr %unnamed.1, ptr %unnamed.addr.9.ascast, align 8
  store i64 %unnamed.2, ptr %unnamed.addr.10.ascast, align 8
  %0 = load ptr, ptr %this.addr.ascast, align 8
  call void @_Z3sayPKc(ptr noundef addrspacecast (ptr addrspace(4) @.str to ptr)) #1
  ret void
}

define linkonce_odr void @_Z4eachIcLN4grid5OrderE1ELj3EEvT_(i8 noundef signext %unnamed) #0 comdat {
entry:
  %unnamed.addr = alloca i8, align 1, addrspace(5)
  %ref.tmp = alloca %class.anon, align 1, addrspace(5)
  %unnamed.addr.ascast = addrspacecast ptr addrspace(5) %unnamed.addr to ptr
  %ref.tmp.ascast = addrspacecast ptr addrspace(5) %ref.tmp to ptr
  store i8 %unnamed, ptr %unnamed.addr.ascast, align 1
  call void @_Z3sayPKc(ptr noundef addrspacecast (ptr addrspace(4) @.str.1 to ptr)) #1
  call void @_ZZ4eachIcLN4grid5OrderE1ELj3EEvT_ENKUljcS2_E_clIfEEDajcS2_(ptr noundef nonnull align 1 dereferenceable(1) %ref.tmp.ascast, i32 noundef 0, i8 noundef signext 0, float noundef 1.000000e+00) #1
  ret void
}
declare void @_Z3sayPKc(ptr noundef) #2

define linkonce_odr void @_ZZ4eachIcLN4grid5OrderE1ELj3EEvT_ENKUljcS2_E_clIfEEDajcS2_(ptr noundef nonnull align 1 dereferenceable(1) %this, i32 noundef %unnamed, i8 noundef signext %unnamed.1, float noundef %x) #0 comdat align 2 {
entry:
  %this.addr = alloca ptr, align 8, addrspace(5)
  %unnamed.addr = alloca i32, align 4, addrspace(5)
  %unnamed.addr.1 = alloca i8, align 1, addrspace(5)
  %x.addr = alloca float, align 4, addrspace(5)
  %this.addr.ascast = addrspacecast ptr addrspace(5) %this.addr to ptr
  %unnamed.addr.ascast = addrspacecast ptr addrspace(5) %unnamed.addr to ptr
  %unnamed.addr.7.ascast = addrspacecast ptr addrspace(5) %unnamed.addr.1 to ptr
  %x.addr.ascast = addrspacecast ptr addrspace(5) %x.addr to ptr
  store ptr %this, ptr %this.addr.ascast, align 8
  store i32 %unnamed, ptr %unnamed.addr.ascast, align 4
  store i8 %unnamed.1, ptr %unnamed.addr.7.ascast, align 1
  store float %x, ptr %x.addr.ascast, align 4
  %0 = load ptr, ptr %this.addr.ascast, align 8
  call void @_Z3sayPKc(ptr noundef addrspacecast (ptr addrspace(4) @.str.2 to ptr)) #1
  ret void
}

attributes #0 = { convergent mustprogress noinline nounwind optnone }
attributes #1 = { convergent nounwind }
attributes #2 = { convergent nounwind }
