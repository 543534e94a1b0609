// Up to eight bytes are packed into integers; one member is passed as itself.
struct Rgb { char r, g, b; };
struct Metres { float value; };
__device__ Metres measure(Rgb);
__device__ void call() { measure(Rgb{1, 2, 3}); }
