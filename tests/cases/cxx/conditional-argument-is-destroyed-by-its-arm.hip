struct Lock { __device__ Lock(int); __device__ ~Lock(); };
__device__ void take(Lock);
__device__ void choose(bool b) { take(b ? Lock(1) : Lock(2)); }
