// What the formats of eight bits and fewer share. A codec is a struct that converts one or two values at a time, with
// the chip's instructions or with __hipfront_minifloat: `encode_two`, `decode_two`, `decode_one`, and the bits from one
// value to the next in `stride`. The macros make a class out of a codec.
//: __hipfront_lanes
template <class E, int N> using __hipfront_lanes = E __attribute__((ext_vector_type(N)));
//: __hipfront_minifloat
struct __hipfront_minifloat {
  // The codes that are not numbers. An FNUZ format has no negative zero: that code is its one NaN.
  enum specials { no_specials, only_nan, nan_and_infinity, fnuz };
  // What becomes of a value beyond the largest.
  enum overflow { keep_beyond, saturate_finite, saturate_all };
  specials kind;
  int sign_bit, fraction_bits, bias, largest;

  constexpr __hipfront_minifloat(int exponent_bits, int fraction_bits, specials kind = no_specials)
      : kind(kind), sign_bit(1 << (exponent_bits + fraction_bits)), fraction_bits(fraction_bits),
        bias((1 << (exponent_bits - 1)) - 1 + (kind == fnuz)),
        largest(sign_bit - 1 - (kind == nan_and_infinity ? 1 << fraction_bits : kind == only_nan)) {}

  // Rounds to nearest, unless there is `noise`: that many 2^-32 of a step are added, and the sum is cut short.
  template <class T> __HIPFRONT_BOTH unsigned encode(T x, overflow rule, const unsigned *noise = nullptr) const {
    const int sign = __builtin_signbit(x) ? sign_bit : 0;
    const int beyond = kind == fnuz ? sign_bit : sign | (largest + (kind != no_specials));
    if (x != x) return kind == fnuz ? sign_bit : sign | (sign_bit - 1);
    if (__builtin_isinf(x)) return rule == saturate_all ? sign | largest : beyond;
    int exponent;
    const int lowest = 2 - bias;
    if constexpr (sizeof(T) == 4) __builtin_frexpf(x, &exponent);
    else __builtin_frexp(x, &exponent);
    if (x == 0 || exponent < lowest) exponent = lowest;
    if constexpr (sizeof(T) == 4) x = __builtin_ldexpf(__builtin_fabsf(x), fraction_bits + 1 - exponent);
    else x = __builtin_ldexp(__builtin_fabs(x), fraction_bits + 1 - exponent);
    const int steps = noise ? int(x + *noise * 0x1p-32) : int(__builtin_elementwise_rint(x));
    // The leading one of steps, and any carry from rounding, add to the exponent field.
    const int code = ((exponent - lowest) << fraction_bits) + steps;
    if (code > largest) return rule == keep_beyond ? beyond : sign | largest;
    return kind == fnuz && code == 0 ? 0 : sign | code;
  }

  // Bits above the sign are passed over.
  __HIPFRONT_BOTH float decode(unsigned bits) const {
    const int code = bits & (sign_bit - 1), field = code >> fraction_bits, exponent = field ? field : 1;
    if (kind == fnuz ? (bits & sign_bit) && code == 0 : code > largest + (kind == nan_and_infinity)) return __builtin_nanf("");
    const int steps = code - ((exponent - 1) << fraction_bits);
    const float magnitude = code > largest ? __builtin_inff() : __builtin_ldexpf(steps, exponent - bias - fraction_bits);
    return bits & sign_bit ? -magnitude : magnitude;
  }
};
//: __hipfront_to_halves
template <class Codec> __HIPFRONT_BOTH __half2 __hipfront_to_halves(Codec codec, unsigned bits) {
  return __builtin_convertvector(codec.decode_two(bits), _Float16_2);
}
//: __HIPFRONT_ENCODE_ONE
// `...` is the parameters after the value, from which `codec` is made. Every format encodes zero as zero.
#define __HIPFRONT_ENCODE_ONE(Storage, name, T, value, codec, ...) \
  __HIPFRONT_BOTH Storage name(T x, __VA_ARGS__) { return codec.encode_two(value, decltype(value)(0)); }
