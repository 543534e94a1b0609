namespace app { extern "C" __global__ void k() { extern __shared__ int tile[]; tile[0] = 1; } }
