// Votes, shuffles, reductions and barriers, for waves of either size.
#include "check.h"

template <class T> __device__ void shuffles(unsigned *out, unsigned id, T x, unsigned n, int width) {
  const u64 every = ~0ull;
  CHECK(__shfl(x, n)); CHECK(__shfl(x, n, width)); CHECK(__shfl_up(x, n)); CHECK(__shfl_up(x, n, width));
  CHECK(__shfl_down(x, n)); CHECK(__shfl_down(x, n, width)); CHECK(__shfl_xor(x, n)); CHECK(__shfl_xor(x, n, width));
  CHECK(__shfl_sync(every, x, n, width)); CHECK(__shfl_up_sync(every, x, n, width));
  CHECK(__shfl_down_sync(every, x, n, width)); CHECK(__shfl_xor_sync(every, x, n, width));
}

template <class T, class Op> __device__ T serially(u64 mask, T x, Op op) {
  T total = __shfl(x, __ffsll(mask) - 1);
  while (mask &= mask - 1) total = op(total, __shfl(x, __ffsll(mask) - 1));
  return total;
}
#define REDUCE(name, x, combined) AGAINST(name(mask, x), serially(mask, x, [](auto l, auto r) { return combined; }))

extern "C" __global__ void run(unsigned *out, const unsigned *in) {
  const unsigned id = rank_in_grid(), a = in[id], n = in[id + 4000] % warpSize, wave = in[id / warpSize + 8000];
  const u64 p = wide_input(in, id), every = ~0ull;
  const int width = warpSize >> wave % 6;
  shuffles(out, id, a, n, width); shuffles(out, id, int(a), n, width); shuffles(out, id, short(a), n, width);
  shuffles(out, id, p, n, width); shuffles(out, id, i64(p), n, width); shuffles(out, id, long(p), n, width);
  shuffles(out, id, size_t(p), n, width); shuffles(out, id, float(a), n, width); shuffles(out, id, double(p), n, width);
  int same;
  CHECK(int(warpSize)); CHECK(__lane_id()); CHECK(__shfl(a, -int(n), width)); CHECK(__ballot(a & 2));
  CHECK(__ballot64(a & 4)); CHECK(__any(a % 64 == 0)); CHECK(__all(a % 64)); CHECK(__ballot_sync(every, a & 2));
  CHECK(__any_sync(every, a % 64 == 0)); CHECK(__all_sync(every, a % 64)); CHECK(__mbcnt_lo(a, 1));
  CHECK(__mbcnt_hi(a, 2)); CHECK(__hip_ds_bpermute(4 * n, a)); CHECK(__hip_ds_bpermutef(4 * n, a));
  CHECK(__hip_ds_permute(4 * n, a)); CHECK(__hip_ds_permutef(4 * n, a)); CHECK(__hip_ds_swizzle(a, 0x41f));
  CHECK(__hip_ds_swizzlef(a, 0x81f)); CHECK(__hip_move_dpp(a, 0x121, 15, 15, true));
  CHECK(__match_all(wave % 2 ? a : 7, &same)); CHECK(same); CHECK(__match_all_sync(every, wave % 2 ? p : 7, &same));
  CHECK(same); CHECK(__reduce_add_sync(every, a)); CHECK(__reduce_min_sync(every, a));
  CHECK(__reduce_max_sync(every, int(a))); CHECK(__syncthreads_count(a & 2)); CHECK(__syncthreads_and(a % 128));
  CHECK(__syncthreads_or(a % 128 == 0));
  u64 peers = 0;
  for (int lane = 0; lane < warpSize; lane++) peers |= u64(__shfl(a % 5, lane) == a % 5) << lane;
  AGAINST(__match_any(a % 5), peers); AGAINST(__match_any_sync(every, a % 5 * 0.5), peers);

  __shared__ unsigned passed[128];
  passed[rank_in_block()] = a;
  __syncwarp(); CHECK(passed[rank_in_block() ^ 1]); __syncwarp(__activemask());
  __threadfence_block(); __threadfence(); __threadfence_system();
  __syncthreads(); CHECK(passed[127 - rank_in_block()]);

  if (a % 4 == 0) return;
  const u64 mask = __activemask();
  CHECK(mask); CHECK(__lanemask_lt()); CHECK(__lanemask_eq()); CHECK(__all(a % 4));
  AGAINST(__lanemask_gt(), size_t(mask) >> __lane_id() >> 1 << 1 << __lane_id());
  REDUCE(__reduce_add_sync, int(a) / 64, l + r); REDUCE(__reduce_add_sync, p, l + r);
  REDUCE(__reduce_add_sync, float(a % 1000), l + r); REDUCE(__reduce_add_sync, double(a), l + r);
  REDUCE(__reduce_min_sync, int(a), min(l, r)); REDUCE(__reduce_max_sync, i64(p), max(l, r));
  REDUCE(__reduce_and_sync, ~(1u << n % 32), l & r); REDUCE(__reduce_or_sync, 1u << n % 32, l | r);
  REDUCE(__reduce_xor_sync, a, l ^ r);
}
