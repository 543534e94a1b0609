// Reductions and scans over a tile or a coalesced group.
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
//: __hip_scan
namespace cooperative_groups {
template <class _Group, class _Tp, class _Op> __device__ inline _Tp __hip_scan(const _Group &__group, _Tp __x, _Op &__combine) {
  for (unsigned __distance = 1; __distance < __group.size(); __distance *= 2) {
    const _Tp __earlier = __group.shfl_up(__x, __distance);
    if (__group.thread_rank() >= __distance) __x = __combine(__x, __earlier);
  }
  return __x;
}
}
//: reduce
namespace cooperative_groups {
template <unsigned _Size, class _Tp, class _Op>
__device__ inline _Tp reduce(const thread_block_tile<_Size> &__tile, _Tp __x, _Op __combine) {
  for (unsigned __distance = _Size / 2; __distance; __distance /= 2) __x = __combine(__x, __tile.shfl_xor(__x, __distance));
  return __x;
}
template <class _Tp, class _Op> __device__ inline _Tp reduce(const coalesced_group &__group, _Tp __x, _Op __combine) {
  if constexpr (__is_arithmetic(_Tp)) return __hip_reduce(__group.__members, __x, __combine);
  else return __group.shfl(__hip_scan(__group, __x, __combine), __group.size() - 1);
}
}
//: inclusive_scan
namespace cooperative_groups {
template <class _Group, class _Tp, class _Op = plus<_Tp>>
__device__ inline _Tp inclusive_scan(const _Group &__group, _Tp __x, _Op __combine = _Op()) {
  return __hip_scan(__group, __x, __combine);
}
}
//: exclusive_scan
namespace cooperative_groups {
// The first thread gets zero from CUDA. AMD's header gives it the identity of the operations that it knows.
template <class _Tp, class _Op> __device__ inline _Tp __hip_of_nothing() {
#ifndef __NVPTX__
  typedef std::numeric_limits<_Tp> _Limits;
  if constexpr (__is_same(_Op, bit_and<_Tp>)) return ~_Tp();
  if constexpr (__is_same(_Op, less<_Tp>)) {
    if constexpr (__is_integral(_Tp)) return _Limits::max();
    else return __builtin_inff();
  }
  if constexpr (__is_same(_Op, greater<_Tp>)) {
    if constexpr (__is_integral(_Tp)) return _Limits::lowest();
    else return -__builtin_inff();
  }
#endif
  return _Tp();
}
template <class _Group, class _Tp, class _Op = plus<_Tp>>
__device__ inline _Tp exclusive_scan(const _Group &__group, _Tp __x, _Op __combine = _Op()) {
  __x = __group.shfl_up(__hip_scan(__group, __x, __combine), 1);
  return __group.thread_rank() ? __x : __hip_of_nothing<_Tp, _Op>();
}
}
