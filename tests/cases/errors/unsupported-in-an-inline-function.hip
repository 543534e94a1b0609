__device__ inline int first(int count) { int items[count]; return items[0]; }
__device__ int use() { return first(1); }
