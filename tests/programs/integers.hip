// FLAGS: --offload-arch=gfx942
// EXPECT: same-output
// Integer intrinsics, indices and the C library.
#include "check.h"

extern "C" __global__ void run(unsigned *out, const unsigned *in) {
  const unsigned id = rank_in_grid();
  const u64 p = wide_input(in, id), q = wide_input(in, id + 4000);
  const unsigned a = p, b = q >> 32, c = in[id + 8000], n = c % 40;
  CHECK(threadIdx.x); CHECK(threadIdx.y); CHECK(threadIdx.z); CHECK(blockIdx.x); CHECK(blockIdx.y); CHECK(blockIdx.z);
  CHECK(blockDim.x); CHECK(blockDim.y); CHECK(blockDim.z); CHECK(gridDim.x); CHECK(gridDim.y); CHECK(gridDim.z);
  CHECK(dim3(threadIdx)); CHECK(dim3(blockIdx)); CHECK(dim3(blockDim)); CHECK(dim3(gridDim)); CHECK(dim3(a));
  CHECK(dim3(a, b)); CHECK(hipThreadIdx_y + hipBlockIdx_z * hipBlockDim_x * hipGridDim_y); CHECK(__popc(a));
  CHECK(__popcll(p)); CHECK(__clz(a)); CHECK(__clzll(p)); CHECK(__ffs(a)); CHECK(__ffs(int(a))); CHECK(__ffsll(p));
  CHECK(__ffsll(i64(p))); CHECK(__lastbit_u32_u64(p)); CHECK(__brev(a)); CHECK(__brevll(p));
  CHECK(__fns(a, n % 32, int(c % 21) - 10)); CHECK(__fns32(a, c >> 27, int(c % 21) - 10));
  CHECK(__fns64(p, c >> 26, int(c % 21) - 10 | 1)); CHECK(__fns64(p, c % 31, 0));
  CHECK(__bitextract_u32(a, n % 16, c >> 28)); CHECK(__bitextract_u64(p, n % 32, c >> 27));
  CHECK(__bitinsert_u32(a, b, n, c % 31)); CHECK(__bitinsert_u64(p, q, c >> 20, c)); CHECK(__funnelshift_l(a, b, n));
  CHECK(__funnelshift_lc(a, b, n)); CHECK(__funnelshift_r(a, b, n)); CHECK(__funnelshift_rc(a, b, n));
  CHECK(__byte_perm(a, b, c)); CHECK(__hadd(a, b)); CHECK(__uhadd(a, b)); CHECK(__rhadd(a, b)); CHECK(__urhadd(a, b));
  CHECK(__mul24(a, int(b) >> 26)); CHECK(__umul24(a, b)); CHECK(__mulhi(a, b)); CHECK(__umulhi(a, b));
  CHECK(__mul64hi(p, q)); CHECK(__umul64hi(p, q)); CHECK(__sad(int(a) / 2, int(b) / 2, c)); CHECK(__usad(a, b, c));
  CHECK(abs(int(a) / 2)); CHECK(abs(long(p) / 2)); CHECK(abs(i64(p) / 2)); CHECK(labs(long(p) / 2));
  CHECK(llabs(i64(p) / 2)); CHECK(min(a, b)); CHECK(max(a, b)); CHECK(min(int(a), int(b)));
  CHECK(max(int(a), int(b))); CHECK(min(p, q)); CHECK(max(i64(p), i64(q))); CHECK(min(short(a), short(b)));
  CHECK(min(a, int(b))); CHECK(max(short(a), int(b))); CHECK(min(threadIdx.x, 5u));
  CHECK(amd_mixed_dot(make_char4(a, a >> 8, a >> 16, a >> 24), make_char4(b, b >> 8, c, c >> 8), c, true));
  CHECK(amd_mixed_dot(make_uchar4(a, a >> 8, a >> 16, a >> 24), make_uchar4(b, b >> 8, c, c >> 8), c, false));
  CHECK(__ldg(in + id)); CHECK(__ldg((const uint4 *)in + id));
  u64 copy = p;
  CHECK(memcpy(&copy, &q, n % 9) == &copy); CHECK(copy); CHECK(memset(&copy, c, n % 5) == &copy); CHECK(copy);
}
