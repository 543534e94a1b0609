#pragma once
// The vector types share a helper with the math library.
#pragma hipfront library "hip/runtime/math.h"
#pragma hipfront library "hip/runtime/vectors.h"
