// A kernel's struct parameter is read from the argument segment.
struct Extent { int width, height; };
__global__ void area(Extent e) { e.width *= e.height; }
