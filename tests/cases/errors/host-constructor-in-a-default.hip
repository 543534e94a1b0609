struct Host { Host(); };
__device__ void take(Host h = Host());
__device__ void call() { take(); }
