// CHECK folds the value and the type of an expression, over all threads, into out[100 * line + something],
// so a word that differs from Clang's points at its line.
#pragma once
#include <hip/hip_runtime.h>

#define CHECK(...) note(out + 100 * __LINE__ + __COUNTER__ % 100, id, (__VA_ARGS__))
// For what AMD's headers lack or get wrong: Clang computes the reference instead.
#ifdef __CLANG_HIP_RUNTIME_WRAPPER_INCLUDED__
#define AGAINST(ours, ...) CHECK(__VA_ARGS__)
#else
#define AGAINST(ours, ...) CHECK(ours)
#endif

typedef long long i64;
typedef unsigned long long u64;

__device__ inline void fold(unsigned *word, unsigned id, u64 bits, unsigned type) {
  u64 mixed = (bits + 0x9e3779b97f4a7c15 * (id * 64 + type)) * 0xbf58476d1ce4e5b9;
  __atomic_fetch_add(word, (mixed ^ mixed >> 31) * 0x94d049bb133111eb >> 32, __ATOMIC_RELAXED);
}

template <class T> __device__ void note(unsigned *word, unsigned id, T value) {
  u64 bits = 0;
  if (value == value) __builtin_memcpy(&bits, &value, sizeof value);
  else bits = 0x7ff1;
  fold(word, id, bits, sizeof(T) * 4 + __is_signed(T) * 2 + __is_integral(T));
}
template <class T, unsigned N> __device__ void note(unsigned *word, unsigned id, HIP_vector_type<T, N> value) {
  for (unsigned i = 0; i < N; i++) note(word, id * 4 + i, reinterpret_cast<T *>(&value)[i]);
}
__device__ inline void note(unsigned *word, unsigned id, dim3 d) { note(word, id, make_uint3(d.x, d.y, d.z)); }

__device__ inline unsigned rank_in_block() { return threadIdx.x + blockDim.x * (threadIdx.y + blockDim.y * threadIdx.z); }
__device__ inline unsigned rank_in_grid() {
  return rank_in_block() + 128 * (blockIdx.x + gridDim.x * (blockIdx.y + gridDim.y * blockIdx.z));
}

// Random bits, with runs of zeros and ones at either end far more often than by chance.
__device__ inline u64 wide_input(const unsigned *in, unsigned at) {
  u64 bits = u64(in[at]) << 32 | in[at + 1];
  unsigned shift = in[at + 2] % 64;
  switch (in[at + 2] >> 29) {
  case 0: return bits >> shift;
  case 1: return bits << shift;
  case 2: return ~(bits >> shift);
  case 3: return u64(1) << shift;
  default: return bits;
  }
}
