// NVIDIA's part of hip_runtime.h.
#include "macros.h"
#pragma hipfront library "hip/runtime/complex_arithmetic.h"
#pragma hipfront library "std/types.h" "hip/nvidia/api.h" "hip/runtime/api.h" "hip/runtime/wrappers.h" \
  "hip/nvidia/vectors.h" "hip/runtime/vectors.h"
// CUDA has no operators on vectors, and its programs bring their own.
#ifndef __CUDA__
#pragma hipfront library "hip/runtime/operators.h"
#endif
#pragma hipfront library "std/initializer_list.h" "std/type_traits.h" "std/utility.h" "std/limits.h" \
  "hip/runtime/libc.h" "std/libc.h" "hip/nvidia/math.h" "hip/runtime/math.h" "std/math.h" \
  "hip/nvidia/machine.h" "hip/nvidia/waves.h" "hip/runtime/integers.h" "hip/runtime/waves.h" "hip/runtime/atomics.h" \
  "hip/nvidia/atomics.h"
#pragma hipfront library "hip/nvidia/packed.h" "hip/nvidia/caches.h" "hip/runtime/textures.h" "hip/nvidia/textures.h"
