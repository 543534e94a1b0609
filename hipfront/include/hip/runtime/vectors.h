// The vector types. Arithmetic goes through the compiler's own vectors: integers wrap, and floats can be packed.
// constexpr makes a function available on both sides, and is quicker to read than the two attributes.
//: __HIP_VECTOR_TYPE HIP_vector_type HIP_vector_base
// Spelled whole, the name would call for the integer operators, which a program of float vectors does not need.
#define __HIP_VECTOR_TYPE HIP_vector ## _type
template <class _Tp, unsigned _Np> struct HIP_vector_base;
#define __HIP_VECTOR_BASE(count, alignment, ...) \
  template <class _Tp> struct alignas(alignment * sizeof(_Tp)) HIP_vector_base<_Tp, count> { \
    typedef _Tp Native_vec_ __attribute__((ext_vector_type(count))); \
    _Tp __VA_ARGS__; \
    __host__ __device__ Native_vec_ __native() const { return Native_vec_{__VA_ARGS__}; } \
  };
__HIP_VECTOR_BASE(1, 1, x)
__HIP_VECTOR_BASE(2, 2, x, y)
__HIP_VECTOR_BASE(3, 1, x, y, z)
__HIP_VECTOR_BASE(4, 4, x, y, z, w)

template <class _Tp, unsigned _Np> struct __HIP_VECTOR_TYPE : HIP_vector_base<_Tp, _Np> {
  typedef _Tp value_type;
  typedef _Tp Native_vec_ __attribute__((ext_vector_type(_Np)));

  __HIP_VECTOR_TYPE() = default;
  // As with AMD's header, one value sets only the first element.
  template <class _Up, class = typename __hip_if<__is_convertible(_Up, _Tp)>::type>
  explicit constexpr __HIP_VECTOR_TYPE(_Up __x) noexcept : HIP_vector_base<_Tp, _Np>{static_cast<_Tp>(__x)} {}
  template <class... _Up, class = typename __hip_if<(_Np > 1 && sizeof...(_Up) == _Np)>::type>
  constexpr __HIP_VECTOR_TYPE(_Up... __x) noexcept : HIP_vector_base<_Tp, _Np>{static_cast<_Tp>(__x)...} {}

  __host__ __device__ _Tp &operator[](unsigned long __i) { return reinterpret_cast<_Tp *>(this)[__i]; }
  __host__ __device__ const _Tp &operator[](unsigned long __i) const { return reinterpret_cast<const _Tp *>(this)[__i]; }

  __host__ __device__ static Native_vec_ __operand(const __HIP_VECTOR_TYPE &__v) { return __v.__native(); }
  __host__ __device__ static Native_vec_ __operand(_Tp __x) { return Native_vec_(__x); }
  __host__ __device__ static __HIP_VECTOR_TYPE __from(Native_vec_ __v) {
    __HIP_VECTOR_TYPE __result;
    __builtin_memcpy(&__result, &__v, sizeof __result);
    return __result;
  }
};

// Templates outside the class, so that an operator which the program defines for one vector type takes precedence.
#define __HIP_VECTOR __HIP_VECTOR_TYPE<_Tp, _Np>
#define __HIP_VECTOR_OPERATOR(op, assign) \
  template <class _Tp, unsigned _Np, class _Up> constexpr __HIP_VECTOR operator op(const __HIP_VECTOR &__a, _Up __b) { \
    return __a.__from(__a.__native() op __a.__operand(__b)); \
  } \
  template <class _Tp, unsigned _Np> \
  constexpr __HIP_VECTOR operator op(typename __HIP_VECTOR::value_type __a, const __HIP_VECTOR &__b) { \
    return __b.__from(__b.__operand(__a) op __b.__native()); \
  } \
  template <class _Tp, unsigned _Np, class _Up = __HIP_VECTOR> \
  constexpr __HIP_VECTOR &operator assign(__HIP_VECTOR &__a, _Up __b) { \
    return __a = __a.__from(__a.__native() op __a.__operand(__b)); \
  }
__HIP_VECTOR_OPERATOR(+, +=)
__HIP_VECTOR_OPERATOR(-, -=)
__HIP_VECTOR_OPERATOR(*, *=)
__HIP_VECTOR_OPERATOR(/, /=)

