// FLAGS: --offload-arch=gfx1100
// EXPECT: same-output
#include "waves.h"
