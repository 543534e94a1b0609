__device__ long shift(long value, char count) {
  return value >> count;
}
