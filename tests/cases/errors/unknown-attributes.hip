__device__ __attribute__((no_such_attribute(1))) void unknown() {}
struct [[packed]] Loose { char c; int i; };
static_assert(sizeof(Loose) == 8);
__device__ __attribute__((alloc_size(2))) void *allocate(int);
#pragma GCC visibility pop
