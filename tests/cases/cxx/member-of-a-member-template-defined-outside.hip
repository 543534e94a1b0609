template <class T> struct Outer { template <int N> struct Inner { __device__ int size(); }; };
template <class T> template <int N> __device__ int Outer<T>::Inner<N>::size() { return N; }
__device__ int two() { return Outer<int>::Inner<2>().size(); }
