// Ways to write a function that hands its arguments to another.
//: __hip_if
template <bool> struct __hip_if {};
template <> struct __hip_if<true> { typedef void type; };
//: __HIP_MATH_1
#define __HIP_MATH_1(type, name, function) __device__ inline type name(type __x) { return function(__x); }
//: __HIP_MATH_2
#define __HIP_MATH_2(type, name, function) __device__ inline type name(type __x, type __y) { return function(__x, __y); }
//: __HIP_MATH_3
#define __HIP_MATH_3(type, name, function) __device__ inline type name(type __x, type __y, type __z) { return function(__x, __y, __z); }
//: __HIP_WITH_OPERAND
#define __HIP_WITH_OPERAND(type, name, operand, function) \
  __device__ inline type name(type __x, operand __n) { return function(__x, __n); }
//: __HIP_CONVERSION
#define __HIP_CONVERSION(to, name, from, function) __device__ inline to name(from __x) { return (to)function(__x); }
//: __HIP_AXES
// The members of threadIdx and its kin. A getter is a builtin or a static member function.
#define __HIP_AXES(get_x, get_y, get_z) \
  __declspec(property(get = get_x)) unsigned x; \
  __declspec(property(get = get_y)) unsigned y; \
  __declspec(property(get = get_z)) unsigned z; \
  __device__ operator dim3() const { return dim3(this->x, this->y, this->z); }
