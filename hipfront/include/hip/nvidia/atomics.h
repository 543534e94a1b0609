// The atomics that only CUDA has, which are atomic among the threads of one block.
//: __HIP_IN_BLOCK
#define __HIP_IN_BLOCK(operation) return operation(__p, __x, __ATOMIC_RELAXED, __HIP_MEMORY_SCOPE_WORKGROUP);
//: atomicAdd_block
__HIP_ATOMIC_INTEGERS(atomicAdd_block, __HIP_IN_BLOCK(__hip_atomic_fetch_add))
__HIP_ATOMIC_FLOATS(atomicAdd_block, __HIP_IN_BLOCK(__hip_atomic_fetch_add))
//: atomicSub_block
__HIP_ATOMIC_INTEGERS(atomicSub_block, __HIP_IN_BLOCK(__hip_atomic_fetch_sub))
//: atomicExch_block
__HIP_ATOMIC_INTEGERS(atomicExch_block, __HIP_IN_BLOCK(__hip_atomic_exchange))
__HIP_ATOMIC_FLOATS(atomicExch_block, __HIP_IN_BLOCK(__hip_atomic_exchange))
//: atomicMin_block
__HIP_ATOMIC_INTEGERS(atomicMin_block, __HIP_IN_BLOCK(__hip_atomic_fetch_min))
__HIP_ATOMIC(long long, atomicMin_block, __HIP_IN_BLOCK(__hip_atomic_fetch_min))
//: atomicMax_block
__HIP_ATOMIC_INTEGERS(atomicMax_block, __HIP_IN_BLOCK(__hip_atomic_fetch_max))
__HIP_ATOMIC(long long, atomicMax_block, __HIP_IN_BLOCK(__hip_atomic_fetch_max))
//: atomicAnd_block
__HIP_ATOMIC_INTEGERS(atomicAnd_block, __HIP_IN_BLOCK(__hip_atomic_fetch_and))
//: atomicOr_block
__HIP_ATOMIC_INTEGERS(atomicOr_block, __HIP_IN_BLOCK(__hip_atomic_fetch_or))
//: atomicXor_block
__HIP_ATOMIC_INTEGERS(atomicXor_block, __HIP_IN_BLOCK(__hip_atomic_fetch_xor))
//: atomicCAS_block
__HIP_ATOMIC_CAS(atomicCAS_block, __HIP_MEMORY_SCOPE_WORKGROUP, )
