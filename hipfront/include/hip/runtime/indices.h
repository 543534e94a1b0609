// Where a thread is.
//: __HIP_INDEX
#define __HIP_INDEX(name, type, of_x, of_y, of_z) \
  struct type { \
    __declspec(property(get = __x)) unsigned x; \
    __declspec(property(get = __y)) unsigned y; \
    __declspec(property(get = __z)) unsigned z; \
    __device__ static unsigned __x() { return of_x; } \
    __device__ static unsigned __y() { return of_y; } \
    __device__ static unsigned __z() { return of_z; } \
    __device__ operator dim3() const { return dim3(__x(), __y(), __z()); } \
  }; \
  constexpr type name{};
//: threadIdx
__HIP_INDEX(threadIdx, __hip_builtin_threadIdx_t,
            __builtin_amdgcn_workitem_id_x(), __builtin_amdgcn_workitem_id_y(), __builtin_amdgcn_workitem_id_z())
//: blockIdx
__HIP_INDEX(blockIdx, __hip_builtin_blockIdx_t,
            __builtin_amdgcn_workgroup_id_x(), __builtin_amdgcn_workgroup_id_y(), __builtin_amdgcn_workgroup_id_z())
//: blockDim
__HIP_INDEX(blockDim, __hip_builtin_blockDim_t,
            __builtin_amdgcn_workgroup_size_x(), __builtin_amdgcn_workgroup_size_y(), __builtin_amdgcn_workgroup_size_z())
//: gridDim
// This works for every version of code object. LLVM drops the division where the version has a count of blocks.
__HIP_INDEX(gridDim, __hip_builtin_gridDim_t,
            __builtin_amdgcn_grid_size_x() / __builtin_amdgcn_workgroup_size_x(),
            __builtin_amdgcn_grid_size_y() / __builtin_amdgcn_workgroup_size_y(),
            __builtin_amdgcn_grid_size_z() / __builtin_amdgcn_workgroup_size_z())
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
//: __clock64
__device__ inline long long __clock64() { return __builtin_readcyclecounter(); }
//: __clock
__device__ inline long long __clock() { return __clock64(); }
//: clock64
__device__ inline long long clock64() { return __clock64(); }
//: clock
__device__ inline long long clock() { return __clock64(); }
//: wall_clock64
__device__ inline long long wall_clock64() { return __builtin_readsteadycounter(); }
