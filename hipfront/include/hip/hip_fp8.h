#pragma once
#include "hip_bf16.h"
#include "hip_fp16.h"
#pragma hipfront library "hip/numeric/fp8.h"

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
