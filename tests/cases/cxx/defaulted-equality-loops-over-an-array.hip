// FLAGS: -std=c++20 -target-cpu gfx942
struct Row { int length; int at[2]; bool operator==(const Row &) const = default; };
__device__ bool same(const Row &a, const Row &b) { return a == b; }
