// FLAGS: -target-cpu gfx1250
__global__ void __attribute__((cluster_dims(2, 4))) clustered() {}
__global__ void __attribute__((no_cluster)) alone() {}
