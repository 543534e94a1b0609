#pragma once
#pragma hipfront opaque
#include "../stddef.h"
#ifdef __NVPTX__
#include "nvidia/macros.h"
#pragma hipfront library "hip/nvidia/api.h"
#else
#pragma hipfront library "hip/amd/enums.h"
#endif
#pragma hipfront library "hip/runtime/api.h"
