// A hexadecimal literal may be unsigned; a decimal one grows to long.
__device__ int sizes[] = {sizeof(0x80000000), sizeof(2147483648), sizeof('a'), sizeof(1ull)};
__device__ bool negative[] = {-0x80000000 < 0, -2147483648 < 0};
