template <int A, int B> struct size { static constexpr int first = A; };
struct Tile { static constexpr int size = 2; };
struct Flags {
  bool small = Tile::size < 3, large = 4 > 2;
  int later = pick<1, 2>(), last = 7;
  template <int, int B> static constexpr int pick() { return B; }
};
template <class T, bool Small = size<1, sizeof(T)>::first < 4, int Step = 5> constexpr int step = Small * Step;
__device__ Flags flags;
__device__ int stepped = step<int>;
