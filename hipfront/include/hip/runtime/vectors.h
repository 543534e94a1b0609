// The functions that make vectors. Setting the members is quicker to compile than calling a constructor template.
//: __HIP_MAKE_1
#define __HIP_MAKE_1(vector, name, element) \
  constexpr vector name(element __x) { \
    vector __v{}; \
    __v.x = __x; \
    return __v; \
  }
//: __HIP_MAKE_2
#define __HIP_MAKE_2(vector, name, element) \
  constexpr vector name(element __x, element __y) { \
    vector __v{}; \
    __v.x = __x, __v.y = __y; \
    return __v; \
  }
//: __HIP_MAKE_3
#define __HIP_MAKE_3(vector, name, element) \
  constexpr vector name(element __x, element __y, element __z) { \
    vector __v{}; \
    __v.x = __x, __v.y = __y, __v.z = __z; \
    return __v; \
  }
//: __HIP_MAKE_4
#define __HIP_MAKE_4(vector, name, element) \
  constexpr vector name(element __x, element __y, element __z, element __w) { \
    vector __v{}; \
    __v.x = __x, __v.y = __y, __v.z = __z, __v.w = __w; \
    return __v; \
  }
//: make_char1
__HIP_MAKE_1(char1, make_char1, signed char)
//: make_char2
__HIP_MAKE_2(char2, make_char2, signed char)
//: make_char3
__HIP_MAKE_3(char3, make_char3, signed char)
//: make_char4
__HIP_MAKE_4(char4, make_char4, signed char)
//: make_uchar1
__HIP_MAKE_1(uchar1, make_uchar1, unsigned char)
//: make_uchar2
__HIP_MAKE_2(uchar2, make_uchar2, unsigned char)
//: make_uchar3
__HIP_MAKE_3(uchar3, make_uchar3, unsigned char)
//: make_uchar4
__HIP_MAKE_4(uchar4, make_uchar4, unsigned char)
//: make_short1
__HIP_MAKE_1(short1, make_short1, short)
//: make_short2
__HIP_MAKE_2(short2, make_short2, short)
//: make_short3
__HIP_MAKE_3(short3, make_short3, short)
//: make_short4
__HIP_MAKE_4(short4, make_short4, short)
//: make_ushort1
__HIP_MAKE_1(ushort1, make_ushort1, unsigned short)
//: make_ushort2
__HIP_MAKE_2(ushort2, make_ushort2, unsigned short)
//: make_ushort3
__HIP_MAKE_3(ushort3, make_ushort3, unsigned short)
//: make_ushort4
__HIP_MAKE_4(ushort4, make_ushort4, unsigned short)
//: make_int1
__HIP_MAKE_1(int1, make_int1, int)
//: make_int2
__HIP_MAKE_2(int2, make_int2, int)
//: make_int3
__HIP_MAKE_3(int3, make_int3, int)
//: make_int4
__HIP_MAKE_4(int4, make_int4, int)
//: make_uint1
__HIP_MAKE_1(uint1, make_uint1, unsigned)
//: make_uint2
__HIP_MAKE_2(uint2, make_uint2, unsigned)
//: make_uint3
__HIP_MAKE_3(uint3, make_uint3, unsigned)
//: make_uint4
__HIP_MAKE_4(uint4, make_uint4, unsigned)
//: make_long1
__HIP_MAKE_1(long1, make_long1, long)
//: make_long2
__HIP_MAKE_2(long2, make_long2, long)
//: make_long3
__HIP_MAKE_3(long3, make_long3, long)
//: make_long4
__HIP_MAKE_4(long4, make_long4, long)
//: make_ulong1
__HIP_MAKE_1(ulong1, make_ulong1, unsigned long)
//: make_ulong2
__HIP_MAKE_2(ulong2, make_ulong2, unsigned long)
//: make_ulong3
__HIP_MAKE_3(ulong3, make_ulong3, unsigned long)
//: make_ulong4
__HIP_MAKE_4(ulong4, make_ulong4, unsigned long)
//: make_longlong1
__HIP_MAKE_1(longlong1, make_longlong1, long long)
//: make_longlong2
__HIP_MAKE_2(longlong2, make_longlong2, long long)
//: make_longlong3
__HIP_MAKE_3(longlong3, make_longlong3, long long)
//: make_longlong4
__HIP_MAKE_4(longlong4, make_longlong4, long long)
//: make_ulonglong1
__HIP_MAKE_1(ulonglong1, make_ulonglong1, unsigned long long)
//: make_ulonglong2
__HIP_MAKE_2(ulonglong2, make_ulonglong2, unsigned long long)
//: make_ulonglong3
__HIP_MAKE_3(ulonglong3, make_ulonglong3, unsigned long long)
//: make_ulonglong4
__HIP_MAKE_4(ulonglong4, make_ulonglong4, unsigned long long)
//: make_float1
__HIP_MAKE_1(float1, make_float1, float)
//: make_float2
__HIP_MAKE_2(float2, make_float2, float)
//: make_float3
__HIP_MAKE_3(float3, make_float3, float)
//: make_float4
__HIP_MAKE_4(float4, make_float4, float)
//: make_double1
__HIP_MAKE_1(double1, make_double1, double)
//: make_double2
__HIP_MAKE_2(double2, make_double2, double)
//: make_double3
__HIP_MAKE_3(double3, make_double3, double)
//: make_double4
__HIP_MAKE_4(double4, make_double4, double)
