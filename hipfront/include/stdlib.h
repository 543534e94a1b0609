#pragma once
#include "string.h"
#pragma hipfront library "hip/runtime/wrappers.h"
#ifdef __NVPTX__
#pragma hipfront library "hip/nvidia/math.h"
#else
#pragma hipfront library "hip/amd/math.h"
#endif
#pragma hipfront library "hip/runtime/math.h"
#pragma hipfront library "std/math.h"
