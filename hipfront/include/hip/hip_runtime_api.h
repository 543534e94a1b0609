#pragma once
#pragma hipfront opaque
#include "hip_common.h"
#include "hip_version.h"
#include "../stddef.h"
#ifdef __NVPTX__
#pragma hipfront library "hip/nvidia/api.h"
#endif
#pragma hipfront library "hip/runtime/api.h"

#define hipStreamDefault 0
#define hipStreamNonBlocking 1
#define hipStreamPerThread ((hipStream_t)2)