//: __HIPFRONT_ENCODE_TWO
#define __HIPFRONT_ENCODE_TWO(Storage, name, T, lane, codec, ...) \
  __HIPFRONT_BOTH Storage name(T x, __VA_ARGS__) { return codec.encode_two(lane(x.x), lane(x.y)); }
//: __hipfront_raw_half
__HIPFRONT_BOTH float __hipfront_raw_half(__half_raw x) { return x.data; }
//: __hipfront_raw_bfloat
__HIPFRONT_BOTH float __hipfront_raw_bfloat(unsigned short bits) { return __builtin_bit_cast(__bf16, bits); }
//: __HIPFRONT_ONE_VALUE
// `how` is empty or `explicit`.
#define __HIPFRONT_ONE_VALUE(F, how, codec, widen) \
  template <class T, std::enable_if_t<__is_arithmetic(T), int> = 0> \
  how __HIPFRONT_BOTH F(T x) : __x(codec.encode_two(widen(x), decltype(widen(x))(0))) {} \
  how __HIPFRONT_BOTH F(__half x) : F(float(x.data)) {} \
  how __HIPFRONT_BOTH F(__hip_bfloat16 x) : F(float(x.data)) {}
//: __HIPFRONT_TWO_VALUES
#define __HIPFRONT_TWO_VALUES(F, how, codec) \
  how __HIPFRONT_BOTH F(float2 v) : __x(codec.encode_two(v.x, v.y)) {} \
  how __HIPFRONT_BOTH F(double2 v) : __x(codec.encode_two(v.x, v.y)) {} \
  how __HIPFRONT_BOTH F(__half2 v) : F(make_float2(v.x.data, v.y.data)) {} \
  how __HIPFRONT_BOTH F(__hip_bfloat162 v) : F(make_float2(v.x.data, v.y.data)) {}
//: __HIPFRONT_FOUR_VALUES
#define __HIPFRONT_FOUR_VALUES(F, how, codec) \
  how __HIPFRONT_BOTH F(float4 v) : __x(codec.encode_two(v.x, v.y) | codec.encode_two(v.z, v.w) << 2 * codec.stride) {} \
  how __HIPFRONT_BOTH F(double4 v) : __x(codec.encode_two(v.x, v.y) | codec.encode_two(v.z, v.w) << 2 * codec.stride) {} \
  how __HIPFRONT_BOTH F(__half2 a, __half2 b) : F(make_float4(a.x.data, a.y.data, b.x.data, b.y.data)) {} \
  how __HIPFRONT_BOTH F(__hip_bfloat162 a, __hip_bfloat162 b) : F(make_float4(a.x.data, a.y.data, b.x.data, b.y.data)) {}
//: __HIPFRONT_AS_NUMBERS
#define __HIPFRONT_AS_NUMBERS(how, codec) \
  how __HIPFRONT_BOTH operator float() const { return codec.decode_one(__x); } \
  how __HIPFRONT_BOTH operator double() const { return codec.decode_one(__x); } \
  how __HIPFRONT_BOTH operator bool() const { return codec.decode_one(__x) != 0; } \
  how __HIPFRONT_BOTH operator __half() const { return __half::__of(codec.decode_one(__x)); } \
  how __HIPFRONT_BOTH operator __hip_bfloat16() const { return codec.decode_one(__x); } \
  template <class T, std::enable_if_t<__is_integral(T), int> = 0> \
  how __HIPFRONT_BOTH operator T() const { return __hipfront_saturate<T>(codec.decode_one(__x)); }
//: __HIPFRONT_AS_TWO
#define __HIPFRONT_AS_TWO(how, codec, T) \
  how __HIPFRONT_BOTH operator T() const { \
    const auto v = codec.decode_two(__x); \
    return {v.x, v.y}; \
  }
//: __HIPFRONT_AS_FOUR
#define __HIPFRONT_AS_FOUR(how, codec, T) \
  how __HIPFRONT_BOTH operator T() const { \
    const auto low = codec.decode_two(__x), high = codec.decode_two(__x >> 2 * codec.stride); \
    return {low.x, low.y, high.x, high.y}; \
  }
