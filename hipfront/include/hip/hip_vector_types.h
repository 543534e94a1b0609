#pragma once
#pragma hipfront library "hip/runtime/wrappers.h"
#ifdef __NVPTX__
#pragma hipfront library "hip/nvidia/vectors.h"
#else
#pragma hipfront library "hip/amd/vectors.h"
#endif
#pragma hipfront library "hip/runtime/vectors.h"
// CUDA has no operators on vectors, and its programs bring their own.
#ifndef __CUDA__
#pragma hipfront library "hip/runtime/operators.h"
#endif
