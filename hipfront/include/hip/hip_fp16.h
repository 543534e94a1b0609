#pragma once
#include <hip/hip_runtime.h>

// A library file does not see the macros of the program, so these two are passed on.
#ifdef __HIP_NO_HALF_OPERATORS__
#pragma hipfront library "hip/numeric/no_half_operators.h"
#endif
#ifdef __HIP_NO_HALF_CONVERSIONS__
#pragma hipfront library "hip/numeric/no_half_conversions.h"
#endif
#pragma hipfront library "hip/numeric/common.h"
#pragma hipfront library "hip/numeric/fp16.h"
#ifndef HIP_NO_HALF
#pragma hipfront library "hip/numeric/fp16_aliases.h"
#endif

#define HIPRT_ZERO_FP16 __ushort_as_half((unsigned short)0x0000U)
#define HIPRT_NEG_ZERO_FP16 __ushort_as_half((unsigned short)0x8000U)
#define HIPRT_ONE_FP16 __ushort_as_half((unsigned short)0x3C00U)
#define HIPRT_MIN_DENORM_FP16 __ushort_as_half((unsigned short)0x0001U)
#define HIPRT_MAX_NORMAL_FP16 __ushort_as_half((unsigned short)0x7BFFU)
#define HIPRT_INF_FP16 __ushort_as_half((unsigned short)0x7C00U)
#define HIPRT_NAN_FP16 __ushort_as_half((unsigned short)0x7FFFU)
