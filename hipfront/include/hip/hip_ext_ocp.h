#pragma once
#include "hip_bf16.h"
#include "hip_fp16.h"
#pragma hipfront library "hip/numeric/minifloat.h" "hip/numeric/ocp.h"

#ifdef __gfx950__
#define HIP_ENABLE_GFX950_OCP_BUILTINS 1
#define HIP_ENABLE_HOST_OCP_CONVERSIONS 0
#else
#define HIP_ENABLE_GFX950_OCP_BUILTINS 0
#define HIP_ENABLE_HOST_OCP_CONVERSIONS 1
#endif
