// FLAGS: --offload-arch=gfx900
// EXPECT: same-output
// Dot products, on a chip without instructions for them.
#include "check.h"

extern "C" __global__ void run(unsigned *out, const unsigned *in) {
  const unsigned id = rank_in_grid();
  const int a = in[id], b = in[id + 4000], c = in[id + 8000];
  CHECK(amd_mixed_dot(make_short2(a, a >> 16), make_short2(b, b >> 20), c / 4, id % 2));
  CHECK(amd_mixed_dot(make_ushort2(a, a >> 16), make_ushort2(b, b >> 16), c, id % 2));
  CHECK(amd_mixed_dot(a, b, c / 2, false)); CHECK(amd_mixed_dot(unsigned(a), unsigned(b), unsigned(c), true));
}
