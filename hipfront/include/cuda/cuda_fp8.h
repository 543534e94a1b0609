#pragma once
#include <cuda_bf16.h>
#include <cuda_fp16.h>
#pragma hipfront library "hip/numeric/minifloat.h" "hip/nvidia/fp8.h"
