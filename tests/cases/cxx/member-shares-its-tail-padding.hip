// FLAGS: -std=c++20 -target-cpu gfx942
struct Inner { int wide; char narrow; constexpr Inner(int x) : wide(x), narrow(2) {} };
struct Outer { [[no_unique_address]] Inner inner; char next; short last; };
static_assert(sizeof(Outer) == 8);
__device__ Outer initial{3, 4, 5};
