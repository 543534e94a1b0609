__device__ void parameter(constexpr int n);
mutable __device__ int function();
typedef constexpr int Number;
struct S { virtual S(); void ~S(); int operator<; };
__device__ void local() { register int r; __restrict__ int n; }
template <class T> __device__ void shadow(int T);
__device__ bool chained(int a) { return 0 < a < 9; }
