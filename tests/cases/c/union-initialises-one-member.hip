union Word { char byte; double real; };
__device__ Word first = {'a'};
__device__ Word named = {.real = 1};
