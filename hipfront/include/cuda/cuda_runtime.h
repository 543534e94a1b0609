// CUDA's names for what hip_runtime.h declares. This folder is searched only for NVIDIA's chips.
#pragma once
#ifndef __CUDACC__
#define __CUDACC__ 1
#endif
// The release of CUDA whose device API these headers follow.
#define CUDART_VERSION 13000
#include <hip/hip_runtime.h>
#include <stdio.h>
