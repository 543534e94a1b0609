// The typedefs of C and POSIX, as glibc has them on a 64-bit host.
// The type of a literal that needs 33 bits is `long` there, and still has 64 bits where `long` has 32.
//: size_t
typedef __SIZE_TYPE__ size_t;
namespace std { using ::size_t; }
//: ptrdiff_t
typedef __PTRDIFF_TYPE__ ptrdiff_t;
namespace std { using ::ptrdiff_t; }
//: nullptr_t
typedef decltype(nullptr) nullptr_t;
namespace std { using ::nullptr_t; }
//: int8_t
typedef signed char int8_t;
namespace std { using ::int8_t; }
//: uint8_t
typedef unsigned char uint8_t;
namespace std { using ::uint8_t; }
//: int16_t
typedef short int16_t;
namespace std { using ::int16_t; }
//: uint16_t
typedef unsigned short uint16_t;
namespace std { using ::uint16_t; }
//: int32_t
typedef int int32_t;
namespace std { using ::int32_t; }
//: uint32_t
typedef unsigned int uint32_t;
namespace std { using ::uint32_t; }
//: int64_t
typedef decltype(4294967296) int64_t;
namespace std { using ::int64_t; }
//: uint64_t
typedef decltype(4294967296U) uint64_t;
namespace std { using ::uint64_t; }
//: int_least8_t
typedef signed char int_least8_t;
namespace std { using ::int_least8_t; }
//: uint_least8_t
typedef unsigned char uint_least8_t;
namespace std { using ::uint_least8_t; }
//: int_least16_t
typedef short int_least16_t;
namespace std { using ::int_least16_t; }
//: uint_least16_t
typedef unsigned short uint_least16_t;
namespace std { using ::uint_least16_t; }
//: int_least32_t
typedef int int_least32_t;
namespace std { using ::int_least32_t; }
//: uint_least32_t
typedef unsigned int uint_least32_t;
namespace std { using ::uint_least32_t; }
//: int_least64_t
typedef decltype(4294967296) int_least64_t;
namespace std { using ::int_least64_t; }
//: uint_least64_t
typedef decltype(4294967296U) uint_least64_t;
namespace std { using ::uint_least64_t; }
//: int_fast8_t
typedef signed char int_fast8_t;
namespace std { using ::int_fast8_t; }
//: uint_fast8_t
typedef unsigned char uint_fast8_t;
namespace std { using ::uint_fast8_t; }
//: int_fast16_t
typedef long int_fast16_t;
namespace std { using ::int_fast16_t; }
//: uint_fast16_t
typedef unsigned long uint_fast16_t;
namespace std { using ::uint_fast16_t; }
//: int_fast32_t
typedef long int_fast32_t;
namespace std { using ::int_fast32_t; }
//: uint_fast32_t
typedef unsigned long uint_fast32_t;
namespace std { using ::uint_fast32_t; }
//: int_fast64_t
typedef decltype(4294967296) int_fast64_t;
namespace std { using ::int_fast64_t; }
//: uint_fast64_t
typedef decltype(4294967296U) uint_fast64_t;
namespace std { using ::uint_fast64_t; }
//: intptr_t
typedef __INTPTR_TYPE__ intptr_t;
namespace std { using ::intptr_t; }
//: uintptr_t
typedef __UINTPTR_TYPE__ uintptr_t;
namespace std { using ::uintptr_t; }
//: intmax_t
typedef decltype(4294967296) intmax_t;
namespace std { using ::intmax_t; }
//: uintmax_t
typedef decltype(4294967296U) uintmax_t;
namespace std { using ::uintmax_t; }
//: max_align_t
typedef struct { long long __integer; long double __floating; } max_align_t;
namespace std { using ::max_align_t; }
//: wint_t
typedef unsigned wint_t;
namespace std { using ::wint_t; }
//: ssize_t
typedef long ssize_t;
//: off_t
typedef long off_t;
//: uint
typedef unsigned int uint;
//: ushort
typedef unsigned short ushort;
//: ulong
typedef unsigned long ulong;
//: u_char
typedef unsigned char u_char;
//: u_short
typedef unsigned short u_short;
//: u_int
typedef unsigned int u_int;
//: u_long
typedef unsigned long u_long;
//: u_int8_t
typedef unsigned char u_int8_t;
//: __int8_t
typedef signed char __int8_t;
//: __uint8_t
typedef unsigned char __uint8_t;
//: u_int16_t
typedef unsigned short u_int16_t;
//: __int16_t
typedef short __int16_t;
//: __uint16_t
typedef unsigned short __uint16_t;
//: u_int32_t
typedef unsigned int u_int32_t;
//: __int32_t
typedef int __int32_t;
//: __uint32_t
typedef unsigned int __uint32_t;
//: u_int64_t
typedef decltype(4294967296U) u_int64_t;
//: __int64_t
typedef decltype(4294967296) __int64_t;
//: __uint64_t
typedef decltype(4294967296U) __uint64_t;
//: time_t
typedef long time_t;
namespace std { using ::time_t; }
//: clock_t
typedef long clock_t;
namespace std { using ::clock_t; }
//: byte to_integer
namespace std {
#if __cplusplus >= 201703L
enum class byte : unsigned char {};
template <class _Int> constexpr _Int to_integer(byte __b) noexcept { return _Int(__b); }
constexpr byte operator~(byte __b) noexcept { return byte(~unsigned(__b)); }
constexpr byte operator&(byte __a, byte __b) noexcept { return byte(unsigned(__a) & unsigned(__b)); }
constexpr byte &operator&=(byte &__a, byte __b) noexcept { return __a = __a & __b; }
constexpr byte operator|(byte __a, byte __b) noexcept { return byte(unsigned(__a) | unsigned(__b)); }
constexpr byte &operator|=(byte &__a, byte __b) noexcept { return __a = __a | __b; }
constexpr byte operator^(byte __a, byte __b) noexcept { return byte(unsigned(__a) ^ unsigned(__b)); }
constexpr byte &operator^=(byte &__a, byte __b) noexcept { return __a = __a ^ __b; }
template <class _Int> constexpr byte operator<<(byte __b, _Int __n) noexcept { return byte(unsigned(__b) << __n); }
template <class _Int> constexpr byte &operator<<=(byte &__b, _Int __n) noexcept { return __b = __b << __n; }
template <class _Int> constexpr byte operator>>(byte __b, _Int __n) noexcept { return byte(unsigned(__b) >> __n); }
template <class _Int> constexpr byte &operator>>=(byte &__b, _Int __n) noexcept { return __b = __b >> __n; }
#endif
}
