// FLAGS: --offload-arch=gfx942
// EXPECT: same-output
// Cooperative groups, against the plain intrinsics.
#include "check.h"

#ifdef __CLANG_HIP_RUNTIME_WRAPPER_INCLUDED__
#define OURS(...)
#else
#define OURS(...) __VA_ARGS__
#include <hip/cooperative_groups/hip_reduce.h>
#include <hip/cooperative_groups/hip_scan.h>
namespace cg = cooperative_groups;
#endif

template <unsigned N> __device__ void tiles(unsigned *out, unsigned id, unsigned a) {
  const unsigned rank = rank_in_block();
  const u64 everyone = ~0ull >> (64 - N);
  const auto votes = [&](bool vote) { return __ballot(vote) >> __lane_id() / N * N & everyone; };
  const u64 odd = votes(a & 1);
  OURS(cg::thread_block_tile<N> tile = cg::tiled_partition<N>(cg::this_thread_block()); int same; tile.sync();)
  AGAINST(tile.size(), N); AGAINST(tile.thread_rank(), rank % N); AGAINST(tile.meta_group_rank(), rank / N);
  AGAINST(tile.meta_group_size(), 128 / N); AGAINST(tile.shfl(a, 5), __shfl(a, 5, N));
  AGAINST(tile.shfl_up(a * 0.5, 3), __shfl_up(a * 0.5, 3, N)); AGAINST(tile.shfl_down(a, 3), __shfl_down(a, 3, N));
  AGAINST(tile.shfl_xor(a, N / 2), __shfl_xor(a, N / 2, N)); AGAINST(tile.ballot(a & 1), odd);
  AGAINST(tile.any(a % N == 0), int(votes(a % N == 0) != 0)); AGAINST(tile.all(a % N), int(votes(a % N == 0) == 0));
  AGAINST(tile.match_any(a & 1), a & 1 ? odd : everyone & ~odd);
  AGAINST(tile.match_all(a & 1, same), odd == 0 || odd == everyone ? everyone : 0);
  AGAINST(tile.cg_type(), 4u); AGAINST(cg::tiled_partition(static_cast<cg::tiled_group &>(tile), 1).size(), 1u);
  AGAINST(cg::tiled_partition<1>(tile).meta_group_rank(), rank % N);
  OURS(using placed = cg::thread_block_tile<N, cg::thread_block>;)
  AGAINST(placed::meta_group_rank(), rank / N); AGAINST(placed::meta_group_size(), 128 / N);

  unsigned sum = 0, before = 0, any = 0, all = ~0u, odds = 0, least = ~0u, most = 0;
  for (unsigned i = 0; i < N; i++) {
    const unsigned other = __shfl(a, i, N);
    sum += other, any |= other, odds ^= other, most = max(most, other);
    if (i < rank % N) before += other, all &= other, least = min(least, other);
  }
  AGAINST(cg::reduce(tile, a, cg::plus<unsigned>()), sum); AGAINST(cg::reduce(tile, a, cg::greater<unsigned>()), most);
  AGAINST(cg::reduce(tile, a, cg::bit_or<unsigned>()), any); AGAINST(cg::reduce(tile, a, cg::bit_xor<unsigned>()), odds);
  AGAINST(cg::inclusive_scan(tile, a), before + a); AGAINST(cg::exclusive_scan(tile, a), before);
  AGAINST(cg::exclusive_scan(tile, a, cg::bit_and<unsigned>()), all); AGAINST(cg::exclusive_scan(tile, a, cg::less<unsigned>()), least);
  AGAINST(cg::reduce(tile, make_uint3(a, 1, 2 * a), cg::plus<uint3>()), make_uint3(sum, N, 2 * sum));
}

