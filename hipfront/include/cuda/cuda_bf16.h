#include <cuda_runtime.h>
#include <hip/hip_bf16.h>
#pragma hipfront library "hip/nvidia/halves.h"
#define __CUDA_BF16_H__
#define __CUDA_BF16_TYPES_EXIST__
