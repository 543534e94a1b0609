struct Shape { virtual __device__ int sides(); virtual __device__ int area(); };
__device__ int area(Shape *s) {
  return s->area();
}
