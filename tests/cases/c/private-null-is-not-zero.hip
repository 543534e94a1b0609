// Address 0 is valid in the local and private address spaces.
typedef __attribute__((address_space(3))) int *local_pointer;
__device__ local_pointer none = nullptr;
__device__ bool is_set() { return none; }
