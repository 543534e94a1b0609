// A kernel's pointer parameter arrives in address space 1.
__global__ void clear(int *out) {
  *out = 0;
}
