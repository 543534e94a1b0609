// AMD's registers and instructions that concern one thread.
//: threadIdx
struct __hip_builtin_threadIdx_t {
  __HIP_AXES(__builtin_amdgcn_workitem_id_x, __builtin_amdgcn_workitem_id_y, __builtin_amdgcn_workitem_id_z)
};
constexpr __hip_builtin_threadIdx_t threadIdx{};
//: blockIdx
struct __hip_builtin_blockIdx_t {
  __HIP_AXES(__builtin_amdgcn_workgroup_id_x, __builtin_amdgcn_workgroup_id_y, __builtin_amdgcn_workgroup_id_z)
};
constexpr __hip_builtin_blockIdx_t blockIdx{};
//: blockDim
struct __hip_builtin_blockDim_t {
  __HIP_AXES(__builtin_amdgcn_workgroup_size_x, __builtin_amdgcn_workgroup_size_y, __builtin_amdgcn_workgroup_size_z)
};
constexpr __hip_builtin_blockDim_t blockDim{};
//: gridDim
// With -fno-offload-uniform-block the last block may be partial, and counts too. The macro is then the version
// of the code object. Version 5 has the counts of whole blocks and the remainders among the implicit arguments.
struct __hip_builtin_gridDim_t {
  __HIP_AXES(__x, __y, __z)
#ifndef __HIPFRONT_PARTIAL_BLOCKS__
  // LLVM drops the division where the version has a count of blocks.
  __device__ static unsigned __x() { return __builtin_amdgcn_grid_size_x() / __builtin_amdgcn_workgroup_size_x(); }
  __device__ static unsigned __y() { return __builtin_amdgcn_grid_size_y() / __builtin_amdgcn_workgroup_size_y(); }
  __device__ static unsigned __z() { return __builtin_amdgcn_grid_size_z() / __builtin_amdgcn_workgroup_size_z(); }
#else
  typedef const __attribute__((address_space(4))) unsigned *__words;
  typedef const __attribute__((address_space(4))) unsigned short *__halves;
  __device__ static unsigned __along(int __axis) {
#if __HIPFRONT_PARTIAL_BLOCKS__ >= 5
    auto __arguments = __builtin_amdgcn_implicitarg_ptr();
    return ((__words)__arguments)[__axis] + (((__halves)__arguments)[9 + __axis] != 0);
#else
    auto __packet = __builtin_amdgcn_dispatch_ptr();
    return (((__words)__packet)[3 + __axis] - 1) / ((__halves)__packet)[2 + __axis] + 1;
#endif
  }
  __device__ static unsigned __x() { return __along(0); }
  __device__ static unsigned __y() { return __along(1); }
  __device__ static unsigned __z() { return __along(2); }
#endif
};
constexpr __hip_builtin_gridDim_t gridDim{};
//: warpSize
#if __has_builtin(__builtin_amdgcn_ballot_w32)
constexpr int warpSize = 32;
#else
constexpr int warpSize = 64;
#endif
//: __lane_id
__device__ inline unsigned __lane_id() {
  unsigned __low = __builtin_amdgcn_mbcnt_lo(~0u, 0);
  return warpSize == 32 ? __low : __builtin_amdgcn_mbcnt_hi(~0u, __low);
}
//: __smid
template <int __register, int __offset, int __width>
__device__ inline unsigned __hip_append_register_field(unsigned __high) {
  return __high << __width | __builtin_amdgcn_s_getreg((__width - 1) << 11 | __offset << 6 | __register);
}
// The fields that locate the compute unit, from the largest part of the chip to the smallest.
__device__ inline unsigned __smid() {
  unsigned __id = 0;
#if defined(__GFX8__) || defined(__GFX9__)
#if defined(__gfx942__) || defined(__gfx950__)
  __id = __hip_append_register_field<20, 0, 4>(__id);
#endif
#if defined(__gfx908__) || defined(__gfx90a__)
  __id = __hip_append_register_field<4, 13, 3>(__id);
#else
  __id = __hip_append_register_field<4, 13, 2>(__id);
#endif
  return __hip_append_register_field<4, 8, 4>(__id);
#else
#ifdef __GFX10__
  __id = __hip_append_register_field<23, 18, 2>(__id);
#else
  __id = __hip_append_register_field<23, 18, 3>(__id);
#endif
  __id = __hip_append_register_field<23, 16, 1>(__id);
  __id = __hip_append_register_field<23, 10, 4>(__id);
#ifdef __AMDGCN_CUMODE__
  __id = __hip_append_register_field<23, 8, 1>(__id);
#endif
  return __id;
#endif
}
//: __byte_perm
// The instruction wants a byte for each selector, where the caller gives four bits.
__device__ inline unsigned __byte_perm(unsigned __low, unsigned __high, unsigned __s) {
  return __builtin_amdgcn_perm(__high, __low, (__s & 7) | (__s & 0x70) << 4 | (__s & 0x700) << 8 | (__s & 0x7000) << 12);
}
//: __HIP_COUNT
// The result of __popc.
#define __HIP_COUNT unsigned
//: __HIP_PRODUCT_24
// The result of __umul24, which is signed in AMD's header too.
#define __HIP_PRODUCT_24 int
//: amd_mixed_dot
// The device library knows which chips have an instruction for each of these.
extern "C" {
__device__ int __ockl_sdot2(short2::Native_vec_, short2::Native_vec_, int, bool);
__device__ unsigned __ockl_udot2(ushort2::Native_vec_, ushort2::Native_vec_, unsigned, bool);
__device__ int __ockl_sdot4(char4::Native_vec_, char4::Native_vec_, int, bool);
__device__ unsigned __ockl_udot4(uchar4::Native_vec_, uchar4::Native_vec_, unsigned, bool);
__device__ int __ockl_sdot8(int, int, int, bool);
__device__ unsigned __ockl_udot8(unsigned, unsigned, unsigned, bool);
}
#define __HIP_LANES(vector, value) __builtin_bit_cast(vector::Native_vec_, value)
#define __HIP_WORD(type, value) value
#define __HIP_DOT(sum, operand, function, unpack) \
  __device__ inline sum amd_mixed_dot(operand __a, operand __b, sum __c, bool __saturate) { \
    return function(unpack(operand, __a), unpack(operand, __b), __c, __saturate); \
  }
__HIP_DOT(int, short2, __ockl_sdot2, __HIP_LANES)
__HIP_DOT(unsigned, ushort2, __ockl_udot2, __HIP_LANES)
__HIP_DOT(int, char4, __ockl_sdot4, __HIP_LANES)
__HIP_DOT(unsigned, uchar4, __ockl_udot4, __HIP_LANES)
__HIP_DOT(int, int, __ockl_sdot8, __HIP_WORD)
__HIP_DOT(unsigned, unsigned, __ockl_udot8, __HIP_WORD)
//: __HIP_ATOMIC_HEAD
#define __HIP_ATOMIC_HEAD __device__ inline
//: __HIP_ANY_MEMORY
// Without leave to assume coarse-grained local memory, LLVM avoids the instructions that fail on other memory.
#define __HIP_ANY_MEMORY [[clang::atomic(fine_grained_memory, remote_memory)]]
//: atomicInc
__device__ inline unsigned atomicInc(unsigned *__p, unsigned __limit) {
  return __builtin_amdgcn_atomic_inc32(__p, __limit, __ATOMIC_RELAXED, "agent");
}
//: atomicDec
__device__ inline unsigned atomicDec(unsigned *__p, unsigned __limit) {
  return __builtin_amdgcn_atomic_dec32(__p, __limit, __ATOMIC_RELAXED, "agent");
}
