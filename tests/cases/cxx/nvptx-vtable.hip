// FLAGS: -triple nvptx64-nvidia-cuda -target-cpu sm_90a -x cuda
struct Shape { __device__ virtual int sides(); };
__device__ int Shape::sides() { return 0; }
__device__ int count(Shape &shape) { return shape.sides(); }
