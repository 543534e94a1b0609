// FLAGS: -triple nvptx64-nvidia-cuda -target-cpu sm_90a -x cuda
typedef __attribute__((address_space(3))) int *SharedPointer;
struct Mixed { char c; SharedPointer p; __int128 wide; };
__device__ Mixed mixed;
__device__ SharedPointer null;
__constant__ int table[2] = {1, 2};
__shared__ int tile[4];
__device__ int read(SharedPointer p, int i) { return p[i] + table[i] + tile[i] + "text"[i] + sizeof p; }
