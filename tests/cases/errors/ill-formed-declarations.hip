struct Tile { __device__ Tile(Tile other); };
struct Sum { __device__ Sum operator+(Sum, Sum); };
__device__ int operator-(int, int);
__device__ int scale(int factor = 1, int shift);
struct Limits { constexpr int most = 1; };
__device__ void two_types() { auto count = 1, weight = 2.0f; }
template <class... Items, class Last> struct List;
template <class T> __device__ int rank() { return 1; }
__device__ int use() { return rank<int>(); }
template <> __device__ int rank<int>() { return 2; }
