struct Buffer {
  __device__ int unused(int count) { int items[count]; return items[0]; }
  __device__ int used() { __extension__ int one = 1; return one; }
};
__device__ int use(Buffer buffer) { return buffer.used(); }
