template <int I, class T> struct Leaf { T value; };
struct Pair : Leaf<0, int>, Leaf<1, float> {};
template <int I, class T> __device__ T get(const Leaf<I, T> &leaf) { return leaf.value; }
__device__ float second(const Pair &pair) { return get<1>(pair); }
