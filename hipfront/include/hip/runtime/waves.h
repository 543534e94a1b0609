// Votes and reductions among the lanes of a wave, built on each vendor's waves.h.
//: __ballot64
__device__ inline unsigned long long __ballot64(int __predicate) { return __ballot(__predicate); }
//: __any
__device__ inline int __any(int __predicate) { return __ballot(__predicate) != 0; }
//: __all
__device__ inline int __all(int __predicate) { return __ballot(!__predicate) == 0; }
//: __lanemask_eq
__device__ inline unsigned long __lanemask_eq() { return 1ul << __lane_id(); }
//: __lanemask_lt
__device__ inline unsigned long __lanemask_lt() { return __activemask() & (__lanemask_eq() - 1); }
//: __lanemask_gt
__device__ inline unsigned long __lanemask_gt() { return __activemask() & ~1ul << __lane_id(); }
//: __hip_reduce
// Each member points at the next. A round takes in what that one has gathered and doubles the pointer's reach.
template <class _Tp, class _Op> __device__ inline _Tp __hip_reduce(unsigned long long __members, _Tp __x, _Op __combine) {
  int __next = __ffsll(__members & ~1ull << __lane_id()) - 1;
  for (unsigned __reach = 1; __reach < __popcll(__members); __reach *= 2) {
    _Tp __gathered = __shfl_sync(__members, __x, __next);
    int __beyond = __shfl_sync(__members, __next, __next);
    if (__next >= 0) __x = __combine(__x, __gathered), __next = __beyond;
  }
  return __shfl_sync(__members, __x, __builtin_ctzll(__members));
}
//: __HIP_REDUCE_INTEGERS
#define __HIP_REDUCE(type, name, combined) \
  template <class _Mask> __device__ inline type name(_Mask __mask, type __x) { \
    return __hip_reduce(__hip_lanes(__mask), __x, [](type __a, type __b) -> type { return combined; }); \
  }
#define __HIP_REDUCE_INTEGERS(...) \
  __HIP_REDUCE(int, __VA_ARGS__) __HIP_REDUCE(unsigned, __VA_ARGS__) \
  __HIP_REDUCE(long long, __VA_ARGS__) __HIP_REDUCE(unsigned long long, __VA_ARGS__)
//: __HIP_REDUCE_NUMBERS
#define __HIP_REDUCE_NUMBERS(...) \
  __HIP_REDUCE_INTEGERS(__VA_ARGS__) __HIP_REDUCE(float, __VA_ARGS__) __HIP_REDUCE(double, __VA_ARGS__)
//: __reduce_add_sync
__HIP_REDUCE_NUMBERS(__reduce_add_sync, __a + __b)
//: __reduce_min_sync
__HIP_REDUCE_NUMBERS(__reduce_min_sync, __b < __a ? __b : __a)
//: __reduce_max_sync
__HIP_REDUCE_NUMBERS(__reduce_max_sync, __b > __a ? __b : __a)
//: __reduce_and_sync
__HIP_REDUCE_INTEGERS(__reduce_and_sync, __a & __b)
//: __reduce_or_sync
__HIP_REDUCE_INTEGERS(__reduce_or_sync, __a | __b)
//: __reduce_xor_sync
__HIP_REDUCE_INTEGERS(__reduce_xor_sync, __a ^ __b)
