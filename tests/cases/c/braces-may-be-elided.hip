struct Segment { int ends[2]; char name[4]; };
__device__ Segment segments[] = {1, 2, "ab", 3};
__device__ int mostly_zero[64] = {1, 2};
