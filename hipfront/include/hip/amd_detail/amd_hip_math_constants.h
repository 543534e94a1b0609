#include <hip/hip_math_constants.h>
