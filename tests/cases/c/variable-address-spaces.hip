__device__ int counter;
__constant__ int limit = 8;
extern __shared__ int dynamic[];
__device__ void step() {
  __shared__ int tile;
  tile = counter + limit + dynamic[1];
}
