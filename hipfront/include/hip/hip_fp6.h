#include "hip_fp4.h"
