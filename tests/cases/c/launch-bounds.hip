// The bounds become the range of work-group sizes and the waves per execution unit.
__global__ void unbounded() {}
__global__ void __launch_bounds__(256, 2) bounded() {}
