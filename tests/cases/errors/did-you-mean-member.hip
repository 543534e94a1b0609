struct Extent { int width, height; };
__device__ int area(Extent e) { return e.width * e.heigth; }