extern "C" __global__ void run(unsigned *out, const unsigned *in) {
  const unsigned id = rank_in_grid();
  const unsigned a = in[id], rank = rank_in_block();
  OURS(cg::thread_block block = cg::this_thread_block(); cg::thread_group any = block; cg::grid_group grid = cg::this_grid();)
  AGAINST(block.thread_rank(), rank); AGAINST(block.size(), 128u); AGAINST(block.num_threads(), 128u);
  AGAINST(block.group_index(), dim3(blockIdx)); AGAINST(block.thread_index(), dim3(threadIdx));
  AGAINST(block.group_dim(), dim3(blockDim)); AGAINST(block.dim_threads(), dim3(blockDim));
  AGAINST(any.thread_rank(), rank); AGAINST(cg::group_size(any), 128u); AGAINST(cg::thread_rank(block), rank);
  AGAINST(cg::is_valid(block), true); AGAINST(grid.thread_rank(), id); AGAINST(grid.size(), 3840u);
  AGAINST(grid.block_rank(), id / 128); AGAINST(grid.num_blocks(), 30u); AGAINST(grid.group_dim(), dim3(gridDim));
  AGAINST(cg::tiled_partition(block, 8).thread_rank(), rank % 8); AGAINST(cg::this_thread().size(), 1u);
  AGAINST(block.cg_type(), 3u); AGAINST(grid.cg_type(), 2u); AGAINST(any.size(), 128u);
  tiles<1>(out, id, a); tiles<8>(out, id, a); tiles<64>(out, id, a);

  __shared__ unsigned passed[3][128];
  passed[0][rank] = a;
  AGAINST((cg::sync(block), passed[0][127 - rank]), in[id ^ 127]);
  passed[1][rank] = a;
  AGAINST((any.sync(), passed[1][127 - rank]), in[id ^ 127]);
  passed[2][rank] = a;
  AGAINST((block.barrier_wait(block.barrier_arrive()), passed[2][127 - rank]), in[id ^ 127]);

  if (a % 4 == 0) return;
  const u64 active = __activemask(), odd = __ballot(a & 1);
  const unsigned size = __popcll(active), mine = __popcll(__lanemask_lt());
  const auto member = [&](unsigned wanted) { return __shfl(a, __fns64(active, 0, wanted + 1)); };
  u64 votes = 0;
  for (unsigned i = 0; i < size; i++) votes |= u64(member(i) & 1) << i;
  const u64 everyone = ~0ull >> (64 - size);
  OURS(cg::coalesced_group some = cg::coalesced_threads(); int same;)
  AGAINST(some.size(), size); AGAINST(some.thread_rank(), mine); AGAINST(some.shfl(a, 3), member(3));
  AGAINST(some.shfl_up(a, 2), member(mine < 2 ? mine : mine - 2));
  AGAINST(some.shfl_down(a, 2), member(mine + 2 < size ? mine + 2 : mine)); AGAINST(some.ballot(a & 1), votes);
  AGAINST(some.match_any(a & 1), a & 1 ? votes : everyone & ~votes); AGAINST(some.match_all(7, same), everyone);
  AGAINST(cg::binary_partition(some, a & 1).size(), __popcll(a & 1 ? odd : active & ~odd));
  AGAINST(some.cg_type(), 5u); AGAINST(cg::binary_partition(some, a & 1).meta_group_size(), 1u);
  AGAINST(cg::tiled_partition(cg::thread_group(some), 4).size(), min(4u, size - mine / 4 * 4));
  AGAINST(cg::tiled_partition(some, 4).thread_rank(), mine % 4);
  AGAINST(cg::tiled_partition(some, 4).meta_group_size(), (size + 3) / 4);

  unsigned sum = 0, before = 0;
  for (unsigned i = 0; i < size; i++) sum += member(i), before = i < mine ? sum : before;
  AGAINST(cg::reduce(some, a, cg::plus<unsigned>()), sum); AGAINST(cg::exclusive_scan(some, a), before);
  AGAINST(cg::reduce(some, make_uint2(a, 1), cg::plus<uint2>()), make_uint2(sum, size));
}
