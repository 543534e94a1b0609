#include <cuda_runtime.h>
#include <hip/hip_fp16.h>
#pragma hipfront library "hip/nvidia/halves.h"
#define __CUDA_FP16_H__
#define __CUDA_FP16_TYPES_EXIST__
