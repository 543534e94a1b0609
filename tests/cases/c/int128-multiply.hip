__device__ unsigned long high_half(unsigned long a) {
  return (unsigned __int128)a * a >> 64;
}
