// FLAGS: -std=c++20
template <class First, class Second> struct Pair { __device__ Pair(First, Second) {} };
template <class T> using Counted = Pair<T, int>;
__device__ void use() { Counted counted(1.0, 'c'); }
