#include <cooperative_groups.h>
#include <hip/cooperative_groups/hip_reduce.h>
