// FLAGS: --offload-arch=gfx942
// EXPECT: same-output
// What the half types need a whole wave or AMD's libraries for. The harness's Clang has no hip_fp16.h,
// so it computes the same from _Float16 and plain integers.
#include <hip/hip_runtime.h>

typedef _Float16 Lanes __attribute__((ext_vector_type(2)));

#if __has_include(<hip/hip_fp16.h>)
#include <hip/hip_bf16.h>
#include <hip/hip_fp16.h>
#define AS(Ours, Plain) Ours
#define MATH(name) h##name(x)
#define DOT(a, b, c) amd_mixed_dot(a, b, c, false)
#else
#define AS(Ours, Plain) Plain
#define MATH(name) __ocml_##name##_f16(x)
#define DOT(a, b, c) __ockl_fdot2(a, b, c, false)
extern "C" __device__ float __ockl_fdot2(Lanes, Lanes, float, bool);
extern "C" __device__ _Float16 __ocml_tanh_f16(_Float16), __ocml_exp_f16(_Float16), __ocml_exp10_f16(_Float16),
    __ocml_log10_f16(_Float16), __ocml_exp2_f16(_Float16), __ocml_log2_f16(_Float16), __ocml_log_f16(_Float16),
    __ocml_sin_f16(_Float16), __ocml_cos_f16(_Float16), __ocml_rsqrt_f16(_Float16);
#endif

template <class T, class Bits>
__device__ void shuffle(unsigned *&out, Bits bits, int lane) {
  const T x = __builtin_bit_cast(T, bits);
  const T moved[] = {T(__shfl(x, lane * 7)),        T(__shfl(x, 3, 8)),           T(__shfl_up(x, 3)),
                     T(__shfl_down(x, 5, 16)),      T(__shfl_xor(x, 9)),          T(__shfl_sync(~0ull, x, 11)),
                     T(__shfl_up_sync(~0ull, x, 1)), T(__shfl_down_sync(~0ull, x, 2)), T(__shfl_xor_sync(~0ull, x, 4, 8))};
  for (const T &value : moved) *out++ = __builtin_bit_cast(Bits, value);
}

__global__ void dot(float *out, const Lanes *in) { *out = DOT(in[0], in[1], *out); }

extern "C" __global__ void run(unsigned *out, const unsigned *in) {
  if (blockIdx.x || blockIdx.y || blockIdx.z) return;
  const int rank = threadIdx.x + blockDim.x * (threadIdx.y + blockDim.y * threadIdx.z);
  const unsigned word = in[rank];
  out += rank * 64;
  shuffle<AS(half, unsigned short), unsigned short>(out, word, rank);
  shuffle<AS(half2, unsigned)>(out, word, rank);
  shuffle<AS(__hip_bfloat16, unsigned short), unsigned short>(out, word, rank);
  shuffle<AS(__hip_bfloat162, unsigned)>(out, word, rank);
  const AS(half, _Float16) x = word % 1024 / 256.0f + 0.25f;
  const float results[] = {MATH(exp), MATH(exp2), MATH(exp10), MATH(log), MATH(log2),
                           MATH(log10), MATH(sin), MATH(cos), MATH(tanh), MATH(rsqrt)};
  for (float value : results) *out++ = __float_as_uint(value);
}
