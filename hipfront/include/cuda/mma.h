#pragma once
#include <cuda_bf16.h>
#include <cuda_fp16.h>
namespace nvcuda {}
#pragma hipfront library "hip/nvidia/fragments.h"
