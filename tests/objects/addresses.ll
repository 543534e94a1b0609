; Every way to take an address: relative, through the GOT, and stored in data.
@open = addrspace(1) global i32 11
@weak = weak addrspace(1) global i32 12
@guarded = protected addrspace(1) global i32 13
@concealed = hidden addrspace(1) global i32 14
@zeros = protected addrspace(1) global [4096 x i32] zeroinitializer, align 64
@table = internal addrspace(4) constant [4 x i32] [i32 21, i32 22, i32 23, i32 24]
@alias = protected alias i32, ptr addrspace(1) @guarded
@pointers = protected addrspace(1) global [3 x ptr addrspace(1)] [
  ptr addrspace(1) @open,
  ptr addrspace(1) @concealed,
  ptr addrspace(1) getelementptr (i8, ptr addrspace(1) @zeros, i64 8)
]
@functions = protected addrspace(4) constant [2 x ptr] [ptr @exported, ptr @inner]

define i32 @exported(i32 %x) noinline {
  ret i32 %x
}

define internal i32 @inner(i32 %x) noinline {
  %at = getelementptr i32, ptr addrspace(4) @table, i32 %x
  %value = load i32, ptr addrspace(4) %at
  ret i32 %value
}

define protected amdgpu_kernel void @first(i32 %x) {
  %a = call i32 @exported(i32 %x)
  %b = call i32 @inner(i32 %a)
  store volatile i32 %b, ptr addrspace(1) @weak
  store volatile i32 %b, ptr addrspace(1) @open
  store volatile i32 %b, ptr addrspace(1) @guarded
  store volatile i32 %b, ptr addrspace(1) @concealed
  ret void
}

define protected amdgpu_kernel void @second(i32 %x) {
  store i32 %x, ptr addrspace(1) @open
  ret void
}
