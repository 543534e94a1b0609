struct Lock { __device__ Lock(); __device__ ~Lock(); __device__ int read(); };
struct Pair { int a = Lock().read(), b = Lock().read(); };
__device__ int use() { return Pair{}.a; }
