// FLAGS: -std=c++20
__device__ int counter;
struct Name { const int *p; };
template <Name N> struct Named {};
Named<Name{&counter}> named;
typedef int int2 __attribute__((ext_vector_type(2)));
template <int2 V> __device__ int first() { return V.x; }
__device__ int call() { return first<int2{1, 2}>(); }
