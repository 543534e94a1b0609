// What stands in for cuBLAS's headers and their kin, which bring the narrow floating-point types.
#pragma once
#include "opaque.h"
#ifdef __NVPTX__
#include "cuda/cuda_runtime.h"
#include "cuda/cuda_fp16.h"
#include "cuda/cuda_bf16.h"
#endif
