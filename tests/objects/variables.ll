; Variables and no code.
@zero = protected addrspace(1) global i32 0
@one = protected addrspace(4) constant i32 1
