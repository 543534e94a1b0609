#pragma once
#include <hip/hip_runtime.h>
namespace cooperative_groups {}
#pragma hipfront library "hip/runtime/groups.h"
