// Integer operations and dot products. A dot product is one instruction where the chip has it.
//: clz
GENERIC T clz(T x) { return __builtin_clzg(x, int(8 * sizeof(T))); }
//: ctz
GENERIC T ctz(T x) { return __builtin_ctzg(x, int(8 * sizeof(T))); }
//: popcount
#define popcount __builtin_popcountg
//: add_sat
#define add_sat __builtin_elementwise_add_sat
//: sub_sat
#define sub_sat __builtin_elementwise_sub_sat
//: mul24
GENERIC T mul24(T x, T y) { return uint(T(uint(x) << 8) >> 8) * uint(T(uint(y) << 8) >> 8); }
//: mul_hi
// A signed operand is extended, so the bits of the unsigned product are right.
GENERIC T mul_hi(T x, T y) {
  if constexpr (sizeof(T) == 4) return ulong(x) * ulong(y) >> 32;
  else return (unsigned __int128)x * (unsigned __int128)y >> 64;
}
//: sadd
INLINE uint sadd(uint x, uint y, uint sum) { return sum + (x > y ? x - y : y - x); }
//: plain_dot
// Of the fields of two words. They are signed if T is.
template <int count, class T> INLINE T plain_dot(uint x, uint y, T start, bool saturates) {
  constexpr int width = 32 / count;
  constexpr slong least = T(-1) < 0 ? -0x80000000ll : 0, most = least + 0xffffffffll;
  slong sum = start;
#pragma unroll
  for (int shift = 0; shift < 32; shift += width)
    sum += slong(T(x << shift) >> (32 - width)) * slong(T(y << shift) >> (32 - width));
  return !saturates ? sum : sum < least ? least : sum > most ? most : sum;
}
//: DOT
// The instruction's last operand must be a constant.
#define DOT(builtin, ...) (saturates ? builtin(__VA_ARGS__, true) : builtin(__VA_ARGS__, false))
#define WORD(vector) __builtin_bit_cast(uint, vector)
//: fdot2
INLINE float fdot2(half2 x, half2 y, float start, bool saturates) {
#if __has_builtin(__builtin_amdgcn_fdot2)
  return DOT(__builtin_amdgcn_fdot2, x, y, start);
#else
  float sum = fma(float(x[1]), float(y[1]), fma(float(x[0]), float(y[0]), start));
  return saturates ? fmin(fmax(sum, 0.0f), 1.0f) : sum;
#endif
}
//: sdot2
INLINE int sdot2(short2 x, short2 y, int start, bool saturates) {
#if __has_builtin(__builtin_amdgcn_sdot2)
  return DOT(__builtin_amdgcn_sdot2, x, y, start);
#else
  return plain_dot<2>(WORD(x), WORD(y), start, saturates);
#endif
}
//: udot2
INLINE uint udot2(ushort2 x, ushort2 y, uint start, bool saturates) {
#if __has_builtin(__builtin_amdgcn_udot2)
  return DOT(__builtin_amdgcn_udot2, x, y, start);
#else
  return plain_dot<2>(WORD(x), WORD(y), start, saturates);
#endif
}
//: sdot4
INLINE int sdot4(char4 x, char4 y, int start, bool saturates) {
#if __has_builtin(__builtin_amdgcn_sdot4)
  return DOT(__builtin_amdgcn_sdot4, WORD(x), WORD(y), start);
#elif __has_builtin(__builtin_amdgcn_sudot4)
  return DOT(__builtin_amdgcn_sudot4, true, WORD(x), true, WORD(y), start);
#else
  return plain_dot<4>(WORD(x), WORD(y), start, saturates);
#endif
}
//: udot4
INLINE uint udot4(uchar4 x, uchar4 y, uint start, bool saturates) {
#if __has_builtin(__builtin_amdgcn_udot4)
  return DOT(__builtin_amdgcn_udot4, WORD(x), WORD(y), start);
#else
  return plain_dot<4>(WORD(x), WORD(y), start, saturates);
#endif
}
//: sdot8
INLINE int sdot8(int x, int y, int start, bool saturates) {
#if __has_builtin(__builtin_amdgcn_sdot8)
  return DOT(__builtin_amdgcn_sdot8, x, y, start);
#elif __has_builtin(__builtin_amdgcn_sudot8)
  return DOT(__builtin_amdgcn_sudot8, true, x, true, y, start);
#else
  return plain_dot<8>(x, y, start, saturates);
#endif
}
//: udot8
INLINE uint udot8(uint x, uint y, uint start, bool saturates) {
#if __has_builtin(__builtin_amdgcn_udot8)
  return DOT(__builtin_amdgcn_udot8, x, y, start);
#else
  return plain_dot<8>(x, y, start, saturates);
#endif
}
