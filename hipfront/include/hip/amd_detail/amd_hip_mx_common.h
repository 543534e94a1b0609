#include <hip/hip_fp4.h>
