struct Tile { template <int> __device__ int get(); };
template <class T> __device__ int first(T *tiles) { auto tile = *tiles; return tile.get<0>(); }
__device__ int use(Tile *tiles) { return first(tiles); }
