// Nearly every program includes this header, so it names its libraries itself, in the order in which they
// build on each other. Programs count on getting the standard ones too without asking.
#pragma once
#include "../assert.h"

#ifdef __NVPTX__
#include "nvidia/runtime.h"
#else
#pragma hipfront library "std/types.h" "hip/runtime/api.h" "hip/runtime/wrappers.h" "hip/amd/vectors.h" \
  "hip/runtime/vectors.h" "hip/runtime/operators.h" "std/initializer_list.h" "std/type_traits.h" "std/utility.h" \
  "std/limits.h" "hip/runtime/libc.h" "std/libc.h" "hip/amd/math.h" "hip/runtime/math.h" "std/math.h" \
  "hip/amd/machine.h" "hip/amd/waves.h" "hip/runtime/integers.h" "hip/runtime/waves.h" \
  "hip/runtime/atomics.h" "hip/amd/enums.h" "hip/amd/device_libraries.h" "hip/amd/internals.h"
#pragma hipfront library "hip/runtime/complex_arithmetic.h" "hip/runtime/textures.h" "hip/amd/textures.h"
#include "amd/macros.h"
#define __hip_ds_swizzle(value, pattern) __hip_ds_swizzle_N<(pattern)>(value)
#define __hip_ds_swizzlef(value, pattern) __hip_ds_swizzlef_N<(pattern)>(value)
#define __hip_move_dpp(value, control, rows, banks, bound) __hip_move_dpp_N<(control), (rows), (banks), (bound)>(value)
#endif
#include "../std/implicit.h"

// Two steps, so that a macro may supply several of the arguments.
#define hipLaunchKernelGGL(kernel, ...) __HIP_LAUNCH((kernel), __VA_ARGS__)
#define __HIP_LAUNCH(kernel, grid, block, bytes, stream, ...) \
  do { kernel<<<(grid), (block), (bytes), (stream)>>>(__VA_ARGS__); } while (0)
