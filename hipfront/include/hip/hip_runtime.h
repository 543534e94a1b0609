#pragma once
#include "hip_runtime_api.h"
#include "hip_vector_types.h"

// Programs count on getting these without asking.
#include "../opaque.h"
#include "../assert.h"

#ifdef __NVPTX__
#pragma hipfront library "hip/nvidia/machine.h"
#pragma hipfront library "hip/nvidia/waves.h"
#else
#pragma hipfront library "hip/amd/machine.h"
#pragma hipfront library "hip/amd/waves.h"
#endif
#pragma hipfront library "hip/runtime/integers.h"
#pragma hipfront library "hip/runtime/waves.h"
#pragma hipfront library "hip/runtime/atomics.h"

#define HIP_KERNEL_NAME(...) __VA_ARGS__
#define HIP_SYMBOL(symbol) symbol
#define HIP_DYNAMIC_SHARED(type, name) extern __shared__ type name[];
// Two steps, so that a macro may supply several of the arguments.
#define hipLaunchKernelGGL(kernel, ...) __HIP_LAUNCH((kernel), __VA_ARGS__)
#define __HIP_LAUNCH(kernel, grid, block, bytes, stream, ...) \
  do { kernel<<<(grid), (block), (bytes), (stream)>>>(__VA_ARGS__); } while (0)

#define hipThreadIdx_x threadIdx.x
#define hipThreadIdx_y threadIdx.y
#define hipThreadIdx_z threadIdx.z
#define hipBlockIdx_x blockIdx.x
#define hipBlockIdx_y blockIdx.y
#define hipBlockIdx_z blockIdx.z
#define hipBlockDim_x blockDim.x
#define hipBlockDim_y blockDim.y
#define hipBlockDim_z blockDim.z
#define hipGridDim_x gridDim.x
#define hipGridDim_y gridDim.y
#define hipGridDim_z gridDim.z

#ifdef __NVPTX__
#pragma hipfront library "hip/nvidia/atomics.h"
#else
#define __hip_ds_swizzle(value, pattern) __hip_ds_swizzle_N<(pattern)>(value)
#define __hip_ds_swizzlef(value, pattern) __hip_ds_swizzlef_N<(pattern)>(value)
#define __hip_move_dpp(value, control, rows, banks, bound) __hip_move_dpp_N<(control), (rows), (banks), (bound)>(value)
#endif
