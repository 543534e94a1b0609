// <bit>
//: bit_cast
namespace std {
template <class _To, class _From> requires(sizeof(_To) == sizeof(_From)) && __is_trivially_copyable(_To) && __is_trivially_copyable(_From)
constexpr _To bit_cast(const _From &__x) noexcept { return __builtin_bit_cast(_To, __x); }
}
//: endian
namespace std {
enum class endian { little = 1234, big = 4321, native = little };
}
//: __HIPFRONT_OF_BITS
#define __HIPFRONT_OF_BITS(Result, name, ...) \
  namespace std { \
  template <class _T> requires(__is_unsigned(_T) && !__is_same(_T, bool)) constexpr Result name noexcept { \
    [[maybe_unused]] constexpr int __width = sizeof(_T) * 8; \
    return __VA_ARGS__; \
  } \
  }
//: rotl()
__HIPFRONT_OF_BITS(_T, rotl(_T __x, int __n), __x << (__n & (__width - 1)) | __x >> (-unsigned(__n) & (__width - 1)))
//: rotr()
__HIPFRONT_OF_BITS(_T, rotr(_T __x, int __n), __x >> (__n & (__width - 1)) | __x << (-unsigned(__n) & (__width - 1)))
//: countl_zero
__HIPFRONT_OF_BITS(int, countl_zero(_T __x), __builtin_clzg(__x, __width))
//: countl_one
__HIPFRONT_OF_BITS(int, countl_one(_T __x), __builtin_clzg(_T(~__x), __width))
//: countr_zero
__HIPFRONT_OF_BITS(int, countr_zero(_T __x), __builtin_ctzg(__x, __width))
//: countr_one
__HIPFRONT_OF_BITS(int, countr_one(_T __x), __builtin_ctzg(_T(~__x), __width))
//: popcount()
__HIPFRONT_OF_BITS(int, popcount(_T __x), __builtin_popcountg(__x))
//: has_single_bit
__HIPFRONT_OF_BITS(bool, has_single_bit(_T __x), __builtin_popcountg(__x) == 1)
//: bit_width()
__HIPFRONT_OF_BITS(_T, bit_width(_T __x), __width - __builtin_clzg(__x, __width))
//: bit_floor
__HIPFRONT_OF_BITS(_T, bit_floor(_T __x), __x ? _T(1) << (std::bit_width(__x) - 1) : 0)
//: bit_ceil
__HIPFRONT_OF_BITS(_T, bit_ceil(_T __x), __x > 1 ? _T(1) << std::bit_width(_T(__x - 1)) : 1)
//: byteswap()
namespace std {
#if __cplusplus > 202002L
template <class _T> requires __is_integral(_T) constexpr _T byteswap(_T __x) noexcept {
  if constexpr (sizeof(_T) > 8) return _T(__builtin_bswap64(__x)) << 64 | __builtin_bswap64(__x >> 64);
  else return __builtin_bswap64(__x) >> (64 - 8 * sizeof(_T));
}
#endif
}
