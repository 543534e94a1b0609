//: hip_bfloat16
struct hip_bfloat16 {
  unsigned short data;
  enum truncate_t { truncate };
  hip_bfloat16() = default;
  explicit __HIPFRONT_BOTH hip_bfloat16(float x) : data(__builtin_bit_cast(unsigned short, __bf16(x))) {}
  // A NaN whose payload lies in the dropped bits stays a NaN.
  explicit __HIPFRONT_BOTH hip_bfloat16(float x, truncate_t) : data(__builtin_bit_cast(unsigned, x) >> 16 | (x != x)) {}
  __HIPFRONT_BOTH static hip_bfloat16 round_to_bfloat16(float x) { return hip_bfloat16(x); }
  __HIPFRONT_BOTH static hip_bfloat16 round_to_bfloat16(float x, truncate_t) { return hip_bfloat16(x, truncate); }
  __HIPFRONT_BOTH operator float() const { return __builtin_bit_cast(float, unsigned(data) << 16); }
  __HIPFRONT_BOTH hip_bfloat16 &operator=(const float &x) { return *this = hip_bfloat16(x); }
#define __HIPFRONT_THROUGH_FLOAT(op) \
  friend __HIPFRONT_BOTH hip_bfloat16 operator op(hip_bfloat16 a, hip_bfloat16 b) { return hip_bfloat16(float(a) op float(b)); } \
  friend __HIPFRONT_BOTH hip_bfloat16 &operator op##=(hip_bfloat16 &a, hip_bfloat16 b) { return a = a op b; }
  __HIPFRONT_THROUGH_FLOAT(+) __HIPFRONT_THROUGH_FLOAT(-) __HIPFRONT_THROUGH_FLOAT(*) __HIPFRONT_THROUGH_FLOAT(/)
  // Comparisons are those of float.
  friend __HIPFRONT_BOTH hip_bfloat16 operator+(hip_bfloat16 a) { return a; }
  friend __HIPFRONT_BOTH hip_bfloat16 operator-(hip_bfloat16 a) { a.data ^= 0x8000; return a; }
  __HIPFRONT_BOTH hip_bfloat16 &operator++() { return *this = float(*this) + 1; }
  __HIPFRONT_BOTH hip_bfloat16 &operator--() { return *this = float(*this) - 1; }
  __HIPFRONT_BOTH hip_bfloat16 operator++(int) { hip_bfloat16 old = *this; ++*this; return old; }
  __HIPFRONT_BOTH hip_bfloat16 operator--(int) { hip_bfloat16 old = *this; --*this; return old; }
};
namespace std {
constexpr bool isinf(hip_bfloat16 a) { return (a.data & 0x7fff) == 0x7f80; }
constexpr bool isnan(hip_bfloat16 a) { return (a.data & 0x7fff) > 0x7f80; }
constexpr bool iszero(hip_bfloat16 a) { return (a.data & 0x7fff) == 0; }
}
//: hip_bfloat16_public
struct hip_bfloat16_public {
  unsigned short data;
};
