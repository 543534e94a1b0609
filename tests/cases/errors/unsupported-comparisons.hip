// FLAGS: -std=c++20
struct Key { int id; auto operator<=>(const Key &) const = default; };
__device__ void order(int a, int b) { a <=> b; }
