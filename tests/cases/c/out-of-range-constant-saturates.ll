@limits = addrspace(1) externally_initialized global [2 x i8] c"\7F\80", align 1
