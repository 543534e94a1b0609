// Clocks.
//: __clock64
__device__ inline long long __clock64() { return __builtin_readcyclecounter(); }
//: __clock
__device__ inline long long __clock() { return __builtin_readcyclecounter(); }
//: clock64
__device__ inline long long clock64() { return __builtin_readcyclecounter(); }
//: clock
__device__ inline long long clock() { return __builtin_readcyclecounter(); }
//: wall_clock64
__device__ inline long long wall_clock64() { return __builtin_readsteadycounter(); }