#define __HIP_VECTOR_FUNCTION template <class _Tp, unsigned _Np> constexpr
__HIP_VECTOR_FUNCTION __HIP_VECTOR operator-(const __HIP_VECTOR &__a) { return __a.__from(-__a.__native()); }
__HIP_VECTOR_FUNCTION __HIP_VECTOR &operator++(__HIP_VECTOR &__a) { return operator+=<_Tp, _Np>(__a, 1); }
__HIP_VECTOR_FUNCTION __HIP_VECTOR &operator--(__HIP_VECTOR &__a) { return operator-=<_Tp, _Np>(__a, 1); }
__HIP_VECTOR_FUNCTION __HIP_VECTOR operator++(__HIP_VECTOR &__a, int) { __HIP_VECTOR __old = __a; return ++__a, __old; }
__HIP_VECTOR_FUNCTION __HIP_VECTOR operator--(__HIP_VECTOR &__a, int) { __HIP_VECTOR __old = __a; return --__a, __old; }

template <class _Tp, unsigned _Np, class _Up> constexpr bool operator==(const __HIP_VECTOR &__a, _Up __b) {
  auto __other = __a.__operand(__b);
  for (unsigned __i = 0; __i < _Np; ++__i)
    if (__a[__i] != __other[__i]) return false;
  return true;
}
template <class _Tp, unsigned _Np, class _Up> constexpr bool operator!=(const __HIP_VECTOR &__a, _Up __b) {
  return !(__a == __b);
}
__HIP_VECTOR_FUNCTION bool operator==(typename __HIP_VECTOR::value_type __a, const __HIP_VECTOR &__b) {
  return operator==<_Tp, _Np>(__b, __a);
}
__HIP_VECTOR_FUNCTION bool operator!=(typename __HIP_VECTOR::value_type __a, const __HIP_VECTOR &__b) { return !(__b == __a); }
//: HIP_vector_type char1 char2 char3 char4 uchar1 uchar2 uchar3 uchar4 short1 short2 short3 short4 ushort1 ushort2 ushort3 ushort4 int1 int2 int3 int4 uint1 uint2 uint3 uint4 long1 long2 long3 long4 ulong1 ulong2 ulong3 ulong4 longlong1 longlong2 longlong3 longlong4 ulonglong1 ulonglong2 ulonglong3 ulonglong4
__HIP_VECTOR_OPERATOR(%, %=)
__HIP_VECTOR_OPERATOR(&, &=)
__HIP_VECTOR_OPERATOR(|, |=)
__HIP_VECTOR_OPERATOR(^, ^=)
__HIP_VECTOR_OPERATOR(<<, <<=)
__HIP_VECTOR_OPERATOR(>>, >>=)
__HIP_VECTOR_FUNCTION __HIP_VECTOR operator~(const __HIP_VECTOR &__a) { return __a.__from(~__a.__native()); }
//: __HIP_MAKE_1
#define __HIP_MAKE_1(vector, name, element) \
  constexpr vector name(element __x) { return vector(__x); }
//: __HIP_MAKE_2
#define __HIP_MAKE_2(vector, name, element) \
  constexpr vector name(element __x, element __y) { return vector(__x, __y); }
//: __HIP_MAKE_3
#define __HIP_MAKE_3(vector, name, element) \
  constexpr vector name(element __x, element __y, element __z) { return vector(__x, __y, __z); }
//: __HIP_MAKE_4
#define __HIP_MAKE_4(vector, name, element) \
  constexpr vector name(element __x, element __y, element __z, element __w) { return vector(__x, __y, __z, __w); }
