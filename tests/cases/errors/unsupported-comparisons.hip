// FLAGS: -std=c++20
struct Row { int at[2]; bool operator==(const Row &) const = default; };
__device__ bool same(Row a, Row b) { return a == b; }
struct Key { int id; auto operator<=>(const Key &) const = default; };
__device__ void order(int a, int b) { a <=> b; }
