// An alias that drops its dependent argument is not dependent, so it needs no `typename` or `template`.
template <class T> struct Tile {
  using Row = T[2];
  template <int N> __device__ int get() { return N; }
};
template <int Unused, class T = short> using Fixed = Tile<T>;

template <int D> __device__ int use() {
  Fixed<D, char>::Row row = {D};
  Fixed<D> tile;
  return row[0] + tile.get<D>();
}
__global__ void k(int *out) { *out = use<3>(); }
