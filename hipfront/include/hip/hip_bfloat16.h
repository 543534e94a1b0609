#pragma once
#include <hip/hip_runtime.h>
#pragma hipfront library "hip/numeric/common.h"
#pragma hipfront library "hip/numeric/bfloat16.h"
