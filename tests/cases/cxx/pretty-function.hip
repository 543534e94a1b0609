// FLAGS: -target-cpu gfx942 -std=c++20
typedef unsigned Index;
__device__ void say(const char *);
namespace grid {
enum class Order { rows, columns };
template <class T, int N = 2> struct Tile {
  __device__ void put(T const &, Index at[2], Tile *, long unsigned = 0) const { say(__PRETTY_FUNCTION__); }
};
}
template <class T, grid::Order O, unsigned N> __device__ void each(T) {
  say(__PRETTY_FUNCTION__);
  [](Index, T, auto x) { say(__PRETTY_FUNCTION__); }(0, T(), 1.f);
}
template <class T> constexpr char last() { return __PRETTY_FUNCTION__[sizeof(__PRETTY_FUNCTION__) - 3]; }
static_assert(last<grid::Tile<int>>() == '>');
__device__ void use() {
  grid::Tile<Index>().put(1, nullptr, nullptr);
  each<char, grid::Order::columns, 3>('a');
}
