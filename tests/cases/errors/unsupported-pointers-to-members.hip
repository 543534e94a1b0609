struct Point { int x; __device__ int norm(); };
__device__ int Point::*field;
__device__ void method() { auto m = &Point::norm; }
