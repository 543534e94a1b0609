; Comdat groups, named and mergeable sections, and an alignment above the page size.
$template = comdat any
$counter = comdat any
@counter = linkonce_odr hidden addrspace(1) global i32 0, comdat
@named = protected addrspace(1) global i32 31, section "settings"
@named_constant = protected addrspace(4) constant i32 32, section "limits"
@aligned = protected addrspace(1) global i32 33, align 16384
@kept = protected addrspace(1) global i32 34
@llvm.used = appending global [1 x ptr] [ptr addrspacecast (ptr addrspace(1) @kept to ptr)], section "llvm.metadata"
@.hello = private unnamed_addr addrspace(4) constant [6 x i8] c"hello\00"
@.world = private unnamed_addr addrspace(4) constant [6 x i8] c"world\00"
@.wide = private unnamed_addr addrspace(4) constant [3 x i32] [i32 104, i32 105, i32 0]
@.pair = private unnamed_addr addrspace(4) constant [2 x i64] [i64 35, i64 36]
@words = protected addrspace(1) global [2 x ptr addrspace(4)] [ptr addrspace(4) @.hello, ptr addrspace(4) @.world]

define linkonce_odr hidden void @template() noinline comdat {
  store volatile i32 1, ptr addrspace(1) @counter
  ret void
}

define hidden void @placed() noinline section "cold" {
  store volatile i32 2, ptr addrspace(1) @named
  ret void
}

define protected amdgpu_kernel void @kernel(ptr addrspace(1) %out) {
  call void @template()
  call void @placed()
  store volatile ptr addrspace(4) @.world, ptr addrspace(1) %out
  store volatile ptr addrspace(4) @.wide, ptr addrspace(1) %out
  store volatile ptr addrspace(4) @.pair, ptr addrspace(1) %out
  ret void
}
