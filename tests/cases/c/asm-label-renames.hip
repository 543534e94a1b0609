__device__ int total asm("sum");
__device__ int read() asm("read_counter");
__device__ void update() { total = read(); }
