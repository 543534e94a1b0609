struct Place { int line; __device__ Place(int line = __builtin_LINE()) : line(line) {} };
__device__ int report(Place place = {});
__device__ int use() { return report(); }
