enum Level { high = 3 };
__device__ int use() { return [](auto) -> int { return -high; }(1); }
__device__ int operator-(Level);
