// The words in which the library is written. A function of `T` serves float and double, and some serve half.
using uchar = unsigned char;
using ushort = unsigned short;
using uint = unsigned;
using ulong = unsigned long long;
using slong = long long;
using half = _Float16;
#define INLINE static __attribute__((device, always_inline))
#define OUT_OF_LINE static __attribute__((device, noinline))
#define GENERIC template <class T> INLINE
#define CONSTANT template <class T> constexpr T
#define IS_FLOAT (sizeof(T) == 4)
#define PICK(for_float, for_double) T(IS_FLOAT ? for_float : for_double)
#define FRACTION_BITS (IS_FLOAT ? 23 : 52)
#define INFINITY T(__builtin_inff())
#define NAN T(__builtin_nanf(""))
//: PRIVATE
#define PRIVATE __attribute__((address_space(5)))
//: VECTOR
#define VECTOR(type, lanes) using type##lanes = type __attribute__((ext_vector_type(lanes)))
//: half2
VECTOR(half, 2);
//: float2
VECTOR(float, 2);
//: double2
VECTOR(double, 2);
//: short2
VECTOR(short, 2);
//: ushort2
VECTOR(ushort, 2);
//: int2
VECTOR(int, 2);
//: char4
VECTOR(char, 4);
//: uchar4
VECTOR(uchar, 4);
//: ulong8
VECTOR(ulong, 8);
//: fma
#define fma __builtin_elementwise_fma
//: fabs
#define fabs __builtin_elementwise_abs
//: copysign
#define copysign __builtin_elementwise_copysign
//: fmin
#define fmin __builtin_elementwise_minnum
//: fmax
#define fmax __builtin_elementwise_maxnum
//: ceil
#define ceil __builtin_elementwise_ceil
//: floor
#define floor __builtin_elementwise_floor
//: rint
#define rint __builtin_elementwise_rint
//: round
#define round __builtin_elementwise_round
//: trunc
#define trunc __builtin_elementwise_trunc
//: sqrt
#define sqrt __builtin_elementwise_sqrt
//: ldexp
#define ldexp __builtin_elementwise_ldexp
//: isnan
#define isnan __builtin_isnan
//: isinf
#define isinf __builtin_isinf
//: isfinite
#define isfinite __builtin_isfinite
//: isnormal
#define isnormal __builtin_isnormal
//: bits_of
// As a signed integer, so that the sign is kept.
GENERIC auto bits_of(T x) {
  if constexpr (sizeof(T) == 2) return __builtin_bit_cast(short, x);
  else if constexpr (sizeof(T) == 4) return __builtin_bit_cast(int, x);
  else return __builtin_bit_cast(slong, x);
}
//: signbit
GENERIC bool signbit(T x) { return bits_of(x) < 0; }
//: times_sign
// `value`, negated if the sign of `x` is set.
GENERIC T times_sign(T value, T x) { return value * copysign(T(1), x); }
//: at_most
// Unlike fmin, it keeps a NaN.
GENERIC T at_most(T x, T limit) { return x > limit ? limit : x; }
//: clamp
GENERIC T clamp(T x, T limit) { return fabs(x) > limit ? copysign(limit, x) : x; }
//: Split split
// The mantissa of a finite number other than zero has a magnitude in [1/2, 1).
template <class T> struct Split { T mantissa; int exponent; };
GENERIC Split<T> split(T x) {
  int exponent;
  if constexpr (sizeof(T) == 8) return {__builtin_frexp(x, &exponent), exponent};
  else return {T(__builtin_frexpf(x, &exponent)), exponent};
}
//: Nearest nearest
// The integer nearest to x * factor, which must be under 2^22 for a float and 2^51 for a double, and its low
// 32 bits. A cast would be undefined for a NaN. Adding a large number leaves the integer in the low bits.
template <class T> struct Nearest { T value; int integer; };
GENERIC Nearest<T> nearest(T x, T factor) {
  T large = PICK(0x1.8p23f, 0x1.8p52), sum = fma(x, factor, large);
  if constexpr (IS_FLOAT) return {sum - large, int(__builtin_bit_cast(uint, sum) - 0x4b400000u)};
  else return {sum - large, int(__builtin_bit_cast(ulong, sum))};
}
//: horner
// The highest coefficient comes first.
template <class T, class... Rest> INLINE T horner(T x, T sum, Rest... rest) {
  ((sum = fma(sum, x, rest)), ...);
  return sum;
}
//: piecewise
// A row holds a centre in two parts, then coefficients. The exponent of x and its next bits choose the row.
template <class T, int count, int width>
INLINE T piecewise(const T (&rows)[count][width], T low, int index_bits, T x) {
  uint index = (bits_of(fabs(x)) - bits_of(low)) >> (FRACTION_BITS - index_bits);
  const T *row = rows[index < count ? index : count - 1];
  T offset = x - row[0] - row[1], sum = row[2];
#pragma unroll
  for (int column = 3; column < width; ++column) sum = fma(sum, offset, row[column]);
  return sum;
}
