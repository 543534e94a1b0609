// CUDA's functions on the bytes or the halves of a word.
//: __HIP_PACKED __HIP_EXTREME
// `value` is worked out for each lane from the integers `__x`, `__y` and `__z`, in a type that cannot overflow.
#define __HIP_EACH_LANE(Lane, value, second, third) \
  typedef Lane _Lanes __attribute__((ext_vector_type(4 / sizeof(Lane)))); \
  constexpr int __high = (1 << (8 * sizeof(Lane) - __is_signed(Lane))) - 1, __low = __is_signed(Lane) ? ~__high : 0; \
  _Lanes __lanes = __builtin_bit_cast(_Lanes, __a); \
  for (unsigned __i = 0; __i < 4 / sizeof(Lane); ++__i) { \
    const int __x = __lanes[__i], __y = __builtin_bit_cast(_Lanes, second)[__i], __z = __builtin_bit_cast(_Lanes, third)[__i]; \
    __lanes[__i] = value; \
  } \
  return __builtin_bit_cast(unsigned, __lanes);
#define __HIP_PACKED_1(name, Lane, value) __device__ inline unsigned name(unsigned __a) { __HIP_EACH_LANE(Lane, value, 0u, 0u) }
#define __HIP_PACKED_2(name, Lane, value) \
  __host__ __device__ inline unsigned name(unsigned __a, unsigned __b) { __HIP_EACH_LANE(Lane, value, __b, 0u) }
#define __HIP_PACKED_3(name, Lane, value) \
  __host__ __device__ inline unsigned name(unsigned __a, unsigned __b, unsigned __c) { __HIP_EACH_LANE(Lane, value, __b, __c) }
#define __HIP_PACKED(count, name, sign, value) \
  __HIP_PACKED_##count(name##2, sign short, value) __HIP_PACKED_##count(name##4, sign char, value)
#define __HIP_MOST __builtin_elementwise_max
#define __HIP_LEAST __builtin_elementwise_min
#define __HIP_CLAMPED(value) __HIP_MOST(__low, __HIP_LEAST(__high, value))
//: __vabs2 __vabs4
__HIP_PACKED(1, __vabs, signed, __builtin_abs(__x))
//: __vabsss2 __vabsss4
__HIP_PACKED(1, __vabsss, signed, __HIP_CLAMPED(__builtin_abs(__x)))
//: __vneg2 __vneg4
__HIP_PACKED(1, __vneg, signed, -__x)
//: __vnegss2 __vnegss4
__HIP_PACKED(1, __vnegss, signed, __HIP_CLAMPED(-__x))
//: __vadd2 __vadd4
__HIP_PACKED(2, __vadd, unsigned, __x + __y)
//: __vsub2 __vsub4
__HIP_PACKED(2, __vsub, unsigned, __x - __y)
//: __vaddss2 __vaddss4
__HIP_PACKED(2, __vaddss, signed, __HIP_CLAMPED(__x + __y))
//: __vsubss2 __vsubss4
__HIP_PACKED(2, __vsubss, signed, __HIP_CLAMPED(__x - __y))
//: __vabsdiffs2 __vabsdiffs4
__HIP_PACKED(2, __vabsdiffs, signed, __builtin_abs(__x - __y))
//: __vmaxs2 __vmaxs4
__HIP_PACKED(2, __vmaxs, signed, __HIP_MOST(__x, __y))
//: __vmins2 __vmins4
__HIP_PACKED(2, __vmins, signed, __HIP_LEAST(__x, __y))
//: __vaddus2 __vaddus4
__HIP_PACKED(2, __vaddus, unsigned, __HIP_CLAMPED(__x + __y))
//: __vsubus2 __vsubus4
__HIP_PACKED(2, __vsubus, unsigned, __HIP_CLAMPED(__x - __y))
//: __vabsdiffu2 __vabsdiffu4
__HIP_PACKED(2, __vabsdiffu, unsigned, __builtin_abs(__x - __y))
//: __vmaxu2 __vmaxu4
__HIP_PACKED(2, __vmaxu, unsigned, __HIP_MOST(__x, __y))
//: __vminu2 __vminu4
__HIP_PACKED(2, __vminu, unsigned, __HIP_LEAST(__x, __y))
//: __vavgs2 __vavgs4
__HIP_PACKED(2, __vavgs, signed, (__x + __y + (__x + __y >= 0)) >> 1)
//: __vavgu2 __vavgu4
__HIP_PACKED(2, __vavgu, unsigned, (__x + __y + 1) >> 1)
//: __vhaddu2 __vhaddu4
__HIP_PACKED(2, __vhaddu, unsigned, (__x + __y) >> 1)
//: __vcmpeq2 __vcmpeq4
__HIP_PACKED(2, __vcmpeq, unsigned, -(__x == __y))
//: __vseteq2 __vseteq4
__HIP_PACKED(2, __vseteq, unsigned, __x == __y)
//: __vcmpne2 __vcmpne4
__HIP_PACKED(2, __vcmpne, unsigned, -(__x != __y))
//: __vsetne2 __vsetne4
__HIP_PACKED(2, __vsetne, unsigned, __x != __y)
//: __vcmplts2 __vcmplts4
__HIP_PACKED(2, __vcmplts, signed, -(__x < __y))
//: __vsetlts2 __vsetlts4
__HIP_PACKED(2, __vsetlts, signed, __x < __y)
//: __vcmpltu2 __vcmpltu4
__HIP_PACKED(2, __vcmpltu, unsigned, -(__x < __y))
//: __vsetltu2 __vsetltu4
__HIP_PACKED(2, __vsetltu, unsigned, __x < __y)
//: __vcmples2 __vcmples4
__HIP_PACKED(2, __vcmples, signed, -(__x <= __y))
//: __vsetles2 __vsetles4
__HIP_PACKED(2, __vsetles, signed, __x <= __y)
//: __vcmpleu2 __vcmpleu4
__HIP_PACKED(2, __vcmpleu, unsigned, -(__x <= __y))
//: __vsetleu2 __vsetleu4
__HIP_PACKED(2, __vsetleu, unsigned, __x <= __y)
//: __vcmpgts2 __vcmpgts4
__HIP_PACKED(2, __vcmpgts, signed, -(__x > __y))
//: __vsetgts2 __vsetgts4
__HIP_PACKED(2, __vsetgts, signed, __x > __y)
//: __vcmpgtu2 __vcmpgtu4
__HIP_PACKED(2, __vcmpgtu, unsigned, -(__x > __y))
//: __vsetgtu2 __vsetgtu4
__HIP_PACKED(2, __vsetgtu, unsigned, __x > __y)
//: __vcmpges2 __vcmpges4
__HIP_PACKED(2, __vcmpges, signed, -(__x >= __y))
//: __vsetges2 __vsetges4
__HIP_PACKED(2, __vsetges, signed, __x >= __y)
//: __vcmpgeu2 __vcmpgeu4
__HIP_PACKED(2, __vcmpgeu, unsigned, -(__x >= __y))
//: __vsetgeu2 __vsetgeu4
__HIP_PACKED(2, __vsetgeu, unsigned, __x >= __y)
//: __HIP_SUM_OF_LANES
#define __HIP_SUM_OF_LANES(name, halves, bytes) \
  __device__ inline unsigned name##2(unsigned __a, unsigned __b) { return __a = halves(__a, __b), (__a & 0xffff) + (__a >> 16); } \
  __device__ inline unsigned name##4(unsigned __a, unsigned __b) { \
    return __a = bytes(__a, __b), (__a & 255) + (__a >> 8 & 255) + (__a >> 16 & 255) + (__a >> 24); \
  }
