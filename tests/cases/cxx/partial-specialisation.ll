@rank = addrspace(1) externally_initialized global i32 2, align 4
