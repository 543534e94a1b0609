__device__ void taken(), dropped();
__device__ void choose() {
  if (sizeof(long) == 4) dropped(); else taken();
}