//: __vsads2 __vsads4
__HIP_SUM_OF_LANES(__vsads, __vabsdiffs2, __vabsdiffs4)
//: __vsadu2 __vsadu4
__HIP_SUM_OF_LANES(__vsadu, __vabsdiffu2, __vabsdiffu4)
//: __HIP_EXTREME
// The functions for dynamic programming, on whole words and on halves. In `value`, a sum wraps as a _Lane.
#define __HIP_EXTREME(count, word, halves, Word, Half, value) \
  __host__ __device__ inline Word word(Word __x, Word __y __HIP_THIRD_##count(Word)) { typedef Word _Lane; return value; } \
  __HIP_PACKED_##count(halves, Half, [&] { typedef Half _Lane; return value; }())
#define __HIP_THIRD_2(Word)
#define __HIP_THIRD_3(Word) , Word __z
//: __vimax_s32_relu __vimax_s16x2_relu
__HIP_EXTREME(2, __vimax_s32_relu, __vimax_s16x2_relu, int, short,
              __HIP_MOST(__HIP_MOST(__x, __y), 0))
//: __vimax3_s32 __vimax3_s16x2
__HIP_EXTREME(3, __vimax3_s32, __vimax3_s16x2, int, short,
              __HIP_MOST(__HIP_MOST(__x, __y), __z))
//: __vimax3_u32 __vimax3_u16x2
__HIP_EXTREME(3, __vimax3_u32, __vimax3_u16x2, unsigned, unsigned short,
              __HIP_MOST(__HIP_MOST(__x, __y), __z))
//: __vimax3_s32_relu __vimax3_s16x2_relu
__HIP_EXTREME(3, __vimax3_s32_relu, __vimax3_s16x2_relu, int, short,
              __HIP_MOST(__HIP_MOST(__HIP_MOST(__x, __y), __z), 0))
//: __viaddmax_s32 __viaddmax_s16x2
__HIP_EXTREME(3, __viaddmax_s32, __viaddmax_s16x2, int, short,
              __HIP_MOST(+_Lane(0u + __x + __y), __z))
//: __viaddmax_u32 __viaddmax_u16x2
__HIP_EXTREME(3, __viaddmax_u32, __viaddmax_u16x2, unsigned, unsigned short,
              __HIP_MOST(+_Lane(0u + __x + __y), __z))
//: __viaddmax_s32_relu __viaddmax_s16x2_relu
__HIP_EXTREME(3, __viaddmax_s32_relu, __viaddmax_s16x2_relu, int, short,
              __HIP_MOST(__HIP_MOST(+_Lane(0u + __x + __y), __z), 0))
//: __vimin_s32_relu __vimin_s16x2_relu
__HIP_EXTREME(2, __vimin_s32_relu, __vimin_s16x2_relu, int, short,
              __HIP_MOST(__HIP_LEAST(__x, __y), 0))
//: __vimin3_s32 __vimin3_s16x2
__HIP_EXTREME(3, __vimin3_s32, __vimin3_s16x2, int, short,
              __HIP_LEAST(__HIP_LEAST(__x, __y), __z))
//: __vimin3_u32 __vimin3_u16x2
__HIP_EXTREME(3, __vimin3_u32, __vimin3_u16x2, unsigned, unsigned short,
              __HIP_LEAST(__HIP_LEAST(__x, __y), __z))
//: __vimin3_s32_relu __vimin3_s16x2_relu
__HIP_EXTREME(3, __vimin3_s32_relu, __vimin3_s16x2_relu, int, short,
              __HIP_MOST(__HIP_LEAST(__HIP_LEAST(__x, __y), __z), 0))
//: __viaddmin_s32 __viaddmin_s16x2
__HIP_EXTREME(3, __viaddmin_s32, __viaddmin_s16x2, int, short,
              __HIP_LEAST(+_Lane(0u + __x + __y), __z))
//: __viaddmin_u32 __viaddmin_u16x2
__HIP_EXTREME(3, __viaddmin_u32, __viaddmin_u16x2, unsigned, unsigned short,
              __HIP_LEAST(+_Lane(0u + __x + __y), __z))
//: __viaddmin_s32_relu __viaddmin_s16x2_relu
__HIP_EXTREME(3, __viaddmin_s32_relu, __viaddmin_s16x2_relu, int, short,
              __HIP_MOST(__HIP_LEAST(+_Lane(0u + __x + __y), __z), 0))
//: __HIP_CHOICE
// Also says whether the first operand was chosen.
#define __HIP_CHOICE(word, halves, Word, Half, op) \
  __host__ __device__ inline Word word(Word __x, Word __y, bool *__first) { return (*__first = __x op __y) ? __x : __y; } \
  __host__ __device__ inline unsigned halves(unsigned __a, unsigned __b, bool *__first_high, bool *__first_low) { \
    const unsigned __high = word(static_cast<Half>(__a >> 16), static_cast<Half>(__b >> 16), __first_high); \
    return __high << 16 | (word(static_cast<Half>(__a), static_cast<Half>(__b), __first_low) & 0xffff); \
  }
//: __vibmax_s32 __vibmax_s16x2
__HIP_CHOICE(__vibmax_s32, __vibmax_s16x2, int, short, >=)
//: __vibmax_u32 __vibmax_u16x2
__HIP_CHOICE(__vibmax_u32, __vibmax_u16x2, unsigned, unsigned short, >=)
//: __vibmin_s32 __vibmin_s16x2
__HIP_CHOICE(__vibmin_s32, __vibmin_s16x2, int, short, <=)
//: __vibmin_u32 __vibmin_u16x2
__HIP_CHOICE(__vibmin_u32, __vibmin_u16x2, unsigned, unsigned short, <=)
//: __HIP_PACKED_DOT
#define __HIP_PACKED_DOT_OF(name, instruction, Word, First, Second) \
  __device__ inline Word name(Word __a, Word __b, Word __sum) { \
    __asm__(instruction " %0, %1, %2, %3;" : "=r"(__sum) : "r"(__a), "r"(__b), "r"(__sum)); \
    return __sum; \
  } \
  __device__ inline Word name(First __a, Second __b, Word __sum) { \
    return name(__builtin_bit_cast(Word, __a), __builtin_bit_cast(Word, __b), __sum); \
  }
#define __HIP_PACKED_DOT(name, instruction, Signed, Unsigned) \
  __HIP_PACKED_DOT_OF(name, instruction ".s32.s32", int, Signed, char4) \
  __HIP_PACKED_DOT_OF(name, instruction ".u32.u32", unsigned, Unsigned, uchar4)
//: __dp4a
__HIP_PACKED_DOT(__dp4a, "dp4a", char4, uchar4)
//: __dp2a_lo
__HIP_PACKED_DOT(__dp2a_lo, "dp2a.lo", short2, ushort2)
//: __dp2a_hi
__HIP_PACKED_DOT(__dp2a_hi, "dp2a.hi", short2, ushort2)
