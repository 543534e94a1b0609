// AMD's vector types.
//: __HIP_VECTOR_TYPE HIP_vector_type HIP_vector_base
// Spelled whole, the name would call for the integer operators, which a program of float vectors does not need.
#define __HIP_VECTOR_TYPE HIP_vector ## _type
template <class _Tp, unsigned _Np> struct HIP_vector_base;
// Libraries specialise the base for types and lengths of their own, so it is what names the lanes.
#define __HIP_VECTOR_BASE(count, alignment, ...) \
  template <class _Tp> struct alignment HIP_vector_base<_Tp, count> { \
    typedef _Tp Native_vec_ __attribute__((ext_vector_type(count))); \
    _Tp __VA_ARGS__; \
  };
__HIP_VECTOR_BASE(1, , x)
__HIP_VECTOR_BASE(2, alignas(2 * sizeof(_Tp)), x, y)
__HIP_VECTOR_BASE(3, , x, y, z)
__HIP_VECTOR_BASE(4, alignas(4 * sizeof(_Tp)), x, y, z, w)

// constexpr makes a function available on both sides, and is quicker to read than the two attributes.
template <class _Tp, unsigned _Np> struct __HIP_VECTOR_TYPE : HIP_vector_base<_Tp, _Np> {
  typedef _Tp value_type;

  __HIP_VECTOR_TYPE() = default;
  // As with AMD's header, one value sets only the first element.
  template <class _Up, class = typename __hip_if<__is_convertible(_Up, _Tp)>::type>
  explicit constexpr __HIP_VECTOR_TYPE(_Up __x) noexcept : HIP_vector_base<_Tp, _Np>{static_cast<_Tp>(__x)} {}
  // With two parameters spelled out, a copy passes this over without deducing anything.
  template <class _Xp, class _Yp, class... _Up, class = typename __hip_if<sizeof...(_Up) + 2 == _Np>::type>
  constexpr __HIP_VECTOR_TYPE(_Xp __x, _Yp __y, _Up... __rest) noexcept
      : HIP_vector_base<_Tp, _Np>{static_cast<_Tp>(__x), static_cast<_Tp>(__y), static_cast<_Tp>(__rest)...} {}

  __host__ __device__ _Tp &operator[](unsigned long __i) { return reinterpret_cast<_Tp *>(this)[__i]; }
  __host__ __device__ const _Tp &operator[](unsigned long __i) const { return reinterpret_cast<const _Tp *>(this)[__i]; }
  // Members, because libraries specialise them.
  constexpr __HIP_VECTOR_TYPE &operator++() noexcept { return *this += _Tp(1); }
  constexpr __HIP_VECTOR_TYPE &operator--() noexcept { return *this -= _Tp(1); }
};

// How the operators name any vector type: __HIP_VECTOR, of elements _Tp.
#define __HIP_VECTOR __HIP_VECTOR_TYPE<_Tp, _Np>
#define __HIP_VECTOR_PARAMETERS class _Tp, unsigned _Np
//: char1
typedef __HIP_VECTOR_TYPE<char, 1> char1;
//: char2
typedef __HIP_VECTOR_TYPE<char, 2> char2;
//: char3
typedef __HIP_VECTOR_TYPE<char, 3> char3;
//: char4
typedef __HIP_VECTOR_TYPE<char, 4> char4;
//: uchar1
typedef __HIP_VECTOR_TYPE<unsigned char, 1> uchar1;
//: uchar2
typedef __HIP_VECTOR_TYPE<unsigned char, 2> uchar2;
//: uchar3
typedef __HIP_VECTOR_TYPE<unsigned char, 3> uchar3;
//: uchar4
typedef __HIP_VECTOR_TYPE<unsigned char, 4> uchar4;
//: short1
typedef __HIP_VECTOR_TYPE<short, 1> short1;
//: short2
typedef __HIP_VECTOR_TYPE<short, 2> short2;
//: short3
typedef __HIP_VECTOR_TYPE<short, 3> short3;
//: short4
typedef __HIP_VECTOR_TYPE<short, 4> short4;
//: ushort1
typedef __HIP_VECTOR_TYPE<unsigned short, 1> ushort1;
//: ushort2
typedef __HIP_VECTOR_TYPE<unsigned short, 2> ushort2;
//: ushort3
typedef __HIP_VECTOR_TYPE<unsigned short, 3> ushort3;
//: ushort4
typedef __HIP_VECTOR_TYPE<unsigned short, 4> ushort4;
//: int1
typedef __HIP_VECTOR_TYPE<int, 1> int1;
//: int2
typedef __HIP_VECTOR_TYPE<int, 2> int2;
//: int3
typedef __HIP_VECTOR_TYPE<int, 3> int3;
//: int4
typedef __HIP_VECTOR_TYPE<int, 4> int4;
//: uint1
typedef __HIP_VECTOR_TYPE<unsigned, 1> uint1;
//: uint2
typedef __HIP_VECTOR_TYPE<unsigned, 2> uint2;
//: uint3
typedef __HIP_VECTOR_TYPE<unsigned, 3> uint3;
//: uint4
typedef __HIP_VECTOR_TYPE<unsigned, 4> uint4;
//: long1
typedef __HIP_VECTOR_TYPE<long, 1> long1;
//: long2
typedef __HIP_VECTOR_TYPE<long, 2> long2;
//: long3
typedef __HIP_VECTOR_TYPE<long, 3> long3;
//: long4
typedef __HIP_VECTOR_TYPE<long, 4> long4;
//: ulong1
typedef __HIP_VECTOR_TYPE<unsigned long, 1> ulong1;
//: ulong2
typedef __HIP_VECTOR_TYPE<unsigned long, 2> ulong2;
//: ulong3
typedef __HIP_VECTOR_TYPE<unsigned long, 3> ulong3;
//: ulong4
typedef __HIP_VECTOR_TYPE<unsigned long, 4> ulong4;
//: longlong1
typedef __HIP_VECTOR_TYPE<long long, 1> longlong1;
//: longlong2
typedef __HIP_VECTOR_TYPE<long long, 2> longlong2;
//: longlong3
typedef __HIP_VECTOR_TYPE<long long, 3> longlong3;
//: longlong4
typedef __HIP_VECTOR_TYPE<long long, 4> longlong4;
//: ulonglong1
typedef __HIP_VECTOR_TYPE<unsigned long long, 1> ulonglong1;
//: ulonglong2
typedef __HIP_VECTOR_TYPE<unsigned long long, 2> ulonglong2;
//: ulonglong3
typedef __HIP_VECTOR_TYPE<unsigned long long, 3> ulonglong3;
//: ulonglong4
typedef __HIP_VECTOR_TYPE<unsigned long long, 4> ulonglong4;
//: float1
typedef __HIP_VECTOR_TYPE<float, 1> float1;
//: float2
typedef __HIP_VECTOR_TYPE<float, 2> float2;
//: float3
typedef __HIP_VECTOR_TYPE<float, 3> float3;
//: float4
typedef __HIP_VECTOR_TYPE<float, 4> float4;
//: double1
typedef __HIP_VECTOR_TYPE<double, 1> double1;
//: double2
typedef __HIP_VECTOR_TYPE<double, 2> double2;
//: double3
typedef __HIP_VECTOR_TYPE<double, 3> double3;
//: double4
typedef __HIP_VECTOR_TYPE<double, 4> double4;
