// Reductions over a cooperative group, which only CUDA has.
//: __HIP_GROUP_OPERATION
#define __HIP_GROUP_OPERATION(name, value) \
  namespace cooperative_groups { \
  template <class _Tp> struct name { __device__ _Tp operator()(_Tp __a, _Tp __b) const { return value; } }; \
  }
//: plus
__HIP_GROUP_OPERATION(plus, __a + __b)
//: less
__HIP_GROUP_OPERATION(less, __b < __a ? __b : __a)
//: greater
__HIP_GROUP_OPERATION(greater, __a < __b ? __b : __a)
//: bit_and
__HIP_GROUP_OPERATION(bit_and, __a & __b)
//: bit_or
__HIP_GROUP_OPERATION(bit_or, __a | __b)
//: bit_xor
__HIP_GROUP_OPERATION(bit_xor, __a ^ __b)
//: reduce
namespace cooperative_groups {
template <unsigned _Size, class _Tp, class _Op>
__device__ inline _Tp reduce(const thread_block_tile<_Size> &__tile, _Tp __x, _Op __combine) {
  for (unsigned __distance = _Size / 2; __distance; __distance /= 2) __x = __combine(__x, __tile.shfl_xor(__x, __distance));
  return __x;
}
template <class _Tp, class _Op> __device__ inline _Tp reduce(const coalesced_group &__group, _Tp __x, _Op __combine) {
  return __hip_reduce(__group.__members, __x, __combine);
}
}
