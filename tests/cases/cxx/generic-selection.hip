__device__ int whole(int), real(float);
__device__ int use(const float x) { return _Generic(x, int: whole, float: real)(x) + _Generic(x, int: 1, default: 2); }
