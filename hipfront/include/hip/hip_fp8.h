#pragma once
#include "hip_bf16.h"
#include "hip_fp16.h"
#pragma hipfront library "hip/numeric/minifloat.h" "hip/numeric/fp8.h"

#if __has_builtin(__builtin_amdgcn_cvt_pk_fp8_f32)
#define HIP_FP8_CVT_FAST_PATH 1
#else
#define HIP_FP8_CVT_FAST_PATH 0
#endif

// Which formats the chip's matrix instructions take. The types of both kinds work on every chip.
#if defined(__gfx942__)
#define HIP_FP8_TYPE_FNUZ 1
#define HIP_FP8_TYPE_OCP 0
#elif defined(__gfx950__) || defined(__GFX12__)
#define HIP_FP8_TYPE_FNUZ 0
#define HIP_FP8_TYPE_OCP 1
#else
#define HIP_FP8_TYPE_FNUZ 1
#define HIP_FP8_TYPE_OCP 1
#endif