//: char1
typedef __HIP_VECTOR_TYPE<char, 1> char1;
//: make_char1
__HIP_MAKE_1(char1, make_char1, signed char)
//: char2
typedef __HIP_VECTOR_TYPE<char, 2> char2;
//: make_char2
__HIP_MAKE_2(char2, make_char2, signed char)
//: char3
typedef __HIP_VECTOR_TYPE<char, 3> char3;
//: make_char3
__HIP_MAKE_3(char3, make_char3, signed char)
//: char4
typedef __HIP_VECTOR_TYPE<char, 4> char4;
//: make_char4
__HIP_MAKE_4(char4, make_char4, signed char)
//: uchar1
typedef __HIP_VECTOR_TYPE<unsigned char, 1> uchar1;
//: make_uchar1
__HIP_MAKE_1(uchar1, make_uchar1, unsigned char)
//: uchar2
typedef __HIP_VECTOR_TYPE<unsigned char, 2> uchar2;
//: make_uchar2
__HIP_MAKE_2(uchar2, make_uchar2, unsigned char)
//: uchar3
typedef __HIP_VECTOR_TYPE<unsigned char, 3> uchar3;
//: make_uchar3
__HIP_MAKE_3(uchar3, make_uchar3, unsigned char)
//: uchar4
typedef __HIP_VECTOR_TYPE<unsigned char, 4> uchar4;
//: make_uchar4
__HIP_MAKE_4(uchar4, make_uchar4, unsigned char)
//: short1
typedef __HIP_VECTOR_TYPE<short, 1> short1;
//: make_short1
__HIP_MAKE_1(short1, make_short1, short)
//: short2
typedef __HIP_VECTOR_TYPE<short, 2> short2;
//: make_short2
__HIP_MAKE_2(short2, make_short2, short)
//: short3
typedef __HIP_VECTOR_TYPE<short, 3> short3;
//: make_short3
__HIP_MAKE_3(short3, make_short3, short)
//: short4
typedef __HIP_VECTOR_TYPE<short, 4> short4;
//: make_short4
__HIP_MAKE_4(short4, make_short4, short)
//: ushort1
typedef __HIP_VECTOR_TYPE<unsigned short, 1> ushort1;
//: make_ushort1
__HIP_MAKE_1(ushort1, make_ushort1, unsigned short)
//: ushort2
typedef __HIP_VECTOR_TYPE<unsigned short, 2> ushort2;
//: make_ushort2
__HIP_MAKE_2(ushort2, make_ushort2, unsigned short)
//: ushort3
typedef __HIP_VECTOR_TYPE<unsigned short, 3> ushort3;
//: make_ushort3
__HIP_MAKE_3(ushort3, make_ushort3, unsigned short)
//: ushort4
typedef __HIP_VECTOR_TYPE<unsigned short, 4> ushort4;
//: make_ushort4
__HIP_MAKE_4(ushort4, make_ushort4, unsigned short)
//: int1
typedef __HIP_VECTOR_TYPE<int, 1> int1;
//: make_int1
__HIP_MAKE_1(int1, make_int1, int)
//: int2
typedef __HIP_VECTOR_TYPE<int, 2> int2;
//: make_int2
__HIP_MAKE_2(int2, make_int2, int)
//: int3
typedef __HIP_VECTOR_TYPE<int, 3> int3;
//: make_int3
__HIP_MAKE_3(int3, make_int3, int)
//: int4
typedef __HIP_VECTOR_TYPE<int, 4> int4;
//: make_int4
__HIP_MAKE_4(int4, make_int4, int)
//: uint1
typedef __HIP_VECTOR_TYPE<unsigned, 1> uint1;
//: make_uint1
__HIP_MAKE_1(uint1, make_uint1, unsigned)
//: uint2
typedef __HIP_VECTOR_TYPE<unsigned, 2> uint2;
//: make_uint2
__HIP_MAKE_2(uint2, make_uint2, unsigned)
//: uint3
typedef __HIP_VECTOR_TYPE<unsigned, 3> uint3;
//: make_uint3
__HIP_MAKE_3(uint3, make_uint3, unsigned)
//: uint4
typedef __HIP_VECTOR_TYPE<unsigned, 4> uint4;
//: make_uint4
__HIP_MAKE_4(uint4, make_uint4, unsigned)
//: long1
typedef __HIP_VECTOR_TYPE<long, 1> long1;
//: make_long1
__HIP_MAKE_1(long1, make_long1, long)
//: long2
typedef __HIP_VECTOR_TYPE<long, 2> long2;
//: make_long2
__HIP_MAKE_2(long2, make_long2, long)
//: long3
typedef __HIP_VECTOR_TYPE<long, 3> long3;
//: make_long3
__HIP_MAKE_3(long3, make_long3, long)
//: long4
typedef __HIP_VECTOR_TYPE<long, 4> long4;
//: make_long4
__HIP_MAKE_4(long4, make_long4, long)
//: ulong1
typedef __HIP_VECTOR_TYPE<unsigned long, 1> ulong1;
//: make_ulong1
__HIP_MAKE_1(ulong1, make_ulong1, unsigned long)
//: ulong2
typedef __HIP_VECTOR_TYPE<unsigned long, 2> ulong2;
//: make_ulong2
__HIP_MAKE_2(ulong2, make_ulong2, unsigned long)
//: ulong3
typedef __HIP_VECTOR_TYPE<unsigned long, 3> ulong3;
//: make_ulong3
__HIP_MAKE_3(ulong3, make_ulong3, unsigned long)
//: ulong4
typedef __HIP_VECTOR_TYPE<unsigned long, 4> ulong4;
//: make_ulong4
__HIP_MAKE_4(ulong4, make_ulong4, unsigned long)
//: longlong1
typedef __HIP_VECTOR_TYPE<long long, 1> longlong1;
//: make_longlong1
__HIP_MAKE_1(longlong1, make_longlong1, long long)
//: longlong2
typedef __HIP_VECTOR_TYPE<long long, 2> longlong2;
//: make_longlong2
__HIP_MAKE_2(longlong2, make_longlong2, long long)
//: longlong3
typedef __HIP_VECTOR_TYPE<long long, 3> longlong3;
//: make_longlong3
__HIP_MAKE_3(longlong3, make_longlong3, long long)
//: longlong4
typedef __HIP_VECTOR_TYPE<long long, 4> longlong4;
//: make_longlong4
__HIP_MAKE_4(longlong4, make_longlong4, long long)
//: ulonglong1
typedef __HIP_VECTOR_TYPE<unsigned long long, 1> ulonglong1;
//: make_ulonglong1
__HIP_MAKE_1(ulonglong1, make_ulonglong1, unsigned long long)
//: ulonglong2
typedef __HIP_VECTOR_TYPE<unsigned long long, 2> ulonglong2;
//: make_ulonglong2
__HIP_MAKE_2(ulonglong2, make_ulonglong2, unsigned long long)
//: ulonglong3
typedef __HIP_VECTOR_TYPE<unsigned long long, 3> ulonglong3;
//: make_ulonglong3
__HIP_MAKE_3(ulonglong3, make_ulonglong3, unsigned long long)
//: ulonglong4
typedef __HIP_VECTOR_TYPE<unsigned long long, 4> ulonglong4;
//: make_ulonglong4
__HIP_MAKE_4(ulonglong4, make_ulonglong4, unsigned long long)
//: float1
typedef __HIP_VECTOR_TYPE<float, 1> float1;
//: make_float1
__HIP_MAKE_1(float1, make_float1, float)
//: float2
typedef __HIP_VECTOR_TYPE<float, 2> float2;
//: make_float2
__HIP_MAKE_2(float2, make_float2, float)
//: float3
typedef __HIP_VECTOR_TYPE<float, 3> float3;
//: make_float3
__HIP_MAKE_3(float3, make_float3, float)
//: float4
typedef __HIP_VECTOR_TYPE<float, 4> float4;
//: make_float4
__HIP_MAKE_4(float4, make_float4, float)
//: double1
typedef __HIP_VECTOR_TYPE<double, 1> double1;
//: make_double1
__HIP_MAKE_1(double1, make_double1, double)
//: double2
typedef __HIP_VECTOR_TYPE<double, 2> double2;
//: make_double2
__HIP_MAKE_2(double2, make_double2, double)
//: double3
typedef __HIP_VECTOR_TYPE<double, 3> double3;
//: make_double3
__HIP_MAKE_3(double3, make_double3, double)
//: double4
typedef __HIP_VECTOR_TYPE<double, 4> double4;
//: make_double4
__HIP_MAKE_4(double4, make_double4, double)
