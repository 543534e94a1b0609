// FLAGS: -std=c++20 -target-cpu gfx942
struct Left { int left; };
struct Right { float right; };
template <class... Bases> struct Both : Bases... {};
__device__ float right(Left left, Right right) { return Both{left, right}.right; }
