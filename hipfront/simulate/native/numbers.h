// Integer types, and floating-point formats of any width. This comes before each file of this folder.
using u8 = unsigned char;
using u32 = unsigned;
using u64 = unsigned long long;
using i64 = long long;
#define EXPORT extern "C" __attribute__((device))
// Compiling these files is most of a first launch. So LLVM inlines only as told, and leaves alone what seldom runs.
#define INLINE static __attribute__((device, always_inline))
#define LOCAL static __attribute__((device))
#define RARE __attribute__((noinline, optnone, cold))

// Which of a format's bit patterns are not numbers.
enum Specials {
  ieee,           // the top exponent has infinities and NaNs
  nan_only,       // all ones is NaN, as in OCP's e4m3
  unsigned_zero,  // what would be -0 is NaN, as in the FNUZ formats
  finite,         // none
};

INLINE double two_to(int power) { return __builtin_bit_cast(double, u64(power + 1023) << 52); }

INLINE double decode(u64 bits, int exponent_bits, int fraction_bits, int bias, Specials specials) {
  u64 sign = 1ull << (exponent_bits + fraction_bits), size = bits & (sign - 1), one = 1ull << fraction_bits;
  u64 fraction = size & (one - 1);
  int exponent = size >> fraction_bits;
  if (exponent_bits == 11) return __builtin_bit_cast(double, bits);
  double value = exponent ? (one + fraction) * two_to(exponent - bias - fraction_bits)
                          : fraction * two_to(1 - bias - fraction_bits);
  if (specials == ieee && exponent == (1 << exponent_bits) - 1) value = fraction ? __builtin_nan("") : __builtin_inf();
  if (specials == nan_only && size == sign - 1) value = __builtin_nan("");
  if (specials == unsigned_zero && !size && bits & sign) value = __builtin_nan("");
  return bits & sign ? -value : value;
}

// Rounds to nearest, and ties to even. What is too large becomes infinity, or else NaN, or else the largest.
INLINE u64 encode(double value, int exponent_bits, int fraction_bits, int bias, Specials specials) {
  u64 bits = __builtin_bit_cast(u64, value), top = 1ull << (exponent_bits + fraction_bits);
  if (exponent_bits == 11) return bits;
  u64 sign = bits >> 63 ? top : 0, infinity = top - (1ull << fraction_bits);
  if (value != value && specials == ieee) {
    u64 payload = bits << 12 >> (64 - fraction_bits);
    return sign | infinity | (payload ? payload : 1ull << (fraction_bits - 1));
  }
  int exponent = int(bits >> 52 & 2047) - 1023;
  if (exponent < 1 - bias) exponent = 1 - bias;
  u64 size = top;
  if (exponent < 1000) {
    double units = __builtin_rint(__builtin_fabs(value) * two_to(fraction_bits - exponent));
    size = (u64(exponent + bias - 1) << fraction_bits) + u64(units);
  }
  if (specials == unsigned_zero) return size >= top ? top : size ? sign | size : 0;
  u64 most = specials == ieee ? infinity : top - 1;
  return sign | (size < most ? size : most);
}
