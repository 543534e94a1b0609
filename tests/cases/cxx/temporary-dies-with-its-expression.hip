struct Lock { int id; __device__ ~Lock(); __device__ int get(); };
__device__ void use(int);
__device__ void read() { use(Lock().get()); }
