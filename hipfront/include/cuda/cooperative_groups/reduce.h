#pragma once
#include <cooperative_groups.h>
#pragma hipfront library "hip/nvidia/groups.h"
