; Init and fini arrays, sorted by priority, between bounds that the linker defines.
@state = protected addrspace(1) global i32 0
@run_last = protected addrspace(1) global ptr @last, section ".init_array"
@run_middle = protected addrspace(1) global ptr @middle, section ".init_array.1000"
@run_early = protected addrspace(1) global ptr @early, section ".init_array.200"
@run_at_exit = protected addrspace(1) global ptr @last, section ".fini_array"
@__init_array_start = external addrspace(1) global [0 x ptr]
@__init_array_end = external addrspace(1) global [0 x ptr]

define protected amdgpu_kernel void @bounds(ptr addrspace(1) %out) {
  store volatile ptr addrspace(1) @__init_array_start, ptr addrspace(1) %out
  store volatile ptr addrspace(1) @__init_array_end, ptr addrspace(1) %out
  ret void
}

define internal void @last() {
  store volatile i32 3, ptr addrspace(1) @state
  ret void
}

define internal void @middle() {
  store volatile i32 2, ptr addrspace(1) @state
  ret void
}

define internal void @early() {
  store volatile i32 1, ptr addrspace(1) @state
  ret void
}
