__device__ __attribute__((malloc, alloc_size(1, 2), alloc_align(2))) void *array(int count, unsigned long size);
__device__ __attribute__((returns_nonnull, assume_aligned(16))) void *aligned();
__device__ __attribute__((assume_aligned(16, 4))) void *offset();
__device__ __attribute__((aligned(256), minsize, leaf)) void use(__attribute__((noescape)) int *size) {
  array(1, 8);
  array(1, *size);
  aligned();
  offset();
  [[assume(*size > 0)]];
}
