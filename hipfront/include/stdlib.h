#pragma once
#include "string.h"
#ifdef __NVPTX__
#pragma hipfront library "hip/runtime/wrappers.h" "hip/nvidia/math.h"
#else
#pragma hipfront library "hip/runtime/wrappers.h" "hip/amd/math.h"
#endif
#pragma hipfront library "hip/runtime/math.h" "std/math.h"
