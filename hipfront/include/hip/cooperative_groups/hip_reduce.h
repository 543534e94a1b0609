#pragma once
#include <hip/hip_cooperative_groups.h>
#pragma hipfront library "hip/runtime/reductions.h"
