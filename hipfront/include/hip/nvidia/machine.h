// NVIDIA's registers and instructions that concern one thread.
//: __HIP_AS_UINT3
// Spelled whole, the name would call for the vector operators. A program that wants the conversion has named the type.
#define __HIP_AS_UINT3 __device__ operator struct uint ## 3() const { return {this->x, this->y, this->z}; }
//: threadIdx
struct __hip_builtin_threadIdx_t {
  __HIP_AXES(__nvvm_read_ptx_sreg_tid_x, __nvvm_read_ptx_sreg_tid_y, __nvvm_read_ptx_sreg_tid_z) __HIP_AS_UINT3
};
constexpr __hip_builtin_threadIdx_t threadIdx{};
//: blockIdx
struct __hip_builtin_blockIdx_t {
  __HIP_AXES(__nvvm_read_ptx_sreg_ctaid_x, __nvvm_read_ptx_sreg_ctaid_y, __nvvm_read_ptx_sreg_ctaid_z) __HIP_AS_UINT3
};
constexpr __hip_builtin_blockIdx_t blockIdx{};
//: blockDim
struct __hip_builtin_blockDim_t {
  __HIP_AXES(__nvvm_read_ptx_sreg_ntid_x, __nvvm_read_ptx_sreg_ntid_y, __nvvm_read_ptx_sreg_ntid_z) __HIP_AS_UINT3
};
constexpr __hip_builtin_blockDim_t blockDim{};
//: gridDim
struct __hip_builtin_gridDim_t {
  __HIP_AXES(__nvvm_read_ptx_sreg_nctaid_x, __nvvm_read_ptx_sreg_nctaid_y, __nvvm_read_ptx_sreg_nctaid_z) __HIP_AS_UINT3
};
constexpr __hip_builtin_gridDim_t gridDim{};
//: warpSize
constexpr int warpSize = 32;
//: __lane_id
__device__ inline unsigned __lane_id() { return __nvvm_read_ptx_sreg_laneid(); }
//: __smid
__device__ inline unsigned __smid() { return __nvvm_read_ptx_sreg_smid(); }
//: __trap
__device__ inline void __trap() { __builtin_trap(); }
//: __nanosleep
__device__ inline void __nanosleep(unsigned __time) { __asm__ volatile("nanosleep.u32 %0;" : : "r"(__time)); }
//: __cvta_generic_to_shared
__device__ inline unsigned long __cvta_generic_to_shared(const void *__p) {
  return (unsigned long)(const __attribute__((address_space(3))) void *)__p;
}
//: __byte_perm
// The top bit of a selector would ask the instruction for the byte's sign.
__device__ inline unsigned __byte_perm(unsigned __low, unsigned __high, unsigned __s) { return __nvvm_prmt(__low, __high, __s & 0x7777); }
//: __HIP_COUNT
// The result of __popc.
#define __HIP_COUNT int
//: __HIP_PRODUCT_24
// The result of __umul24.
#define __HIP_PRODUCT_24 unsigned
//: __ffsll
// A mask of lanes has 32 bits here.
__device__ inline int __ffsll(unsigned __x) { return __builtin_ffs(__x); }
//: __HIP_MEMORY_SCOPE_WORKGROUP __HIP_MEMORY_SCOPE_AGENT __HIP_MEMORY_SCOPE_SYSTEM
#ifndef __HIP__
#define __HIP_MEMORY_SCOPE_WORKGROUP 3
#define __HIP_MEMORY_SCOPE_AGENT 4
#define __HIP_MEMORY_SCOPE_SYSTEM 5
#endif
//: __HIP_ATOMIC_HEAD
// Programs define the overloads that CUDA lacks, such as atomicMax of a float. A template gives way to them.
#define __HIP_ATOMIC_HEAD template <class = void> __device__ inline
//: __HIP_ANY_MEMORY
#define __HIP_ANY_MEMORY
//: atomicInc
__device__ inline unsigned atomicInc(unsigned *__p, unsigned __limit) {
  return __scoped_atomic_fetch_uinc(__p, __limit, __ATOMIC_RELAXED, __MEMORY_SCOPE_DEVICE);
}
//: atomicDec
__device__ inline unsigned atomicDec(unsigned *__p, unsigned __limit) {
  return __scoped_atomic_fetch_udec(__p, __limit, __ATOMIC_RELAXED, __MEMORY_SCOPE_DEVICE);
}
//: __HIP_ONLY_AMD
#define __HIP_ONLY_AMD(name) \
  template <class... _Tp> __device__ inline int name(_Tp...) { \
    static_assert(sizeof...(_Tp) < 0, "'" #name "' is only available on AMD GPUs"); \
    return 0; \
  }
//: amd_mixed_dot
__HIP_ONLY_AMD(amd_mixed_dot)
//: __mbcnt_lo
__HIP_ONLY_AMD(__mbcnt_lo)
//: __mbcnt_hi
__HIP_ONLY_AMD(__mbcnt_hi)
//: __hip_ds_bpermute
__HIP_ONLY_AMD(__hip_ds_bpermute)
//: __hip_ds_bpermutef
__HIP_ONLY_AMD(__hip_ds_bpermutef)
//: __hip_ds_permute
__HIP_ONLY_AMD(__hip_ds_permute)
//: __hip_ds_permutef
__HIP_ONLY_AMD(__hip_ds_permutef)
//: __hip_ds_swizzle
__HIP_ONLY_AMD(__hip_ds_swizzle)
//: __hip_ds_swizzlef
__HIP_ONLY_AMD(__hip_ds_swizzlef)
//: __hip_move_dpp
__HIP_ONLY_AMD(__hip_move_dpp)
