@verdicts = addrspace(1) externally_initialized global [4 x i8] c"\00\01\01\01", align 1
