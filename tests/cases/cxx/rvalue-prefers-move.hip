struct Buffer { __device__ Buffer(const Buffer &); __device__ Buffer(Buffer &&); };
__device__ void take(Buffer &b) {
  Buffer copied = b, moved = static_cast<Buffer &&>(b);
}
