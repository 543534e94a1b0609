__device__ int table[8];
__device__ int *third = &table[2];
__device__ const char *greeting = "hello";
