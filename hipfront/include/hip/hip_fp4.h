#pragma once
#include "hip_ext_ocp.h"
#include "hip_fp8.h"
#pragma hipfront library "hip/numeric/fp4_fp6.h"
