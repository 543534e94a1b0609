__device__ void copy(__attribute__((address_space(3))) int *to, const double *from) {
  __builtin_memcpy(to, from, 8);
  __builtin_nontemporal_store(1, to);
}
