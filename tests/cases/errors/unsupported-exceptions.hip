__device__ void raise() { throw 1; }
