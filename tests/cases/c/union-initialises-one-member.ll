%union.Word = type { double }
@first = addrspace(1) externally_initialized global { i8, [7 x i8] } { i8 97, [7 x i8] undef }, align 8
@named = addrspace(1) externally_initialized global %union.Word { double 1.000000e+00 }, align 8
