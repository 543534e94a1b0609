// FLAGS: --offload-arch=gfx942
// EXPECT: same-output
// What AMD's headers declare for their own use.
#include "check.h"

namespace own = __hip_internal;
template <class T> __device__ unsigned traits() {
  return own::is_integral<T>::value | own::is_floating_point<T>::value << 1 | own::is_arithmetic<T>::value << 2 |
         own::is_signed<T>::value << 3 | own::is_convertible<T, int>::value << 4 | own::is_trivial<T>::value << 5 |
         own::is_standard_layout<T>::value << 6 | own::is_same<typename own::remove_cv<T>::type, int>::value << 7 |
         own::is_void<T>::value << 8 | own::alignment_of<T>::value << 9;
}
template <size_t... N> __device__ size_t sum(own::index_sequence<N...>) { return (N + ...); }

extern "C" __global__ void run(unsigned *out, const unsigned *in) {
  const unsigned id = rank_in_grid(), a = in[id], rank = rank_in_block();
  CHECK(uchar(a)); CHECK(ullong(a)); CHECK(__cl_mem_fence_flags(a));
  CHECK(__hip_int8_t(a)); CHECK(__hip_int16_t(a)); CHECK(__hip_int32_t(a)); CHECK(__hip_int64_t(a));
  CHECK(__hip_uint8_t(a)); CHECK(__hip_uint16_t(a)); CHECK(__hip_uint32_t(a)); CHECK(__hip_uint64_t(a));
  CHECK(traits<int>()); CHECK(traits<const int>()); CHECK(traits<bool>()); CHECK(traits<char>()); CHECK(traits<ullong>());
  CHECK(traits<double>()); CHECK(traits<_Float16>()); CHECK(traits<int *>()); CHECK(traits<dim3>());
  CHECK(sum(own::make_index_sequence<7>())); CHECK(own::conditional<false, int, short>::type(a));
  CHECK(own::enable_if<true, long>::type(a)); CHECK(own::integral_constant<short, 3>()());
  CHECK(__hip_get_thread_idx_x()); CHECK(__hip_get_thread_idx_y()); CHECK(__hip_get_thread_idx_z());
  CHECK(__hip_get_block_idx_x()); CHECK(__hip_get_block_idx_y()); CHECK(__hip_get_block_idx_z());
  CHECK(__hip_get_block_dim_x()); CHECK(__hip_get_block_dim_y()); CHECK(__hip_get_block_dim_z());
  CHECK(__hip_get_grid_dim_x()); CHECK(__hip_get_grid_dim_y()); CHECK(__hip_get_grid_dim_z());
  CHECK(__hip_readfirstlane(a)); CHECK(__hip_readfirstlane(wide_input(in, id)));
  CHECK(GETREG_IMMED(HW_ID_SE_ID_SIZE - 1, HW_ID_SE_ID_OFFSET, HW_ID));
  CHECK(GETREG_IMMED(XCC_ID_XCC_ID_SIZE - 1, XCC_ID_XCC_ID_OFFSET, XCC_ID)); CHECK(HW_ID_CU_ID_SIZE);
  CHECK(int(hipErrorLaunchFailure)); CHECK(int(HIP_R_16BF)); CHECK(int(hipDeviceAttributeWarpSize)); CHECK(int(CUDA_SUCCESS));

  uint4 four = make_vector_type<unsigned, 4>(a);
  uint3 three = make_vector_type<unsigned, 3>(a);
  get_native_vector(four).y += 1, get_native_vector(three)[2] += 2;
  CHECK(four); CHECK(three); CHECK(make_vector_type<short, 2>(a)); CHECK(make_vector_type<char, 1>(a));
  __hip_hc_memcpy(&four, &three, 11), __hip_hc_memset(&three, a, 7);
  CHECK(four); CHECK(three); CHECK(*(const unsigned *)__local_to_generic((void *)(in + id)));
  __hip_assert(out);

  __shared__ unsigned passed[3][128];
  passed[0][rank] = a, __work_group_barrier(__CLK_LOCAL_MEM_FENCE);
  passed[1][rank] = passed[0][127 - rank], __barrier(__CLK_LOCAL_MEM_FENCE | __CLK_GLOBAL_MEM_FENCE);
  passed[2][rank] = passed[1][rank ^ 64], __named_sync();
  CHECK(passed[2][rank ^ 65]);
}
