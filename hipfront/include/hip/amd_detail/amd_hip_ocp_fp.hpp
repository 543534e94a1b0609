#include <hip/hip_ext_ocp.h>
