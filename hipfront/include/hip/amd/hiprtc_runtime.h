// What hiprtc gives a program without its asking. --gpu-architecture= reads this before the source.
#pragma once
#include "../hip_runtime.h"
#include "../hip_version.h"
#include "../hip_bfloat16.h"
#include "../hip_complex.h"
#include "../hip_cooperative_groups.h"
#include "../hip_fp16.h"
#include "../hip_math_constants.h"
