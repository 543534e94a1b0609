// CUDA's vector types, which are plain structs.
//: __HIP_VECTOR_STRUCT __HIP_VECTOR_OPERATOR
#define __HIP_VECTOR_STRUCT(name, element, count, alignment, ...) \
  struct alignas(alignment) name { \
    typedef element value_type, __element; \
    typedef element Native_vec_ __attribute__((ext_vector_type(count))); \
    element __VA_ARGS__; \
  };

// How the operators name any vector type: __HIP_VECTOR, of elements _Tp.
#define __HIP_VECTOR _Vector
#define __HIP_VECTOR_PARAMETERS class _Vector, class _Tp = typename _Vector::__element
//: char1
__HIP_VECTOR_STRUCT(char1, signed char, 1, 1, x)
//: char2
__HIP_VECTOR_STRUCT(char2, signed char, 2, 2, x, y)
//: char3
__HIP_VECTOR_STRUCT(char3, signed char, 3, 1, x, y, z)
//: char4
__HIP_VECTOR_STRUCT(char4, signed char, 4, 4, x, y, z, w)
//: uchar1
__HIP_VECTOR_STRUCT(uchar1, unsigned char, 1, 1, x)
//: uchar2
__HIP_VECTOR_STRUCT(uchar2, unsigned char, 2, 2, x, y)
//: uchar3
__HIP_VECTOR_STRUCT(uchar3, unsigned char, 3, 1, x, y, z)
//: uchar4
__HIP_VECTOR_STRUCT(uchar4, unsigned char, 4, 4, x, y, z, w)
//: short1
__HIP_VECTOR_STRUCT(short1, short, 1, 2, x)
//: short2
__HIP_VECTOR_STRUCT(short2, short, 2, 4, x, y)
//: short3
__HIP_VECTOR_STRUCT(short3, short, 3, 2, x, y, z)
//: short4
__HIP_VECTOR_STRUCT(short4, short, 4, 8, x, y, z, w)
//: ushort1
__HIP_VECTOR_STRUCT(ushort1, unsigned short, 1, 2, x)
//: ushort2
__HIP_VECTOR_STRUCT(ushort2, unsigned short, 2, 4, x, y)
//: ushort3
__HIP_VECTOR_STRUCT(ushort3, unsigned short, 3, 2, x, y, z)
//: ushort4
__HIP_VECTOR_STRUCT(ushort4, unsigned short, 4, 8, x, y, z, w)
//: int1
__HIP_VECTOR_STRUCT(int1, int, 1, 4, x)
//: int2
__HIP_VECTOR_STRUCT(int2, int, 2, 8, x, y)
//: int3
__HIP_VECTOR_STRUCT(int3, int, 3, 4, x, y, z)
//: int4
__HIP_VECTOR_STRUCT(int4, int, 4, 16, x, y, z, w)
//: uint1
__HIP_VECTOR_STRUCT(uint1, unsigned, 1, 4, x)
//: uint2
__HIP_VECTOR_STRUCT(uint2, unsigned, 2, 8, x, y)
//: uint3
__HIP_VECTOR_STRUCT(uint3, unsigned, 3, 4, x, y, z)
//: uint4
__HIP_VECTOR_STRUCT(uint4, unsigned, 4, 16, x, y, z, w)
//: long1
__HIP_VECTOR_STRUCT(long1, long, 1, 8, x)
//: long2
__HIP_VECTOR_STRUCT(long2, long, 2, 16, x, y)
//: long3
__HIP_VECTOR_STRUCT(long3, long, 3, 8, x, y, z)
//: long4
__HIP_VECTOR_STRUCT(long4, long, 4, 16, x, y, z, w)
//: ulong1
__HIP_VECTOR_STRUCT(ulong1, unsigned long, 1, 8, x)
//: ulong2
__HIP_VECTOR_STRUCT(ulong2, unsigned long, 2, 16, x, y)
//: ulong3
__HIP_VECTOR_STRUCT(ulong3, unsigned long, 3, 8, x, y, z)
//: ulong4
__HIP_VECTOR_STRUCT(ulong4, unsigned long, 4, 16, x, y, z, w)
//: longlong1
__HIP_VECTOR_STRUCT(longlong1, long long, 1, 8, x)
//: longlong2
__HIP_VECTOR_STRUCT(longlong2, long long, 2, 16, x, y)
//: longlong3
__HIP_VECTOR_STRUCT(longlong3, long long, 3, 8, x, y, z)
//: longlong4
__HIP_VECTOR_STRUCT(longlong4, long long, 4, 16, x, y, z, w)
//: ulonglong1
__HIP_VECTOR_STRUCT(ulonglong1, unsigned long long, 1, 8, x)
//: ulonglong2
__HIP_VECTOR_STRUCT(ulonglong2, unsigned long long, 2, 16, x, y)
//: ulonglong3
__HIP_VECTOR_STRUCT(ulonglong3, unsigned long long, 3, 8, x, y, z)
//: ulonglong4
__HIP_VECTOR_STRUCT(ulonglong4, unsigned long long, 4, 16, x, y, z, w)
//: float1
__HIP_VECTOR_STRUCT(float1, float, 1, 4, x)
//: float2
__HIP_VECTOR_STRUCT(float2, float, 2, 8, x, y)
//: float3
__HIP_VECTOR_STRUCT(float3, float, 3, 4, x, y, z)
//: float4
__HIP_VECTOR_STRUCT(float4, float, 4, 16, x, y, z, w)
//: double1
__HIP_VECTOR_STRUCT(double1, double, 1, 8, x)
//: double2
__HIP_VECTOR_STRUCT(double2, double, 2, 16, x, y)
//: double3
__HIP_VECTOR_STRUCT(double3, double, 3, 8, x, y, z)
//: double4
__HIP_VECTOR_STRUCT(double4, double, 4, 16, x, y, z, w)
