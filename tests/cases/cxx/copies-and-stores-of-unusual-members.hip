// FLAGS: -target-cpu gfx942 -O3 -disable-llvm-passes
typedef long long4 __attribute__((ext_vector_type(4)));
struct Sparse { long4 varied, same, none[4]; };
struct Counted { char n; __device__ ~Counted(); };
struct Holder { Counted all[2]; };
struct Pair { int first, second; };
union Either { short halves[2]; int whole; };
__device__ int f(Holder &h, short s) {
  Sparse sparse = {{1, 2, 0, 0}, {5, 5, 5, 5}};
  Holder copy = h;
  Either either = {{s, s}};
  const auto [first, second] = Pair{1, 2};
  return first;
}
