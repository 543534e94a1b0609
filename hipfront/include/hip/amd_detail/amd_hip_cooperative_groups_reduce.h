#include <hip/cooperative_groups/hip_reduce.h>
