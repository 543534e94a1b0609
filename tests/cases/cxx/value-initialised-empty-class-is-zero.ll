%struct.Tag = type { i8 }
@tag = addrspace(1) externally_initialized global %struct.Tag zeroinitializer, align 1
