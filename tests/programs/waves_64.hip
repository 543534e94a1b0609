// FLAGS: --offload-arch=gfx90a
// EXPECT: same-output
#include "waves.h"
