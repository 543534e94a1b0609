// The softmax of each row of a matrix, with shuffles and the math library. It suits any chip: warpSize is 32 or 64.
//
//   hipfront -target-cpu gfx942 -emit-llvm samples/softmax.hip -o -
//   hipfront --offload-arch=sm_90a -S samples/softmax.hip -o -

#include <hip/hip_runtime.h>

// Combines the values of all the wave's lanes, and gives each lane the result.
template <class Combine> __device__ float across_wave(float value, Combine combine) {
  for (int distance = warpSize / 2; distance > 0; distance /= 2)
    value = combine(value, __shfl_xor(value, distance));
  return value;
}

// Launch one block for each row, of warpSize threads.
extern "C" __global__ void __launch_bounds__(warpSize) softmax(const float *logits, float *shares, int columns) {
  logits += size_t(blockIdx.x) * columns;
  shares += size_t(blockIdx.x) * columns;

  // Subtracting the largest value changes no share, and keeps expf from overflowing.
  float peak = -INFINITY;
  for (int i = threadIdx.x; i < columns; i += warpSize)
    peak = fmaxf(peak, logits[i]);
  peak = across_wave(peak, [](float a, float b) { return fmaxf(a, b); });

  float total = 0.0f;
  for (int i = threadIdx.x; i < columns; i += warpSize)
    total += expf(logits[i] - peak);
  total = across_wave(total, [](float a, float b) { return a + b; });

  for (int i = threadIdx.x; i < columns; i += warpSize)
    shares[i] = expf(logits[i] - peak) / total;
}
